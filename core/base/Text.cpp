#include "core/base/Text.h"

#include <QStringDecoder>

namespace ps {

QString decodeText(ByteView saved) {
    const QByteArrayView bytes(saved.data(), std::ssize(saved));
    auto encoding = QStringConverter::encodingForData(bytes);
    // UTF-16 without a mark gives itself away by the zero half of its first character.
    if (!encoding && bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0)) {
        encoding = bytes[0] == 0 ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    }
    QStringDecoder decoder(encoding.value_or(QStringConverter::Utf8));
    const QString text = decoder(bytes);
    return decoder.hasError() && !encoding ? QString::fromLatin1(bytes) : text;
}

} // namespace ps
