#include "core/session/Checkpoint.h"

namespace ps::session {
namespace {

constexpr std::size_t nodeOverhead = 64; // of a node or a short text

std::size_t bytesBesideObjects(const client::ClientState& state) {
    constexpr std::size_t slicesBytes = 32 << 10; // if all of them have changed since the last checkpoint
    return sizeof(client::ClientState) + state.window.blocks().size() * (sizeof(streaming::Slot) + nodeOverhead) +
           state.earlierTeleports->size() * nodeOverhead + slicesBytes;
}

client::ClientState withoutWorldAndObjects(const client::ClientState& state) {
    // Bound by position, so that a new member of the state cannot be left out unnoticed.
    const auto& [event, time, ticks, lastRequest, login, window, world, player, objects, forgottenObjects, teleport,
                 earlierTeleports, brokenInvariants, slices] = state;
    return {event,
            time,
            ticks,
            lastRequest,
            login,
            window,
            {},
            player,
            {},
            {},
            teleport,
            earlierTeleports,
            brokenInvariants,
            slices};
}

client::Objects copiesOf(std::span<const std::shared_ptr<const client::Object>> shared) {
    client::Objects objects;
    for (const auto& object : shared) {
        objects.put(object->id(), *object);
    }
    return objects;
}

} // namespace

Checkpoint::Checkpoint(const client::ClientState& state, const Checkpoint* previous)
    : m_state(withoutWorldAndObjects(state)), m_bytes(bytesBesideObjects(state)) {
    const SharedObjects none;
    m_objects = share(state.objects, previous != nullptr ? previous->m_objects : none);
    m_forgottenObjects = share(state.forgottenObjects, previous != nullptr ? previous->m_forgottenObjects : none);
}

client::ClientState Checkpoint::state() const {
    client::ClientState whole = m_state;
    whole.objects = copiesOf(m_objects);
    whole.forgottenObjects = copiesOf(m_forgottenObjects);
    return whole;
}

Checkpoint::SharedObjects Checkpoint::share(const client::Objects& objects, const SharedObjects& earlier) {
    SharedObjects shared;
    shared.reserve(objects.size());
    auto before = earlier.begin();
    for (const auto& [id, object] : objects) {
        while (before != earlier.end() && (*before)->id() < id) {
            ++before;
        }
        const bool same = before != earlier.end() && **before == object;
        shared.push_back(same ? *before : std::make_shared<const client::Object>(object));
        m_bytes += sizeof(SharedObjects::value_type) + (same ? 0 : sizeof(client::Object) + 2 * nodeOverhead);
    }
    return shared;
}

} // namespace ps::session
