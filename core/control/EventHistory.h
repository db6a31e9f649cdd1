#pragma once

#include <string>

namespace ps::session {
class Journal;
}

namespace ps::control {

/// Throws an Error that suggests another, unless a script's JSON has such an `event` and the journal keeps it.
void checkEventName(const std::string& name);

/// Throws Error unless such an event has occurred, or has not, since the last `teleport`, `die`, `recall` or `reload`.
void expectEvent(const session::Journal& journal, const std::string& name, bool wanted);

} // namespace ps::control
