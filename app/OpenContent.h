#pragma once

#include "app/cli/Command.h"
#include "core/content/Content.h"

#include <memory>

namespace ps::app {

/// For the options of each command that takes a server's content.
constexpr Option contentOption{"--content", "DIR",
                               "A server's SQL and JSON, as a folder or a file; repeat it, and later files win"};

/// What every --content names, or null if there is none. Progress goes to standard error.
std::shared_ptr<const content::Content> openContent(const Invocation& invocation);

} // namespace ps::app
