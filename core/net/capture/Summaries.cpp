#include "core/net/capture/Summaries.h"

#include "core/net/layouts/Registry.h"
#include "core/net/messages/Login.h"

#include <unordered_map>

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
    explicit TeleportTracker(std::vector<CapturedTeleport>& teleports) : m_teleports(teleports) {}

    void follow(const CapturedMessage& message, std::size_t index) {
        if (const auto update = bodyOf<UpdatePosition>(message)) {
            move(*update);
        } else if (const auto creation = bodyOf<CreateObject>(message)) {
            const PhysicsDescription& physics = creation->physics;
            m_objects[creation->object] = {physics.position ? physics.position->cell : CellId(), physics.sequences};
        } else if (const auto teleport = bodyOf<PlayerTeleport>(message)) {
            begin(*teleport, index, message.time);
        } else if (const auto player = bodyOf<PlayerCreate>(message)) {
            m_player = player->object;
            m_open.reset();
        } else if (m_open && isOfKind<LoginComplete>(message)) {
            m_teleports[*m_open].outcome = CapturedTeleport::Outcome::Completed;
            m_teleports[*m_open].duration = message.time - m_began;
            m_open.reset();
        } else if (!m_player && message.opcode().outer == Opcode::gameEvent) {
            m_player = message.decode().recipient();
        }
    }

private:
    struct Whereabouts {
        CellId cell;
        ObjectSequences sequences;
    };

    CellId cellOf(ObjectId object) const {
        const auto found = m_objects.find(object);
        return found != m_objects.end() ? found->second.cell : CellId();
    }

    void begin(const PlayerTeleport& teleport, std::size_t index, Time time) {
        if (m_open) {
            m_teleports[*m_open].outcome = CapturedTeleport::Outcome::Superseded;
        }
        m_open = m_teleports.size();
        m_began = time;
        m_teleports.push_back({.message = index, .sequence = teleport.teleportSequence, .source = cellOf(m_player)});
    }

    void move(const UpdatePosition& update) {
        CapturedTeleport* const open = m_open ? &m_teleports[*m_open] : nullptr;
        // A capture that begins late may not have named the player yet.
        if (open != nullptr && !m_player && update.sequences.teleport == open->sequence) {
            m_player = update.object;
            open->source = cellOf(m_player);
        }
        const auto [found, isNew] = m_objects.try_emplace(update.object);
        Whereabouts& last = found->second;
        if (!isNew && isStale(update.sequences, last.sequences)) {
            return;
        }
        last = {update.position.cell, {.position = update.sequences.position, .teleport = update.sequences.teleport}};
        if (open != nullptr && update.object == m_player && !open->destination &&
            !isOlder(update.sequences.teleport, open->sequence)) {
            open->destination = update.position;
            open->outcome = CapturedTeleport::Outcome::Unfinished;
        }
    }

    std::vector<CapturedTeleport>& m_teleports;
    std::unordered_map<ObjectId, Whereabouts> m_objects;
    ObjectId m_player;
    std::optional<std::size_t> m_open; ///< The teleport under way.
    Time m_began{};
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
    for (std::size_t i = 0; i < capture.messages.size(); ++i) {
        const CapturedMessage& message = capture.messages[i];
        trackers.try_emplace(message.session, teleports).first->second.follow(message, i);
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
