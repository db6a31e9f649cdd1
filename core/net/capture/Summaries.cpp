#include "core/net/capture/Summaries.h"

#include "core/net/capture/TeleportCounter.h"
#include "core/net/layouts/Registry.h"
#include "core/net/messages/Login.h"

#include <unordered_map>
#include <utility>

namespace ps::net {
namespace {

/// Without decoding it.
template <class Body>
bool isOfKind(const CapturedMessage& message) {
    static const MessageKind* const kind = findKind(typeid(Body));
    return message.direction == kind->direction && message.opcode() == kind->opcode;
}

template <class Body>
std::optional<Body> bodyOf(const CapturedMessage& captured) {
    if (!isOfKind<Body>(captured)) {
        return std::nullopt;
    }
    const Message message = captured.decode();
    return message.is<Body>() ? std::optional(*message.as<Body>()) : std::nullopt;
}

/// Follows the player of one session.
class TeleportTracker {
public:
    TeleportTracker(std::vector<CapturedTeleport>& teleports, int& count, bool hasClientSide)
        : m_teleports(teleports), m_counter(count), m_hasClientSide(hasClientSide) {}

    void follow(const CapturedMessage& message, std::size_t index) {
        if (const auto update = bodyOf<UpdatePosition>(message)) {
            move(*update, message.time);
        } else if (const auto both = bodyOf<PositionAndMovement>(message)) {
            move(both->position, message.time);
        } else if (const auto creation = bodyOf<CreateObject>(message)) {
            create(creation->object, creation->physics);
        } else if (const auto teleport = bodyOf<PlayerTeleport>(message)) {
            begin(teleport->teleportSequence, message, index);
        } else if (const auto player = bodyOf<PlayerCreate>(message)) {
            m_player = player->object;
            m_entering = true;
            m_counter.logIn();
            m_open.reset();
            m_unannounced.reset();
        } else if (completes(message)) {
            complete(message.time);
        } else if (!m_player && message.opcode().outer == Opcode::gameEvent) {
            m_player = message.decode().recipient();
        }
    }

private:
    struct Whereabouts {
        CellId cell;
        ObjectSequences sequences;
    };

    struct OpenTeleport {
        std::size_t index = 0;
        Time began{};
        Sequence arrival = 0; ///< The teleport number that its destination has, at the least.
    };

    /// A rise of the player's teleport number outside any teleport.
    struct Leap {
        Time time{};
        CellId source;
        Position destination;
    };

    /// A server unhides the player only once it has had LoginComplete.
    bool completes(const CapturedMessage& message) const {
        if (m_hasClientSide) {
            return isOfKind<LoginComplete>(message);
        }
        const std::optional<SetState> change = bodyOf<SetState>(message);
        return change && change->object == m_player && (change->state & physics_state::hidden) == 0 &&
               (!m_open || m_teleports[m_open->index].destination);
    }

    void complete(Time time) {
        m_counter.acknowledge(time);
        if (const std::optional<OpenTeleport> open = std::exchange(m_open, std::nullopt)) {
            m_teleports[open->index].outcome = CapturedTeleport::Outcome::Completed;
            m_teleports[open->index].duration = time - open->began;
        }
    }

    const Whereabouts* whereaboutsOf(ObjectId object) const {
        const auto found = m_objects.find(object);
        return found != m_objects.end() ? &found->second : nullptr;
    }

    void create(ObjectId object, const PhysicsDescription& physics) {
        const Whereabouts* const last = whereaboutsOf(object);
        const bool entering = object == m_player && std::exchange(m_entering, false);
        if (entering && physics.position) {
            m_counter.arrive(*physics.position);
        }
        // The retail servers send some creations again, long after they were true.
        if (entering || last == nullptr || last->sequences.instance != physics.sequences.instance ||
            !isOlder(physics.sequences.position, last->sequences.position)) {
            m_objects[object] = {physics.position ? physics.position->cell : CellId(), physics.sequences};
        }
    }

