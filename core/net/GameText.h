#pragma once

#include <string>

namespace ps::net {

/// The characters of UTF-8 `text` that the protocol's Windows-1252 lacks, each once. They are sent as question marks.
std::string unsendableCharacters(std::string_view text);

} // namespace ps::net
