#pragma once

#include <string>

// Sentences for the user about characters that the protocol cannot carry. Empty if there are none.

namespace ps::net {

std::string accountWarning(std::string_view account);

/// It does not say which characters, or how many.
std::string passwordWarning(std::string_view password);

} // namespace ps::net
