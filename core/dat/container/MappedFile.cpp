#include "core/dat/container/MappedFile.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/dat/container/MappingGuard.h"

#include <QFileInfo>

#include <cstring>

namespace ps::dat {

/// The running game holds its files for writing, and shares them for reading. QFile shares both ways, as that needs.
MappedFile::MappedFile(const QString& path) : m_path(path), m_file(path) {
    if (!m_file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        throw Error("cannot read {}: {}. Check its permissions, and close any program that has it locked", path,
                    m_file.errorString());
    }
    m_modified = m_file.fileTime(QFileDevice::FileModificationTime);
    m_size = static_cast<std::size_t>(m_file.size());
    if (m_size == 0) {
        throw Error("{} is empty", path);
    }
    m_bytes = m_file.map(0, static_cast<qint64>(m_size));
    if (m_bytes == nullptr) {
        throw Error("cannot map {} into memory: {}", path, m_file.errorString());
    }
    m_file.close(); // the mapping stays, and on Windows an open file would keep out an editor that wants it alone
    catchMappingFaults();
}

bool MappedFile::copy(std::size_t offset, void* destination, std::size_t count) const {
    return offset <= m_size && count <= m_size - offset &&
           guarded([&](ByteView file) { std::memcpy(destination, file.data() + offset, count); });
}

bool MappedFile::guarded(void (*read)(const void*, ByteView), const void* reader) const {
    return readGuarded(read, reader, {m_bytes, m_size});
}

bool MappedFile::changedOnDisk() const {
    const QFileInfo now(m_path);
    return !now.exists() || static_cast<std::size_t>(now.size()) != m_size || now.lastModified() != m_modified;
}

} // namespace ps::dat
