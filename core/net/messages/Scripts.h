#pragma once

#include "core/base/Ids.h"

namespace ps::net {

namespace physics_state {
constexpr std::uint32_t lightingOn = 0x800; ///< Its Setup's lights shine.
}

/// As PlayEffect, but names a PhysicsScript, and no entry of the object's table.
struct PlayScriptRecord {
    ObjectId object;
    DataId script;
};

} // namespace ps::net
