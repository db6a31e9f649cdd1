#include "core/streaming/SnapshotStore.h"

#include "core/world/LandblockBuilder.h"

namespace ps::streaming {

SnapshotStore::SnapshotStore(std::shared_ptr<const world::Assets> assets, std::size_t byteLimit)
    : m_assets(std::move(assets)), m_limit(byteLimit) {}

void SnapshotStore::remember(const world::SnapshotPtr& snapshot) {
    m_known[{snapshot->id, snapshot->detail}] = snapshot;
    m_latest.push_back(snapshot);
    m_bytes += snapshot->bytes;
    while (m_bytes > m_limit) {
        m_bytes -= m_latest.front()->bytes;
        m_latest.pop_front();
    }
    constexpr std::size_t slack = 2048; // more than the widest window, whose snapshots live on without us
    if (m_known.size() > m_latest.size() + slack) {
        std::erase_if(m_known, [](const auto& known) { return known.second.expired(); });
    }
}

world::SnapshotPtr SnapshotStore::get(LandblockId landblock, world::Detail detail) {
    const auto known = m_known.find({landblock, detail});
    world::SnapshotPtr snapshot = known == m_known.end() ? nullptr : known->second.lock();
    if (!snapshot) {
        snapshot = world::LandblockBuilder(*m_assets, landblock, detail).publish();
        remember(snapshot);
    }
    return snapshot;
}

} // namespace ps::streaming
