#pragma once

#include "core/audit/sight/SightTrace.h"

namespace ps::audit {

/// What can be seen from anywhere in a cell of one landblock, or through one of its buildings' doorways. Floods rule
/// out nearly everything, and a line is traced to each cell that remains. It keeps what it learns, so use one for the
/// whole landblock, on one thread.
///
///     Inspection inspection(block);
///     checkPortals(inspection);
///     SightSearch search(inspection);
///     const std::vector<CellId> seen = search.seenFrom(cell).cells();
class SightSearch {
public:
    /// `inspection` must have been through checkPortals(). Once `cancelled` is true, answers are incomplete.
    explicit SightSearch(const Inspection& inspection, std::function<bool()> cancelled = {});
    SightSearch(const SightSearch&) = delete;
    SightSearch& operator=(const SightSearch&) = delete;

    struct Result {
        std::vector<Sighting> sightings;
        bool complete = true; ///< False if some cell had too many chains of portals to try.

        /// Every cell that the lines enter, by ascending id.
        std::vector<CellId> cells() const;
    };

    /// Lines that between them enter every cell that the portals show from `cell`, whatever its stored list says: what
    /// that list should hold. Walls inside cells are ignored. No line is sought for the sake of a cell in `known`.
    Result seenFrom(const world::EnvCell& cell, std::span<const CellId> known = {});

    /// A line to each cell that is off the stored list and is seen through listed cells alone, past their walls. It is
    /// a sliver only if no plain view was found.
    Result holesFrom(const world::EnvCell& cell);

    // The same two from outdoors, through a doorway of one of the landblock's buildings, both by index. The room behind
    // it is among the cells. One that does not meet its room shows nothing.
    Result seenThrough(std::size_t building, std::size_t doorway, std::span<const CellId> known = {});
    Result holesThrough(std::size_t building, std::size_t doorway);

    /// A line from the cell to an exit, whatever the lists say, if one was found.
    std::optional<Sighting> viewOutdoors(const world::EnvCell& cell, SightTrace::Goal goal = SightTrace::Goal::AnyLine);

private:
    struct OpeningNotes {
        std::vector<std::size_t> approaches; ///< Its backward flood; empty until that is needed.
        float spent = 0;                     ///< Its share of the forward floods that were made to rule it out.
    };

    Result allInSight(std::size_t source, std::span<const CellId> known);
    Result holesInSight(std::size_t source, std::span<const CellId> list);

    /// Gives the openings that lead from there to places that are not known.
    std::vector<std::size_t> markKnown(std::size_t source, std::span<const CellId> known);
    bool isKnown(std::size_t place) const { return m_knownIn[place] == m_question; }
    void addExitsToUnknown(std::vector<std::size_t>& exits, std::size_t place) const;
    void learn(Sighting sighting, Result& result, std::vector<std::size_t>& exits);
    const std::vector<std::size_t>& approachesOf(std::size_t opening);
    bool mayBeSeen(std::size_t opening, std::size_t source);
    std::vector<std::size_t> floodToUnknown(std::size_t source);
    void keepExitsInSight(std::vector<std::size_t>& exits, std::size_t source);
    bool trace(SightTrace::Query query, std::optional<Sighting>& best, bool flooded = true);

    SightGraph m_graph;
    SightFlood m_forward;
    SightFlood m_backward;
    SightTrace m_trace;
    std::function<bool()> m_cancelled;
    std::vector<OpeningNotes> m_notes;  ///< By opening.
    std::vector<std::size_t> m_knownIn; ///< By place: the last question that had no need to seek it.
    std::size_t m_question = 0;
};

} // namespace ps::audit
