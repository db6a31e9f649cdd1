#pragma once

#include <string>

// What the self-contained pages that we write have in common.

namespace ps {

/// Outside text, fit for an element or a quoted attribute.
std::string htmlText(std::string_view text);

/// A whole page that runs no script and fetches nothing. `title` is text; `style` adds to the common rules.
std::string htmlPage(std::string_view title, std::string_view style, std::string_view body);

} // namespace ps
