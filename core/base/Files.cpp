#include "core/base/Files.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/base/Text.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

#include <filesystem>

namespace ps {
namespace {

#ifdef Q_OS_WIN
constexpr Qt::CaseSensitivity caseOfNames = Qt::CaseInsensitive;
#else
constexpr Qt::CaseSensitivity caseOfNames = Qt::CaseSensitive;
#endif

std::filesystem::file_type fileTypeOf(const QString& path) {
    std::error_code ignored;
    return std::filesystem::status(path.toStdU16String(), ignored).type();
}

bool isStream(const QString& path) {
    const std::filesystem::file_type type = fileTypeOf(path);
    return type == std::filesystem::file_type::fifo || type == std::filesystem::file_type::character;
}

/// Where a write lands, even through a link to a file that is yet to be made.
QFileInfo linkTarget(const QString& path) {
    constexpr int mostLinks = 40;
    QFileInfo file(path);
    for (int links = 0; file.isSymbolicLink() && links < mostLinks; ++links) {
        file.setFile(file.symLinkTarget());
    }
    return file;
}

/// One whose header is damaged may still be mended, and is known by its name.
bool holdsGameData(const QString& path) {
    const QFileInfo file = linkTarget(path);
    const QString name = file.fileName().toLower();
    return isDatFile(path) || (file.size() > 0 && name.startsWith("client_") && name.endsWith(".dat"));
}

bool writeAll(QFileDevice& file, ByteView bytes) {
    // Qt 6.4's commit() overlooks a failure to write what is still buffered, and puts the short file in place.
    return file.open(QIODevice::WriteOnly) &&
           file.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)) == std::ssize(bytes) &&
           file.flush();
}

void replaceWhole(const QString& path, ByteView bytes) {
    if (std::error_code ignored; std::filesystem::is_other(path.toStdU16String(), ignored)) {
        throw Error("cannot write {}: it is not an ordinary file", path);
    }
    QSaveFile file(path);
    if (!writeAll(file, bytes) || !file.commit()) {
        throw Error("cannot write {}: {}", path, file.errorString());
    }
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
    checkWritable(path);
    if (isStream(path)) {
        QFile stream(path);
        if (!writeAll(stream, bytes)) {
            throw Error("cannot write {}: {}", path, stream.errorString());
        }
    } else {
        replaceWhole(path, bytes);
    }
}

void writeFile(const QString& path, std::string_view text) {
    writeFile(path, ByteView(reinterpret_cast<const std::uint8_t*>(text.data()), text.size()));
}

void writeDatFile(const QString& path, ByteView bytes) {
    replaceWhole(path, bytes);
}

void checkWritable(const QString& path) {
    if (isStream(path)) {
        return;
    }
    const QFileInfo file = linkTarget(path);
    const QFileInfo folder(file.absolutePath());
    if (file.isDir()) {
        throw Error("cannot write {}: it is a folder", path);
    }
    if (file.exists() && fileTypeOf(path) != std::filesystem::file_type::regular) {
        throw Error("cannot write {}: it is not an ordinary file", path);
    }
    if (holdsGameData(path)) {
        throw Error("cannot write {}: it is a DAT file, and those are never replaced. Name another file", path);
    }
    if (!folder.isDir()) {
        throw Error("cannot write {}: there is no folder {}", path, QDir::toNativeSeparators(folder.filePath()));
    }
    if (file.exists() && !file.isWritable()) {
        throw Error("cannot write {}: it is read-only", path);
    }
#ifndef Q_OS_WIN // where a folder's read-only flag means something else
    if (!folder.isWritable()) {
        throw Error("cannot write {}: its folder is read-only", path);
    }
#endif
}

bool overwrites(const QString& output, const QString& other) {
    const auto same = [](const QString& one, const QString& another) {
        std::error_code ignored;
        return std::filesystem::equivalent(one.toStdU16String(), another.toStdU16String(), ignored);
    };
    for (QString outer = QDir::fromNativeSeparators(other); outer.contains('/');) {
        outer.truncate(outer.lastIndexOf('/'));
        if (QFileInfo(outer).isFile() && same(output, outer)) { // the archive of "many.zip/one.pcap"
            return true;
        }
    }
    const QFileInfo first = linkTarget(output);
    const QFileInfo second = linkTarget(other);
    return !isStream(output) &&
           (same(output, other) || (first.fileName().compare(second.fileName(), caseOfNames) == 0 &&
                                    same(first.absolutePath(), second.absolutePath())));
}

bool isDatFile(const QString& path) {
    QFile file(path);
    if (fileTypeOf(path) != std::filesystem::file_type::regular || !file.open(QIODevice::ReadOnly)) {
        return false;
    }
    const auto hasMagicAt = [&file](qint64 offset) {
        return file.seek(offset) && file.read(4) == QByteArray("BT\0\0", 4);
    };
    return hasMagicAt(0x140) || hasMagicAt(0x12C); // since 2005, and before
}

std::vector<std::string> textLines(ByteView bytes) {
    QString text = decodeText(bytes);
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
