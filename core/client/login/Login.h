#pragma once

#include "core/net/messages/Login.h"

namespace ps::client {

enum class Role : std::uint8_t {
    Player,
    Observer,       ///< Follows the client of a capture, and sends nothing.
    OneWayObserver, ///< Likewise, but the capture lacks what the client sent.
};

/// How a session means to get into the world.
struct LoginPlan {
    enum class Choice : std::uint8_t {
        Ask,   ///< Waits for a ChooseCharacter command.
        First, ///< The first in the list, and asks if there is none.
        Named,
    };

    Role role = Role::Player;
    Choice choice = Choice::First;
    std::string characterName;
    std::int32_t portalIteration = 0;
    std::int32_t cellIteration = 0;
    std::int32_t languageIteration = 0; ///< Zero leaves a file out of the report.
};

struct Login {
    enum class Phase { Connecting, ChoosingCharacter, Entering, InWorld, LoggingOff, Closed };

    Phase phase = Phase::Connecting;
    LoginPlan plan;
    std::string serverName;
    net::CharacterList characters;
    ObjectId chosen;
    std::string problem;        ///< The last refusal or time-out, in whole sentences.
    std::string dataDifference; ///< In a capture: how its client's DAT files differ from the open ones.
};

std::string_view toString(Login::Phase phase);

} // namespace ps::client
