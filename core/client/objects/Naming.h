#pragma once

#include "core/client/objects/Object.h"

namespace ps::client {

struct ClientState;

/// Which of two objects of one name is meant.
enum class Prefer { Carried, InWorld };

/// The nearest object with that id or name, or else with that in its name, which may be in quotes. Throws Error if
/// there is none.
const Object& objectNamed(const ClientState& state, const std::string& name, Prefer prefer = Prefer::Carried);

} // namespace ps::client
