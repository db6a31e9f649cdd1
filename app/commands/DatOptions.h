#pragma once

#include "app/cli/Command.h"
#include "core/dat/RecordType.h"

namespace ps::app {

constexpr Option datFileOption{"--file", "NAME", "Only this file: portal, highres, cell or language"};

/// The one that --file names, or else all.
std::vector<dat::FileKind> chosenDatFiles(const Invocation& invocation);

} // namespace ps::app
