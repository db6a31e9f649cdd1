#pragma once

#include "core/base/Ids.h"

#include <memory>

namespace ps::content {

/// A class of object; the game's weenie class id. It is written in decimal.
using WeenieId = Id<struct WeenieIdTag>;

/// Where a row of a server's content, or of a list of locations, was read.
struct SourceLine {
    std::shared_ptr<const std::string> file; ///< Shared by the file's rows. Null if it came from no file.
    int line = 0;                            ///< From 1; zero for the file as a whole.

    explicit operator bool() const { return file != nullptr; }
    std::string_view path() const { return file ? std::string_view(*file) : std::string_view(); }
    bool operator==(const SourceLine& other) const { return line == other.line && path() == other.path(); }
};

} // namespace ps::content
