#pragma once

#include "core/audit/routes/Frontier.h"
#include "core/audit/routes/Walker.h"

#include <array>
#include <deque>
#include <functional>
#include <queue>

namespace ps::audit::routes {

/// Ends a message that says that no way was found.
constexpr std::string_view notTried =
    "Not tried: jumps higher than 1.6 m or longer than 9 m, and gaps narrower than 1 m.";

/// Spreads a body through the world, from point to point of a lattice, by moves that the physics really makes.
///
/// Open ground is covered coarsely. Where a move is blocked, a finer lattice follows the outline of what blocked it,
/// and finds the gaps in that. The two finest, and jumps, are tried only near the Frontier.
class Exploration {
public:
    using Index = std::uint32_t;

    /// Metres between points: outdoors, indoors, and the two for gaps.
    static constexpr std::array spacings{4.0F, 1.0F, 0.25F, 1.0F / 32};

    /// A place where the body has stood.
    struct Stop {
        physics::Body body;
        Vec3 feet{0};
        Index parent = 0;                  ///< Itself for a start.
        physics::InplaceList<Leg, 4> legs; ///< From the parent.
        float cost = 0;                    ///< Metres from a start, and more for each jump.
        std::uint8_t level = 0;            ///< Into `spacings`.
        std::uint8_t blocked = 0;          ///< A bit for each direction.
        std::uint8_t ledges = 0;           ///< Those of them that are drops.
        bool queued = false;
        Index joined = 0; ///< Leads to the stop that stands for its region.

        bool jumped() const;
    };

    /// A drop or a jump, which may not be one that can be undone.
    struct Link {
        Index from = 0;
        Index to = 0;
    };

    /// Where the game would let a body fall out of the world.
    struct Escape {
        Index from = 0;
        Position last; ///< Of the feet, while they were in a cell.
        Vec3 outside{0};
    };

    struct Goal {
        Position position;
        float within = 0;
        std::function<float(CellId, const Vec3&)> metresLeft;
    };

    struct Options {
        std::optional<Goal> goal; ///< Without one, all that can be reached is.
        std::function<bool(const Vec3&)> allowsOutdoors;
        std::function<bool()> cancelled;
        std::int64_t mostTicks = 0; ///< Of the walker.
    };

    enum class End { Arrived, Exhausted, GaveUp, Cancelled };

    Exploration(Walker& walker, Options options);

    /// The body must be at rest.
    Index addStart(const physics::Body& body);

    /// On arrival the last stop is at the goal.
    End run();

    /// Has the next run() search these cells as closely as the frontier.
    void lookCloser(std::span<const CellId> cells);

    const std::deque<Stop>& stops() const { return m_stops; }
    const std::vector<Link>& links() const { return m_links; }
    const std::vector<Escape>& escapes() const { return m_escapes; }
    bool reached(CellId cell) const { return m_frontier.reached(cell); }

    /// The same for all stops between which a body can walk both ways.
    Index regionOf(Index stop);

    /// From a start, with both ends.
    std::vector<Index> wayTo(Index stop) const;

    /// How far from a point of that level's lattice a body counts as on it.
    static float toleranceAt(std::size_t level) { return std::min(0.35F * spacings.at(level), 0.45F); }
    static float strideAt(std::size_t level) { return std::min(1.5F * spacings.at(level), Walker::fullStride); }

private:
    enum class Work : std::uint8_t { Spread, Refine, Drop, Leap };

    struct Task {
        float priority = 0;
        Index stop = 0;
        Work work = Work::Spread;

        bool operator<(const Task& other) const { return priority > other.priority; }
    };

    /// What became of a move to a point of a lattice.
    struct Reached {
        std::optional<Index> stop;
        bool blocked = false;
        bool ledge = false;
    };

    void enqueue(Index stop, Work work);
    bool worthDoing(const Task& task);
    void spread(Index from);
    void refine(Index from);
    void jumpFrom(Index from, Work work);
    void land(Index from, const Manoeuvre& jump, const Vec3& rim, const Vec3& direction);
    bool finish(Index from);
    Reached moveTo(Index from, const Vec3& point, std::size_t level);
    Index addStop(Index from, const Manoeuvre& manoeuvre, std::size_t level);
    void connect(Index from, Index to, const Manoeuvre& manoeuvre);
    std::optional<Index> stopAt(const Vec3& point, std::size_t level, float height) const;
    bool usable(Index from, const Manoeuvre& manoeuvre);

    Walker& m_walker;
    Options m_options;
    Frontier m_frontier;
    std::deque<Stop> m_stops;
    std::unordered_multimap<std::uint64_t, Index> m_lattice;
    std::priority_queue<Task> m_tasks;
    std::vector<Task> m_putOff;
    std::vector<Link> m_links;
    std::vector<Escape> m_escapes;
};

} // namespace ps::audit::routes
