#pragma once

#include "core/base/Ids.h"

#include <optional>
#include <string>

// Deleting and restoring characters, and the rest that belongs to no activity.

namespace ps::net {

// To the server.

struct DeleteCharacter {
    std::string account;
    std::uint32_t slot = 0; ///< Its place in the CharacterList.
};

/// It is answered with a CharacterCreateResponse.
struct RestoreCharacter {
    ObjectId character;
    std::optional<std::string> name; ///< An operator's command adds these two.
    std::optional<std::string> account;
};

/// Asks for its CreateObject again.
struct RequestObject {
    ObjectId object;
};

struct QueryServerVersion {};

// To the client.

struct CharacterDeleted {};

/// Fog from 0 to 6, and the interface's sounds from 101.
struct ChangeEnvironment {
    std::uint32_t change = 0;
};

} // namespace ps::net
