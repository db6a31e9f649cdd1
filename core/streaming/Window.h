#pragma once

#include "core/base/CopyOnWrite.h"
#include "core/streaming/Job.h"

#include <map>

namespace ps::streaming {

/// Radii in landblocks.
struct ViewDistance {
    /// A block is demoted or evicted only this far beyond its radius, so that pacing over a border loads nothing.
    static constexpr int margin = 2;
    static constexpr int farthest = 15;

    int nearRadius = 2; ///< Everything.
    int farRadius = 5;  ///< Terrain only.

    bool operator==(const ViewDistance&) const = default;
};

/// What is kept of a snapshot, for comparing it with the next.
struct CommitSummary {
    Job job;
    int cells = 0;
    int instances = 0;
    int problems = 0;
    bool sealed = false;
    std::size_t bytes = 0;
    std::chrono::microseconds buildTime{};

    bool operator==(const CommitSummary&) const = default;
};

/// One landblock of the window.
struct Slot {
    enum class State { Loading, Reloading, Uploading, Ready, Failed };

    std::optional<Job> pending;
    std::optional<CommitSummary> committed;
    std::optional<CommitSummary> replaced; ///< What `committed` took the place of.
    bool uploaded = false;
    std::string failure; ///< Why the last build gave nothing.

    State state() const;
    bool holds(world::Detail detail) const { return committed && committed->job.detail >= detail; }
    bool operator==(const Slot&) const = default;
};

std::string_view toString(Slot::State state);

/// What a decision of the window asks of the workers and of the committed set.
struct WindowChanges {
    std::vector<Job> cancelled;
    std::vector<LandblockId> evicted;
    std::vector<Job> requested; ///< Nearest first.
};

/// Decides which landblocks should be loaded, and which builds still count. A value that does no work itself.
class Window {
public:
    enum class Shape {
        Single, ///< The centre alone, until its commit shows whether it is a sealed dungeon.
        Sealed, ///< The centre alone.
        Wide,
    };

    enum class Verdict { Wanted, StaleGeneration, NotAwaited };

    std::optional<LandblockId> centre() const { return m_centre; }
    Shape shape() const { return m_shape; }
    Generation generation() const { return m_generation; }
    const ViewDistance& distance() const { return m_distance; }
    const std::map<LandblockId, Slot>& blocks() const { return *m_blocks; }
    const Slot* slot(LandblockId landblock) const;

    /// Jumps to the landblock of `destination`, dropping all pending jobs and what is now out of range. An indoor
    /// destination gets its block alone. Requests nothing: see fill(). Doing it again changes nothing.
    WindowChanges recentre(CellId destination);

    /// Moves with a player who stands in `cell`, and requests what that brings into range.
    WindowChanges follow(CellId cell);

    /// Requests what the window lacks.
    WindowChanges fill();

    WindowChanges resize(ViewDistance distance);
    WindowChanges evict(LandblockId landblock);

    /// Builds a block of the window again. The old snapshot stays until the new one replaces it.
    WindowChanges reload(LandblockId landblock);

    Verdict judge(const Job& job) const;

    /// Takes note of a build that judge() wants. The commit of a Single centre settles the shape.
    WindowChanges accept(const Build& build);

    /// Ignored unless that job's snapshot is the one committed.
    void markUploaded(LandblockId landblock, JobId job);

private:
    std::optional<world::Detail> wantedDetail(LandblockId landblock, int margin) const;
    void request(LandblockId landblock, world::Detail detail, WindowChanges& changes);
    void remove(LandblockId landblock, WindowChanges& changes);
    void settleShape();
    void trim(WindowChanges& changes);
    void fill(WindowChanges& changes);

    std::optional<LandblockId> m_centre;
    Shape m_shape = Shape::Wide;
    bool m_filled = false;
    Generation m_generation = 0;
    JobId m_lastJob = 0;
    ViewDistance m_distance;
    CopyOnWrite<std::map<LandblockId, Slot>> m_blocks;
};

std::string_view toString(Window::Shape shape);
std::string_view toString(Window::Verdict verdict);

/// The landblocks of the world within `radius` of `centre`, nearest first.
std::vector<LandblockId> landblocksAround(LandblockId centre, int radius);

} // namespace ps::streaming
