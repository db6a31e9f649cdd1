#pragma once

#include "core/client/travel/Teleport.h"

namespace ps::client {

struct ClientState;

/// One line of the gate's checklist.
struct GateCheck {
    enum class Kind { Destination, Centre, Builds, Uploads };

    Kind kind = Kind::Destination;
    int done = 0;
    int needed = 1;
    std::optional<LandblockId> missing; ///< The nearest block that it still waits for.
    int failed = 0;                     ///< Blocks whose build failed.

    bool met() const { return done >= needed; }

    /// A block whose build failed holds nothing up: waiting would not bring it.
    bool settled() const { return done + failed >= needed; }
};

/// "Landblocks committed: 3 of 25, next 0xA9B4FFFF", or "0 of 1, 1 failed".
std::string toString(const GateCheck& check);

/// What must be so before the player is placed. Indoors that is one landblock, outdoors the near window.
struct Gate {
    std::array<GateCheck, 4> checks;

    const GateCheck& operator[](GateCheck::Kind kind) const { return checks[static_cast<std::size_t>(kind)]; }

    /// Null when the gate may open.
    const GateCheck* waitsFor() const;
};

/// For the latest teleport.
Gate gateOf(const ClientState& state);

/// "0x8D04FFFF: out of memory", of the nearest landblock that the gate needs and has given up on. Empty for none.
std::string failureAtGate(const ClientState& state);

/// Why the latest teleport has not finished, or what went wrong with it.
struct Diagnosis {
    enum class Kind {
        NoDestination,
        NeverAcknowledged,
        MissingRecord,
        WrongCell,
        NoRoom,
        CutShort,
        // The rest are no faults.
        Loading,
        InTunnel,    ///< The captured client has yet to acknowledge, as is usual so soon.
        NotCaptured, ///< Whether it did cannot be told.
        OtherData,
    };

    Kind kind = Kind::Loading;
    std::string text; ///< Whole sentences.

    bool isFault() const { return kind < Kind::Loading; }
};

/// Nothing for a teleport that ended well.
std::optional<Diagnosis> diagnose(const ClientState& state);

/// How much of the view portal space covers, from 0 to 1, `fraction` of a tick after the last.
float portalSpaceCover(const ClientState& state, float fraction = 0);

} // namespace ps::client
