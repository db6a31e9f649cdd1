#include "core/world/World.h"

#include "core/base/Error.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace ps::world {
namespace {

void checkBelongs(LandblockId id, const LandblockSnapshot& snapshot) {
    if (snapshot.id != id) {
        throw Error("the build of {} cannot be committed as {}", snapshot.id, id);
    }
    for (const EnvCell& cell : snapshot.cells) {
        if (cell.id.landblock() != id) {
            throw Error("the build of {} holds {}, a cell of another landblock", id, cell.id);
        }
    }
}

/// Only for points known to be outdoors.
std::optional<LandblockId> landblockUnder(LandblockId block, const Vec3& point) {
    const Vec2 steps = glm::floor(Vec2(point) / landblockSide);
    if (!isFinite(point) || glm::length(steps) > 2 * LandblockId::perSide) {
        return std::nullopt;
    }
    return block.neighbour(static_cast<int>(steps.x), static_cast<int>(steps.y));
}

} // namespace

struct World::Contents {
    std::vector<LandblockId> ids; ///< Beside `snapshots`, so that a search stays in a few cache lines.
    std::vector<SnapshotPtr> snapshots;
    std::vector<Overhang> overhangs; ///< By cell.

    /// Where in `ids` each probably is. Every move of every body asks, and in a window of up to 16 by 16 it is right.
    std::array<std::uint16_t, 256> hints{};

    static std::size_t hintOf(LandblockId id) { return (id.x() & 15U) << 4 | (id.y() & 15U); }

    const SnapshotPtr* find(LandblockId id) const {
        if (const std::size_t hint = hints[hintOf(id)]; hint < ids.size() && ids[hint] == id) {
            return &snapshots[hint];
        }
        const auto found = std::ranges::lower_bound(ids, id.key(), {}, &LandblockId::key);
        return found != ids.end() && *found == id ? &snapshots[found - ids.begin()] : nullptr;
    }
};

World::World() : m_contents(std::make_shared<const Contents>()) {}

void World::commit(LandblockId id, SnapshotPtr snapshot) {
    if (!snapshot) {
        throw Error("there is no build of {} to commit", id);
    }
    checkBelongs(id, *snapshot);
    replace(id, std::move(snapshot));
}

void World::evict(LandblockId id) {
    if (landblock(id) != nullptr) {
        replace(id, nullptr);
    }
}

void World::replace(LandblockId id, SnapshotPtr snapshot) {
    auto next = std::make_shared<Contents>(*m_contents);
    const auto at = std::ranges::lower_bound(next->ids, id) - next->ids.begin();
    if (landblock(id) != nullptr) {
        next->ids.erase(next->ids.begin() + at);
        next->snapshots.erase(next->snapshots.begin() + at);
        std::erase_if(next->overhangs, [&](const Overhang& overhang) { return overhang.owner == id; });
    }
    if (snapshot) {
        next->overhangs.insert(next->overhangs.end(), snapshot->overhangs.begin(), snapshot->overhangs.end());
        if (!snapshot->overhangs.empty()) {
            std::ranges::sort(next->overhangs, {}, [](const Overhang& overhang) {
                return std::tuple(overhang.cell, overhang.owner, overhang.index);
            });
        }
        next->ids.insert(next->ids.begin() + at, id);
        next->snapshots.insert(next->snapshots.begin() + at, std::move(snapshot));
    }
    for (std::size_t i = 0; i < next->ids.size(); ++i) {
        next->hints[Contents::hintOf(next->ids[i])] = static_cast<std::uint16_t>(i);
    }
    m_contents = std::move(next);
}

std::span<const SnapshotPtr> World::landblocks() const {
    return m_contents->snapshots;
}

const LandblockSnapshot* World::landblock(LandblockId id) const {
    const SnapshotPtr* const found = m_contents->find(id);
    return found != nullptr ? found->get() : nullptr;
}

SnapshotPtr World::share(LandblockId id) const {
    const SnapshotPtr* const found = m_contents->find(id);
    return found != nullptr ? *found : nullptr;
}

const EnvCell* World::cell(CellId id) const {
    const LandblockSnapshot* const block = landblock(id.landblock());
    return block != nullptr ? block->cell(id) : nullptr;
}

bool World::isFull(LandblockId id) const {
    const LandblockSnapshot* const block = landblock(id);
    return block != nullptr && block->detail == Detail::Full;
}

std::span<const Overhang> World::overhangsInto(CellId landCell) const {
    const auto found = std::ranges::equal_range(m_contents->overhangs, landCell, {}, &Overhang::cell);
    return {found.begin(), found.end()};
}

std::optional<Ground> World::ground(LandblockId block, const Vec3& point) const {
    const auto under = landblockUnder(block, point);
    const LandblockSnapshot* const snapshot = under ? landblock(*under) : nullptr;
    if (snapshot == nullptr || !snapshot->terrain) {
        return std::nullopt;
    }
    const Vec3 offset = landblockOffset(block, *under);
    Ground found = snapshot->terrain->groundAt(point - offset);
    found.plane.d -= glm::dot(found.plane.normal, offset);
    return found;
}

std::optional<Position> World::locate(const Position& position) const {
    const LandblockSnapshot* const own = landblock(position.landblock());
    if (own == nullptr) {
        return std::nullopt;
    }
    if (const EnvCell* const indoors = own->cellAt(position.frame.origin, position.cell)) {
        return Position{indoors->id, position.frame};
    }
    const auto land = own->sealed ? std::nullopt : ground(own->id, position.frame.origin);
    if (!land) {
        return std::nullopt;
    }
    const LandblockSnapshot& under = *landblock(land->cell.landblock());
    const Frame frame{position.originIn(under.id), position.frame.orientation};
    const EnvCell* const indoors = under.sealed ? nullptr : under.cellAt(frame.origin);
    return Position{indoors != nullptr ? indoors->id : land->cell, frame};
}

} // namespace ps::world
