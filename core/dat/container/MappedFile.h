#pragma once

#include "core/base/Bytes.h"

#include <QDateTime>
#include <QFile>

namespace ps::dat {

/// A file mapped for reading, which another program may cut short or rewrite at any moment. Bytes only ever leave
/// it under a guard, so that a fault on the mapping is a failed read rather than the end of the program.
class MappedFile {
public:
    /// Throws an Error that names the file and the cause.
    explicit MappedFile(const QString& path);

    const QString& path() const { return m_path; }
    std::size_t size() const { return m_size; }

    /// False if the bytes are not within size(), or are no longer there.
    [[nodiscard]] bool copy(std::size_t offset, void* destination, std::size_t count) const;

    /// Gives `read` all of the file. False if it met bytes that are no longer there: it is then left in mid-run, so it
    /// must own nothing and not throw.
    template <class Read>
    [[nodiscard]] bool guarded(const Read& read) const {
        return guarded([](const void* reader, ByteView file) { (*static_cast<const Read*>(reader))(file); }, &read);
    }

    bool changedOnDisk() const;

private:
    bool guarded(void (*read)(const void*, ByteView), const void* reader) const;

    QString m_path;
    QFile m_file;
    QDateTime m_modified;
    const uchar* m_bytes = nullptr;
    std::size_t m_size = 0;
};

} // namespace ps::dat
