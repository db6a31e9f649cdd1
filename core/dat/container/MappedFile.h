#pragma once

#include <QDateTime>
#include <QFile>

namespace ps::dat {

/// A file mapped for reading, which another program may cut short or rewrite at any moment. Bytes only ever leave
/// it by copy(), so that a fault on the mapping is a failed read rather than the end of the program.
class MappedFile {
public:
    /// Throws an Error that names the file and the cause.
    explicit MappedFile(const QString& path);

    const QString& path() const { return m_path; }
    std::size_t size() const { return m_size; }

    /// False if the bytes are not within size(), or are no longer there.
    [[nodiscard]] bool copy(std::size_t offset, void* destination, std::size_t count) const;

    bool changedOnDisk() const;

private:
    QString m_path;
    QFile m_file;
    QDateTime m_modified;
    const uchar* m_bytes = nullptr;
    std::size_t m_size = 0;
};

} // namespace ps::dat
