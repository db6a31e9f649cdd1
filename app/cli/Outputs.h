#pragma once

namespace ps::app {

class Invocation;

/// Throws an Error if a file that the command is to write cannot be written, is one that it reads, or is named twice.
void checkOutputs(const Invocation& invocation);

} // namespace ps::app