    /// ACE announces the number that the player is about to have, and the retail servers the one that it still has.
    void begin(Sequence announced, const CapturedMessage& message, std::size_t index) {
        if (m_open) {
            m_teleports[m_open->index].outcome = CapturedTeleport::Outcome::Superseded;
        }
        const Whereabouts* const last = whereaboutsOf(m_player);
        const bool isOld =
            last != nullptr ? !isNewer(announced, last->sequences.teleport) : message.stamp != emulatorIdStamp;
        m_open = {m_teleports.size(), message.time, static_cast<Sequence>(announced + (isOld ? 1 : 0))};
        const int number = m_counter.announce(announced, last ? std::optional(last->sequences.teleport) : std::nullopt);
        CapturedTeleport teleport{
            .message = index, .number = number, .sequence = announced, .source = last ? last->cell : CellId()};

        // Their messages keep no order, so the destination may have overtaken the announcement.
        constexpr Time longestLead = std::chrono::seconds(5);
        const std::optional<Leap> leap = std::exchange(m_unannounced, std::nullopt);
        if (leap && last != nullptr && last->sequences.teleport == m_open->arrival &&
            message.time - leap->time <= longestLead) {
            teleport.source = leap->source;
            teleport.destination = leap->destination;
            teleport.outcome = CapturedTeleport::Outcome::Unfinished;
        }
        m_teleports.push_back(teleport);
    }

    void move(const UpdatePosition& update, Time time) {
        const PositionSequences& now = update.sequences;
        const auto [found, isNew] = m_objects.try_emplace(update.object);
        const Whereabouts last = found->second;
        const bool leaps = !isNew && isNewer(now.teleport, last.sequences.teleport);
        if (!isNew && !leaps && isStale(now, last.sequences)) {
            return;
        }
        found->second = {update.position.cell,
                         {.position = now.position, .teleport = now.teleport, .instance = now.instance}};
        if (update.object == m_player) {
            m_counter.move(update, leaps, time);
        }
        if (!m_open) {
            if (leaps && update.object == m_player) {
                m_unannounced = {time, last.cell, update.position};
            }
            return;
        }
        CapturedTeleport& open = m_teleports[m_open->index];
        // A capture that begins late may not have named the player yet.
        if (!m_player && now.teleport == m_open->arrival) {
            m_player = update.object;
            open.source = last.cell;
        }
        // A new world server raises the number once more, within the same teleport.
        if (update.object == m_player && !open.destination && update.position.cell &&
            !isOlder(now.teleport, m_open->arrival)) {
            m_counter.arrive(update.position);
            open.destination = update.position;
            open.outcome = CapturedTeleport::Outcome::Unfinished;
        }
    }

    std::vector<CapturedTeleport>& m_teleports;
    TeleportCounter m_counter;
    bool m_hasClientSide;
    std::unordered_map<ObjectId, Whereabouts> m_objects;
    ObjectId m_player;
    bool m_entering = false; ///< The player is named, and its creation is still to come.
    std::optional<OpenTeleport> m_open;
    std::optional<Leap> m_unannounced;
};

} // namespace

std::optional<bool> CapturedTeleport::crossesLandblock() const {
    if (!source || !destination) {
        return std::nullopt;
    }
    return source.landblock() != destination->landblock();
}

std::string_view toString(CapturedTeleport::Outcome outcome) {
    constexpr std::array names{"completed", "superseded", "no_destination", "unfinished"};
    return names.at(static_cast<std::size_t>(outcome));
}

std::vector<CapturedTeleport> teleportsIn(const Capture& capture) {
    std::vector<CapturedTeleport> teleports;
    std::unordered_map<std::uint32_t, TeleportTracker> trackers;
    int count = 0;
    for (std::size_t i = 0; i < capture.messages.size(); ++i) {
        const CapturedMessage& message = capture.messages[i];
        const bool bothSides = capture.sessions.empty() || capture.sessions[message.session].hasClientSide;
        trackers.try_emplace(message.session, teleports, count, bothSides).first->second.follow(message, i);
    }
    return teleports;
}

std::vector<CapturedObject> objectsIn(const Capture& capture) {
    std::vector<CapturedObject> objects;
    for (std::size_t i = 0; i < capture.messages.size(); ++i) {
        if (std::optional<CreateObject> creation = bodyOf<CreateObject>(capture.messages[i])) {
            objects.push_back({i, std::move(*creation)});
        }
    }
    return objects;
}

} // namespace ps::net
