#pragma once

#include "core/net/capture/Capture.h"
#include "core/net/messages/Movement.h"

namespace ps::net {

/// Numbers one player's teleports as the client does in a replay, but without game data: a login counts, and so does a
/// teleport that only a position gives away. A repeated or late announcement and a hand-over do not.
class TeleportCounter {
public:
    /// `count` runs on through a client's sessions.
    explicit TeleportCounter(int& count) : m_count(count) {}

    void logIn();

    /// Gives the teleport's number. `current` is the player's teleport sequence, if that is known.
    int announce(Sequence sequence, std::optional<Sequence> current);

    /// The latest teleport or login has its destination.
    void arrive(const Position& destination);

    /// Any other position of the player. `rose`: its teleport sequence is higher than the last one's.
    void move(const UpdatePosition& update, bool rose, Time time);
    void acknowledge(Time time);

private:
    struct Latest {
        std::optional<Sequence> sequence = {}; ///< None for a login.
        bool announced = true;
        std::optional<Position> destination = {};
        std::optional<Time> acknowledged = {};
    };

    void begin(const Latest& latest);
    bool isHandOver(const Position& position, Time time) const;

    int& m_count;
    std::optional<Latest> m_latest;
};

} // namespace ps::net
