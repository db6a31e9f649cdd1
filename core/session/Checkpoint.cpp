#include "core/session/Checkpoint.h"

namespace ps::session {
namespace {

constexpr std::size_t nodeOverhead = 64; // of a node or a short text

std::size_t bytesBesideObjects(const client::ClientState& state) {
    constexpr std::size_t slicesBytes = 32 << 10; // if all of them have changed since the last checkpoint
    return sizeof(client::ClientState) + state.window.blocks().size() * (sizeof(streaming::Slot) + nodeOverhead) +
           state.earlierTeleports->size() * nodeOverhead + slicesBytes;
}

client::Objects copiesOf(std::span<const std::shared_ptr<const client::Object>> shared) {
    client::Objects objects;
    for (const auto& object : shared) {
        objects.emplace_hint(objects.end(), object->id(), *object);
    }
    return objects;
}

} // namespace

Checkpoint::Checkpoint(const client::ClientState& state, const Checkpoint* previous)
    : m_state(state), m_bytes(bytesBesideObjects(state)) {
    const SharedObjects none;
    m_state.world = {};
    m_objects = share(m_state.objects, previous != nullptr ? previous->m_objects : none);
    m_forgottenObjects = share(m_state.forgottenObjects, previous != nullptr ? previous->m_forgottenObjects : none);
}

client::ClientState Checkpoint::state() const {
    client::ClientState whole = m_state;
    whole.objects = copiesOf(m_objects);
    whole.forgottenObjects = copiesOf(m_forgottenObjects);
    return whole;
}

/// Leaves `objects` empty.
Checkpoint::SharedObjects Checkpoint::share(client::Objects& objects, const SharedObjects& earlier) {
    SharedObjects shared;
    shared.reserve(objects.size());
    auto before = earlier.begin();
    for (auto& [id, object] : objects) {
        while (before != earlier.end() && (*before)->id() < id) {
            ++before;
        }
        const bool same = before != earlier.end() && **before == object;
        shared.push_back(same ? *before : std::make_shared<const client::Object>(std::move(object)));
        m_bytes += sizeof(SharedObjects::value_type) + (same ? 0 : sizeof(client::Object) + 2 * nodeOverhead);
    }
    objects.clear();
    return shared;
}

} // namespace ps::session
