#include "core/streaming/Window.h"

#include <algorithm>

namespace ps::streaming {

using world::Detail;

Slot::State Slot::state() const {
    if (pending) {
        return committed ? State::Reloading : State::Loading;
    }
    if (!committed || !failure.empty()) {
        return State::Failed;
    }
    return uploaded ? State::Ready : State::Uploading;
}

const Slot* Window::slot(LandblockId landblock) const {
    const auto found = m_blocks->find(landblock);
    return found == m_blocks->end() ? nullptr : &found->second;
}

WindowChanges Window::recentre(CellId destination) {
    WindowChanges changes;
    if (m_centre == destination.landblock()) {
        return changes;
    }
    m_centre = destination.landblock();
    m_shape = destination.isIndoor() ? Shape::Single : Shape::Wide;
    m_filled = false;
    ++m_generation;
    for (auto& [landblock, held] : m_blocks.edit()) {
        if (held.pending) {
            changes.cancelled.push_back(*std::exchange(held.pending, std::nullopt));
        }
    }
    std::erase_if(m_blocks.edit(), [](const auto& block) { return !block.second.committed; });
    settleShape();
    trim(changes);
    return changes;
}

WindowChanges Window::follow(CellId cell) {
    WindowChanges changes;
    if (m_centre != cell.landblock() || (cell.isOutdoor() && m_shape != Shape::Wide)) {
        m_centre = cell.landblock();
        m_shape = cell.isIndoor() ? Shape::Single : Shape::Wide;
        m_filled = false;
        settleShape();
        trim(changes);
    }
    fill(changes);
    return changes;
}

WindowChanges Window::fill() {
    WindowChanges changes;
    fill(changes);
    return changes;
}

WindowChanges Window::resize(ViewDistance distance) {
    m_distance.farRadius = std::clamp(distance.farRadius, 1, ViewDistance::farthest);
    m_distance.nearRadius = std::clamp(distance.nearRadius, 1, m_distance.farRadius);
    WindowChanges changes;
    if (std::exchange(m_filled, false)) {
        trim(changes);
        fill(changes);
    }
    return changes;
}

WindowChanges Window::evict(LandblockId landblock) {
    WindowChanges changes;
    if (slot(landblock) != nullptr) {
        remove(landblock, changes);
        m_filled = false;
    }
    return changes;
}

WindowChanges Window::reload(LandblockId landblock) {
    WindowChanges changes;
    if (slot(landblock) != nullptr) {
        request(landblock, wantedDetail(landblock, ViewDistance::margin).value_or(Detail::Terrain), changes);
    }
    return changes;
}

Window::Verdict Window::judge(const Job& job) const {
    if (job.generation != m_generation) {
        return Verdict::StaleGeneration;
    }
    const Slot* const held = slot(job.landblock);
    return held != nullptr && held->pending == job ? Verdict::Wanted : Verdict::NotAwaited;
}

WindowChanges Window::accept(const Build& build) {
    Slot& held = m_blocks.edit().at(build.job.landblock);
    held.pending.reset();
    held.failure = build.failure;
    WindowChanges changes;
    if (!build.failure.empty()) {
        return changes;
    }
    const world::LandblockSnapshot& snapshot = *build.snapshot;
    held.replaced = held.committed;
    held.committed = CommitSummary{.job = build.job,
                                   .cells = static_cast<int>(snapshot.cells.size()),
                                   .instances = static_cast<int>(snapshot.instances()),
                                   .problems = static_cast<int>(snapshot.problems.size()),
                                   .sealed = snapshot.sealed,
                                   .bytes = snapshot.bytes,
                                   .buildTime = build.took};
    held.uploaded = false;
    if (m_shape == Shape::Single && build.job.landblock == m_centre) {
        settleShape();
        trim(changes);
        fill(changes);
    }
    return changes;
}

void Window::markUploaded(LandblockId landblock, JobId job) {
    const Slot* const held = slot(landblock);
    if (held != nullptr && held->committed && held->committed->job.id == job) {
        m_blocks.edit().at(landblock).uploaded = true;
    }
}

std::optional<Detail> Window::wantedDetail(LandblockId landblock, int margin) const {
    const int away = m_centre->distanceTo(landblock);
    if (away > (m_shape == Shape::Sealed ? 0 : m_distance.farRadius + margin)) {
        return std::nullopt;
    }
    return away <= m_distance.nearRadius + margin ? Detail::Full : Detail::Terrain;
}

void Window::request(LandblockId landblock, Detail detail, WindowChanges& changes) {
    Slot& held = m_blocks.edit()[landblock];
    if (held.pending) {
        changes.cancelled.push_back(*held.pending);
    }
    held.pending = Job{++m_lastJob, m_generation, landblock, detail};
    held.failure.clear();
    changes.requested.push_back(*held.pending);
}

void Window::remove(LandblockId landblock, WindowChanges& changes) {
    const Slot held = m_blocks.edit().extract(landblock).mapped();
    if (held.pending) {
        changes.cancelled.push_back(*held.pending);
    }
    if (held.committed) {
        changes.evicted.push_back(landblock);
    }
}

void Window::settleShape() {
    const Slot* const held = slot(*m_centre);
    if (m_shape == Shape::Single && held != nullptr && held->holds(Detail::Full)) {
        m_shape = held->committed->sealed ? Shape::Sealed : Shape::Wide;
        m_filled = false;
    }
}

void Window::trim(WindowChanges& changes) {
    std::vector<LandblockId> beyond;
    for (const auto& [landblock, held] : *m_blocks) {
        if (!wantedDetail(landblock, ViewDistance::margin)) {
            beyond.push_back(landblock);
        }
    }
    for (const LandblockId landblock : beyond) {
        remove(landblock, changes);
    }
}

void Window::fill(WindowChanges& changes) {
    if (!m_centre || std::exchange(m_filled, true)) {
        return;
    }
    const int reach = m_shape == Shape::Wide ? m_distance.farRadius + ViewDistance::margin : 0;
    for (const LandblockId landblock : landblocksAround(*m_centre, reach)) {
        const Slot* const held = slot(landblock);
        const std::optional<Detail> least = wantedDetail(landblock, 0);
        const std::optional<Detail> most = wantedDetail(landblock, ViewDistance::margin);
        std::optional<Detail> coming;
        if (held != nullptr && (held->pending || held->committed)) {
            coming = held->pending ? held->pending->detail : held->committed->job.detail;
        }
        if (coming < least) {
            request(landblock, *least, changes);
        } else if (coming > most) {
            request(landblock, *most, changes);
        }
    }
}

std::string_view toString(Slot::State state) {
    constexpr std::array names{"loading", "reloading", "uploading", "ready", "failed"};
    return names.at(static_cast<std::size_t>(state));
}

std::string_view toString(Window::Shape shape) {
    constexpr std::array names{"one block, until it is known whether it is sealed", "one sealed dungeon", "wide"};
    return names.at(static_cast<std::size_t>(shape));
}

std::string_view toString(Window::Verdict verdict) {
    constexpr std::array names{"wanted", "it is from an earlier generation", "it is a duplicate, or was cancelled"};
    return names.at(static_cast<std::size_t>(verdict));
}

std::vector<LandblockId> landblocksAround(LandblockId centre, int radius) {
    std::vector<LandblockId> found;
    for (int east = -radius; east <= radius; ++east) {
        for (int north = -radius; north <= radius; ++north) {
            if (const auto landblock = centre.neighbour(east, north)) {
                found.push_back(*landblock);
            }
        }
    }
    std::ranges::sort(found, {}, [centre](LandblockId landblock) {
        const int east = landblock.x() - centre.x();
        const int north = landblock.y() - centre.y();
        return std::tuple(centre.distanceTo(landblock), east * east + north * north, landblock);
    });
    return found;
}

} // namespace ps::streaming
