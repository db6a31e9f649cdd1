#pragma once

#include <cstdint>
#include <string>

namespace ps::net {

/// The game's codes for refusals and notices. There are hundreds more than are named here.
enum class ErrorCode : std::uint32_t {
    None = 0,
    TooBusy = 0x1D,
    TooEncumbered = 0x2A,
    ActionCancelled = 0x36,
    ObjectGone = 0x37,
    CannotGetThere = 0x39,
    Dead = 0x3A,
    TooFar = 0x3D,
    InvalidInventoryLocation = 0x3F0,
    Stuck = 0x29,
};

struct WeenieError {
    ErrorCode code = ErrorCode::None;
};

struct WeenieErrorWithString {
    ErrorCode code = ErrorCode::None;
    std::string text; ///< Fills the blank in the code's sentence.
};

/// A sentence for the player. Empty for None and for codes that only steer the client.
std::string explain(ErrorCode code, std::string_view blank = {});

/// Whether the notice says that something the player asked for was not done. False for an unknown code.
bool isRefusal(ErrorCode code);

} // namespace ps::net
