#pragma once

#include "core/audit/sight/SightFlood.h"

#include <deque>

namespace ps::audit {

/// A line of sight out of a cell, or in by a doorway.
struct Sighting {
    std::vector<CellId> path; ///< The cells that it enters, in order. The outdoors is no cell.
    SightLine line;
};

/// Back along a line into the cell that it leaves, so that a picture from there shows the way too.
Vec3 eyeOnLine(const world::EnvCell& cell, const SightLine& line);

/// Seeks an actual line from a cell to one opening, chain by chain. Only such a line proves that a cell is seen.
class SightTrace {
public:
    enum class Goal {
        AnyLine,   ///< Through the portals, as the game's portal walk goes, which knows nothing of walls.
        PlainView, ///< What a player sees: past the walls, and more than a sliver.
    };

    struct Query {
        std::size_t source = 0;                  ///< The place.
        std::size_t last = 0;                    ///< The opening.
        std::span<const std::size_t> approaches; ///< What a backward flood from `last` gives; empty for all openings.
        SightFlood::CellFilter passable;
        Goal goal = Goal::AnyLine;
    };

    explicit SightTrace(SightGraph& graph);

    /// Replaces `best` by any clearer line, until the goal is met. False if there were too many chains to try.
    bool improve(const Query& query, std::optional<Sighting>& best);

    static bool meets(const std::optional<Sighting>& sighting, Goal goal);

private:
    void lookThrough(std::size_t cell);
    bool leadsOn(std::size_t opening) const;
    bool narrowBeam(std::size_t opening);
    void seekLine(const Beam& beam);
    void consider(const SightLine& line);

    SightGraph& m_graph;
    SightLines m_lines;
    Query m_query;
    std::optional<Sighting> m_best;
    std::vector<std::size_t> m_path; ///< Openings.
    std::vector<bool> m_onPath;      ///< By place.
    std::deque<Beam> m_beams;        ///< By depth.
    Beam m_atLast;
    int m_effortLeft = 0; ///< In beams.
};

} // namespace ps::audit
