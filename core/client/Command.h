#pragma once

#include "core/client/state/Login.h"
#include "core/client/state/Player.h"
#include "core/streaming/Window.h"

#include <variant>

/// What a user can ask of the client.
namespace ps::client::command {

/// The first event of every session.
struct Begin {
    LoginPlan plan;
};

struct ChooseCharacter {
    ObjectId character;
};

struct CreateCharacter {
    std::shared_ptr<const net::CharacterCreate> request; ///< The client fills in the account and slot.
};

struct LogOff {};

/// Speech, `@tell NAME, TEXT`, `@emote TEXT`, `*wave*`, or any other @ command for the server.
struct Say {
    std::string text;
};

struct Steer {
    Controls controls;
};

/// Turns at once, as mouse look does.
struct Face {
    float heading = 0;
};

/// A jump is charged while its key is down.
struct JumpKey {
    bool down = true;
};

struct Move {
    Leg leg;
};

/// Sets the body down at a place with no teleport.
struct Place {
    Position position;
};

/// Something done to an object.
struct Act {
    enum class Verb : std::uint8_t { Select, Use, Examine, PickUp, Drop, Wield, Unwield, Attack };

    Verb verb = Verb::Select;
    ObjectId object; ///< Selecting none clears the target.
};

std::string_view toString(Act::Verb verb);

struct ToggleCombat {};
struct Die {};
struct Recall {};

struct SetViewDistance {
    streaming::ViewDistance distance;
};

struct Reload {
    LandblockId landblock;
};

} // namespace ps::client::command

namespace ps::client {

/// Recordings store the index of the alternative, so new ones go at the end.
using Command =
    std::variant<command::Begin, command::ChooseCharacter, command::CreateCharacter, command::LogOff, command::Say,
                 command::Steer, command::Face, command::JumpKey, command::Move, command::Place, command::Act,
                 command::ToggleCombat, command::Die, command::Recall, command::SetViewDistance, command::Reload>;

} // namespace ps::client
