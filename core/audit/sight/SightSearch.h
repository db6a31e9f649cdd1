#pragma once

#include "core/audit/sight/SightTrace.h"

namespace ps::audit {

/// What can be seen from anywhere in a cell of one landblock. Floods rule out nearly everything, and a line is traced
/// to each cell that remains. It keeps what it learns, so use one for all of the landblock's cells, on one thread.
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

private:
    struct OpeningNotes {
        std::vector<std::size_t> approaches; ///< Its backward flood; empty until that is needed.
        float spent = 0;                     ///< Its share of the forward floods that were made to rule it out.
    };

    void markKnown(const world::EnvCell& cell, std::span<const CellId> known);
    bool isKnown(std::size_t cell) const { return m_knownIn[cell] == m_question; }
    const std::vector<std::size_t>& approachesOf(std::size_t opening);
    bool mayBeSeen(std::size_t opening, std::size_t source);
    std::vector<std::size_t> floodToUnknown(std::size_t source, const SightFlood::CellFilter& passable);
    std::vector<std::size_t> listExitsInSight(const world::EnvCell& cell);
    bool trace(SightTrace::Query query, std::optional<Sighting>& best);

    SightGraph m_graph;
    SightFlood m_forward;
    SightFlood m_backward;
    SightTrace m_trace;
    std::function<bool()> m_cancelled;
    std::vector<OpeningNotes> m_notes;  ///< By opening.
    std::vector<std::size_t> m_knownIn; ///< By cell: the last question that had no need to seek it.
    std::size_t m_question = 0;
};

} // namespace ps::audit
