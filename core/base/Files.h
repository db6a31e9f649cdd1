#pragma once

#include "core/base/Bytes.h"

#include <QString>

namespace ps {

/// The whole file. Throws an Error that names it and the cause.
Bytes readFile(const QString& path);

/// Replaces the file only once all of `bytes` is on disk, so that a failure leaves the earlier one whole. A FIFO or a
/// terminal is written to and stays what it is. Throws an Error for all that checkWritable() refuses.
void writeFile(const QString& path, ByteView bytes);
void writeFile(const QString& path, std::string_view text);

/// As writeFile(), for the code whose very job is to replace a DAT file.
void writeDatFile(const QString& path, ByteView bytes);

/// For use before long work. Throws an Error if `path` is a DAT file, a folder or a disk, or is plainly not writable.
void checkWritable(const QString& path);

/// Whether writing to `output` would replace `other`, by whatever links. Neither has to exist yet.
bool overwrites(const QString& output, const QString& other);

/// Whether it has the header of one of the game's DAT files, of any year.
bool isDatFile(const QString& path);

/// The lines of text as people save it: UTF-8, UTF-16 or Latin-1, with any line ending, with or without a mark.
std::vector<std::string> textLines(ByteView bytes);

} // namespace ps
