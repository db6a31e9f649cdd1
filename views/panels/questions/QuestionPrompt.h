#pragma once

namespace ps::panels {

struct Extensions;

/// The server's yes-or-no questions, one at a time, in the middle of the picture.
void addQuestionPrompt(Extensions& extensions);

} // namespace ps::panels
