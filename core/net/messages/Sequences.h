#pragma once

#include <cstdint>

namespace ps::net {

/// A counter that the server raises each time one aspect of an object changes. It wraps, so never use `<` on it.
using Sequence = std::uint16_t;

constexpr bool isNewer(Sequence candidate, Sequence last) {
    return static_cast<std::int16_t>(candidate - last) > 0;
}

constexpr bool isOlder(Sequence candidate, Sequence last) {
    return isNewer(last, candidate);
}

/// All of an object's counters, as CreateObject gives them.
struct ObjectSequences {
    Sequence position = 0;
    Sequence movement = 0;
    Sequence state = 0;
    Sequence vector = 0;
    Sequence teleport = 0;
    Sequence serverControl = 0;
    Sequence forcePosition = 0;
    Sequence appearance = 0;
    Sequence instance = 0;

    bool operator==(const ObjectSequences&) const = default;
};

/// Those that come with a position from the server.
struct PositionSequences {
    Sequence instance = 0;
    Sequence position = 0;
    Sequence teleport = 0;
    Sequence forcePosition = 0;
};

/// Those that the client sends with its own position: the latest that it has received.
struct ReportSequences {
    Sequence instance = 0;
    Sequence serverControl = 0;
    Sequence teleport = 0;
    Sequence forcePosition = 0;
};

/// Whether a position dates from before the last teleport, or is no newer than the last position.
constexpr bool isStale(const PositionSequences& update, const ObjectSequences& last) {
    return isOlder(update.teleport, last.teleport) || !isNewer(update.position, last.position);
}

constexpr PositionSequences forPosition(const ObjectSequences& all) {
    return {all.instance, all.position, all.teleport, all.forcePosition};
}

constexpr ReportSequences forReport(const ObjectSequences& all) {
    return {all.instance, all.serverControl, all.teleport, all.forcePosition};
}

} // namespace ps::net
