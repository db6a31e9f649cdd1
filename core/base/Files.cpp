#include "core/base/Files.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"

#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

namespace ps {
namespace {

QString decodeText(QByteArrayView bytes) {
    auto encoding = QStringConverter::encodingForData(bytes);
    // UTF-16 without a mark gives itself away by the zero half of its first character.
    if (!encoding && bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0)) {
        encoding = bytes[0] == 0 ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    }
    QStringDecoder decoder(encoding.value_or(QStringConverter::Utf8));
    const QString text = decoder(bytes);
    return decoder.hasError() && !encoding ? QString::fromLatin1(bytes) : text;
}

} // namespace

Bytes readFile(const QString& path) {
    QFile file(path);
    if (QFileInfo(path).isDir()) {
        throw Error("cannot read {}: it is a folder", path);
    }
    const QByteArray content = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError) {
        throw Error("cannot read {}: {}", path, file.errorString());
    }
    return {content.begin(), content.end()};
}

void writeFile(const QString& path, ByteView bytes) {
    const auto* const data = reinterpret_cast<const char*>(bytes.data());
    QSaveFile file(path);
    // Qt 6.4's commit() overlooks a failure to write what is still buffered, and puts the short file in place.
    if (!file.open(QIODevice::WriteOnly) || file.write(data, std::ssize(bytes)) != std::ssize(bytes) || !file.flush() ||
        !file.commit()) {
        throw Error("cannot write {}: {}", path, file.errorString());
    }
}

void writeFile(const QString& path, std::string_view text) {
    writeFile(path, ByteView(reinterpret_cast<const std::uint8_t*>(text.data()), text.size()));
}

std::vector<std::string> textLines(ByteView bytes) {
    QString text = decodeText(QByteArrayView(bytes.data(), std::ssize(bytes)));
    QStringList lines = text.replace("\r\n", "\n").replace('\r', '\n').split('\n');
    if (lines.back().isEmpty()) {
        lines.removeLast();
    }
    std::vector<std::string> result;
    result.reserve(lines.size());
    for (const QString& line : lines) {
        result.push_back(line.toStdString());
    }
    return result;
}

} // namespace ps
