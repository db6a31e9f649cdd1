#pragma once

#include "core/net/capture/Inflate.h"

#include <QString>

#include <functional>
#include <memory>
#include <string>

class QFile;

namespace ps::net {

struct ArchivedCapture {
    QString name; ///< Within the archive.
    std::uint64_t size = 0;
};

/// The bytes of a capture or recording, however it came. Nothing is unpacked to disk.
class CaptureFile {
public:
    /// Takes a file or "-" for standard input, either of which may be packed with gzip, or be a zip archive of one
    /// capture. "many.zip/one.pcap" chooses among several. Throws an Error that names the cause.
    explicit CaptureFile(const QString& path);
    ~CaptureFile();

    /// The captures in a zip archive; none for a file of any other kind. Throws Error.
    static std::vector<ArchivedCapture> list(const QString& path);

    /// For messages: its path, with the name within an archive, or "standard input".
    const QString& name() const { return m_name; }
    ByteView bytes() const { return m_bytes; }

    /// A sentence if the packing is damaged, so that the bytes may be wrong or end early.
    const std::string& damage() const { return m_damage; }

    /// Gives the same bytes later, on any thread, or throws an Error if the file has changed or gone. Only a pipe's
    /// bytes are held meanwhile.
    using Reopener = std::function<std::shared_ptr<const CaptureFile>()>;
    static Reopener reopener(const std::shared_ptr<const CaptureFile>& file);

private:
    CaptureFile();

    void load(const QString& path);
    void unpack(const QString& archive, const QString& member);
    void keep(Inflated unpacked);

    QString m_name;
    QString m_path;                ///< Absolute; empty if it cannot be read twice.
    std::int64_t m_modified = 0;   ///< In ms since 1970.
    std::unique_ptr<QFile> m_file; ///< Mapped, if it can be.
    Bytes m_held;
    ByteView m_bytes; ///< In one of those two.
    std::string m_damage;
};

/// What is wrong with bytes that do not begin as a capture, to follow the file's name and "is".
std::string whyNoCapture(ByteView bytes);

} // namespace ps::net
