#include "core/audit/sight/SightSearch.h"

#include <algorithm>
#include <map>

namespace ps::audit {
namespace {

bool admitsAnyCell(std::size_t /*cell*/) {
    return true;
}

template <class T>
void sortWithoutRepeats(std::vector<T>& values) {
    std::ranges::sort(values);
    values.erase(std::unique(values.begin(), values.end()), values.end());
}

} // namespace

std::vector<CellId> SightSearch::Result::cells() const {
    std::vector<CellId> entered;
    for (const Sighting& sighting : sightings) {
        entered.insert(entered.end(), sighting.path.begin(), sighting.path.end());
    }
    sortWithoutRepeats(entered);
    return entered;
}

SightSearch::SightSearch(const Inspection& inspection, std::function<bool()> cancelled)
    : m_graph(inspection),
      m_forward(m_graph, SightFlood::Direction::Forward),
      m_backward(m_graph, SightFlood::Direction::Backward),
      m_trace(m_graph),
      m_cancelled(std::move(cancelled)),
      m_notes(m_graph.openings().size()),
      m_knownIn(inspection.block.cells.size()) {}

SightSearch::Result SightSearch::seenFrom(const world::EnvCell& cell, std::span<const CellId> known) {
    const world::LandblockSnapshot& block = m_graph.block();
    const std::size_t source = block.indexOf(cell);
    markKnown(cell, known);
    std::vector<std::size_t> candidates = floodToUnknown(source, admitsAnyCell);
    // The farthest first, since a line to it settles every cell on the way.
    std::ranges::sort(candidates, {}, [&](std::size_t opening) {
        return std::pair(-glm::distance(cell.bounds.centre(), m_graph.openings()[opening].aperture.corners[0]),
                         opening);
    });
    Result result;
    std::vector<std::size_t> undecided;
    for (const std::size_t opening : candidates) {
        const std::size_t target = m_graph.openings()[opening].to;
        std::optional<Sighting> found;
        if (!isKnown(target) && !trace({.source = source, .last = opening, .passable = admitsAnyCell}, found)) {
            undecided.push_back(target);
        }
        if (found) {
            for (const CellId entered : found->path) {
                m_knownIn[block.indexOf(*block.cell(entered))] = m_question;
            }
            result.sightings.push_back(std::move(*found));
        }
    }
    result.complete = std::ranges::all_of(undecided, [this](std::size_t target) { return isKnown(target); });
    return result;
}

SightSearch::Result SightSearch::holesFrom(const world::EnvCell& cell) {
    constexpr SightTrace::Goal goal = SightTrace::Goal::PlainView;
    markKnown(cell, cell.visible);
    SightTrace::Query query{.source = m_graph.block().indexOf(cell),
                            .passable = [this](std::size_t other) { return isKnown(other); },
                            .goal = goal};
    std::map<std::size_t, std::vector<std::size_t>> entrances;
    for (const std::size_t opening : listExitsInSight(cell)) {
        entrances[m_graph.openings()[opening].to].push_back(opening);
    }
    Result result;
    for (auto& [target, openings] : entrances) {
        // A portal of the cell itself shows it best.
        std::ranges::stable_partition(openings,
                                      [&](std::size_t at) { return m_graph.openings()[at].from == query.source; });
        std::optional<Sighting> best;
        bool triedAll = true;
        for (const std::size_t opening : openings) {
            query.last = opening;
            triedAll = SightTrace::meets(best, goal) || (trace(query, best) && triedAll);
        }
        result.complete = result.complete && (triedAll || SightTrace::meets(best, goal));
        if (best) {
            result.sightings.push_back(std::move(*best));
        }
    }
    return result;
}

void SightSearch::markKnown(const world::EnvCell& cell, std::span<const CellId> known) {
    const world::LandblockSnapshot& block = m_graph.block();
    m_knownIn[block.indexOf(cell)] = ++m_question;
    for (const CellId id : known) {
        if (const world::EnvCell* const other = block.cell(id)) {
            m_knownIn[block.indexOf(*other)] = m_question;
        }
    }
}

const std::vector<std::size_t>& SightSearch::approachesOf(std::size_t opening) {
    std::vector<std::size_t>& approaches = m_notes[opening].approaches;
    if (approaches.empty()) {
        approaches = m_backward.from(opening, admitsAnyCell);
    }
    return approaches;
}

bool SightSearch::mayBeSeen(std::size_t opening, std::size_t source) {
    const std::vector<std::size_t>& approaches = approachesOf(opening);
    return std::ranges::any_of(m_graph.outOf(source),
                               [&](std::size_t first) { return std::ranges::binary_search(approaches, first); });
}

/// The openings into cells that are not known, which lines from the source may reach.
std::vector<std::size_t> SightSearch::floodToUnknown(std::size_t source, const SightFlood::CellFilter& passable) {
    std::vector<std::size_t> found;
    for (const std::size_t first : m_graph.outOf(source)) {
        std::ranges::copy_if(m_forward.from(first, passable), std::back_inserter(found),
                             [this](std::size_t opening) { return !isKnown(m_graph.openings()[opening].to); });
    }
    sortWithoutRepeats(found);
    return found;
}

// Every line to a hole leaves the list by some opening. A flood forward from the cell tries all of those at once, and
// serves only this cell. One backward from such an opening serves every cell, and a cavern's cells share the few that
// there are. So floods go forward until they have cost several times what the backward ones would.
std::vector<std::size_t> SightSearch::listExitsInSight(const world::EnvCell& cell) {
    constexpr float patience = 4;
    const world::LandblockSnapshot& block = m_graph.block();
    const std::size_t source = block.indexOf(cell);
    std::vector<std::size_t> exits;
    const auto addExitsOf = [&](CellId id) {
        if (const world::EnvCell* const listed = block.cell(id)) {
            std::ranges::copy_if(m_graph.outOf(block.indexOf(*listed)), std::back_inserter(exits),
                                 [this](std::size_t opening) { return !isKnown(m_graph.openings()[opening].to); });
        }
    };
    addExitsOf(cell.id);
    std::ranges::for_each(cell.visible, addExitsOf);
    sortWithoutRepeats(exits);

    float unflooded = 0;
    float spent = 0;
    for (const std::size_t opening : exits) {
        if (m_notes[opening].approaches.empty()) {
            ++unflooded;
            spent += m_notes[opening].spent;
        }
    }
    if (spent >= patience * unflooded) {
        std::erase_if(exits, [&](std::size_t opening) { return !mayBeSeen(opening, source); });
        return exits;
    }
    for (const std::size_t opening : exits) {
        m_notes[opening].spent += static_cast<float>(m_graph.outOf(source).size()) / unflooded;
    }
    return floodToUnknown(source, [this](std::size_t other) { return isKnown(other); });
}

bool SightSearch::trace(SightTrace::Query query, std::optional<Sighting>& best) {
    if (m_cancelled && m_cancelled()) {
        return false;
    }
    query.approaches = approachesOf(query.last);
    return m_trace.improve(query, best);
}

} // namespace ps::audit
