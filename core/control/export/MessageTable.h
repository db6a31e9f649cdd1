#pragma once

#include <string>

namespace ps::control {

class Subject;
struct TeleportStory;

/// As HTML: the messages that make the teleport or that a finding points at, with their fields, and then, folded away
/// and by name only, all that passed meanwhile.
std::string messageTables(const Subject& subject, const TeleportStory& story);

} // namespace ps::control
