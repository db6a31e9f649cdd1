#pragma once

namespace ps::panels {

struct Extensions;

/// The open book, a page at a time. What is typed is sent when the page is turned or the book is closed.
void addBookPanel(Extensions& extensions);

} // namespace ps::panels
