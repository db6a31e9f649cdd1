#pragma once

#include "core/base/Bytes.h"

#include <QString>

namespace ps {

/// The whole file. Throws an Error that names it and the cause.
Bytes readFile(const QString& path);

/// Replaces the file only once all of `bytes` is on disk, so that a failure leaves the earlier one whole.
void writeFile(const QString& path, ByteView bytes);
void writeFile(const QString& path, std::string_view text);

/// The lines of text as people save it: UTF-8, UTF-16 or Latin-1, with any line ending, with or without a mark.
std::vector<std::string> textLines(ByteView bytes);

} // namespace ps
