#include "core/audit/sight/SightSearch.h"

#include "core/audit/sight/SightRay.h"

#include <algorithm>
#include <map>
#include <set>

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
      m_knownIn(m_graph.places()) {}

SightSearch::Result SightSearch::seenFrom(const world::EnvCell& cell, std::span<const CellId> known) {
    return allInSight(m_graph.block().indexOf(cell), known);
}

SightSearch::Result SightSearch::holesFrom(const world::EnvCell& cell) {
    return holesInSight(m_graph.block().indexOf(cell), cell.visible);
}

SightSearch::Result SightSearch::seenThrough(std::size_t building, std::size_t doorway, std::span<const CellId> known) {
    return allInSight(m_graph.placeBefore(building, doorway), known);
}

SightSearch::Result SightSearch::holesThrough(std::size_t building, std::size_t doorway) {
    return holesInSight(m_graph.placeBefore(building, doorway),
                        m_graph.block().buildings[building].doorways[doorway].visible);
}

std::optional<Sighting> SightSearch::viewOutdoors(const world::EnvCell& cell, SightTrace::Goal goal) {
    const std::size_t source = m_graph.block().indexOf(cell);
    std::optional<Sighting> best;
    for (const std::size_t exit : m_graph.into(m_graph.outdoors())) {
        if (!SightTrace::meets(best, goal) && mayBeSeen(exit, source)) {
            trace({.source = source, .last = exit, .passable = admitsAnyCell, .goal = goal}, best);
        }
    }
    return best;
}

// Every line to a cell that is not known yet leaves those that are by some opening, so only such openings are tried.
// Rays go first, and leave to the search what is at the edge of sight or beyond it.
SightSearch::Result SightSearch::allInSight(std::size_t source, std::span<const CellId> known) {
    std::vector<std::size_t> exits = markKnown(source, known);
    Result result;
    std::set<std::size_t> undecided;
    for (std::size_t rayed = 0, traced = 0; traced < exits.size();) {
        const bool byRay = rayed < exits.size();
        const std::size_t opening = exits[byRay ? rayed++ : traced++];
        const std::size_t target = m_graph.openings()[opening].to;
        if (isKnown(target)) {
            continue;
        }
        std::optional<Sighting> found;
        if (byRay) {
            found = source < m_graph.outdoors() ? castRays(m_graph, source, opening) : std::nullopt;
        } else if (mayBeSeen(opening, source) &&
                   !trace({.source = source, .last = opening, .passable = admitsAnyCell}, found) &&
                   undecided.insert(target).second) {
            addExitsToUnknown(exits, target);
        }
        if (found) {
            learn(std::move(*found), result, exits);
        }
    }
    result.complete = std::ranges::all_of(undecided, [this](std::size_t target) { return isKnown(target); });
    return result;
}

void SightSearch::learn(Sighting sighting, Result& result, std::vector<std::size_t>& exits) {
    const world::LandblockSnapshot& block = m_graph.block();
    for (const CellId entered : sighting.path) {
        if (const std::size_t cell = block.indexOf(*block.cell(entered)); !isKnown(cell)) {
            m_knownIn[cell] = m_question;
            addExitsToUnknown(exits, cell);
        }
    }
    result.sightings.push_back(std::move(sighting));
}

SightSearch::Result SightSearch::holesInSight(std::size_t source, std::span<const CellId> list) {
    constexpr SightTrace::Goal goal = SightTrace::Goal::PlainView;
    // So few cells have so few chains that it is cheaper to try them all than to flood the landblock.
    constexpr std::size_t shortList = 8;
    const bool flooded = list.size() > shortList;
    std::vector<std::size_t> exits = markKnown(source, list);
    if (flooded) {
        keepExitsInSight(exits, source);
    }
    SightTrace::Query query{
        .source = source, .passable = [this](std::size_t other) { return isKnown(other); }, .goal = goal};
    std::map<std::size_t, std::vector<std::size_t>> entrances;
    for (const std::size_t opening : exits) {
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
            triedAll = SightTrace::meets(best, goal) || (trace(query, best, flooded) && triedAll);
        }
        result.complete = result.complete && (triedAll || SightTrace::meets(best, goal));
        if (best) {
            result.sightings.push_back(std::move(*best));
        }
    }
    return result;
}

std::vector<std::size_t> SightSearch::markKnown(std::size_t source, std::span<const CellId> known) {
    const world::LandblockSnapshot& block = m_graph.block();
    std::vector<std::size_t> places{source};
    for (const CellId id : known) {
        if (const world::EnvCell* const other = block.cell(id)) {
            places.push_back(block.indexOf(*other));
        }
    }
    m_knownIn[m_graph.outdoors()] = ++m_question;
    for (const std::size_t place : places) {
        m_knownIn[place] = m_question;
    }
    std::vector<std::size_t> exits;
    for (const std::size_t place : places) {
        addExitsToUnknown(exits, place);
    }
    sortWithoutRepeats(exits);
    return exits;
}

void SightSearch::addExitsToUnknown(std::vector<std::size_t>& exits, std::size_t place) const {
    std::ranges::copy_if(m_graph.outOf(place), std::back_inserter(exits),
                         [this](std::size_t opening) { return !isKnown(m_graph.openings()[opening].to); });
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

/// The openings into cells that are not known, which lines from the source may reach through those that are.
std::vector<std::size_t> SightSearch::floodToUnknown(std::size_t source) {
    const SightFlood::CellFilter passable = [this](std::size_t other) { return isKnown(other); };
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
void SightSearch::keepExitsInSight(std::vector<std::size_t>& exits, std::size_t source) {
    constexpr float patience = 4;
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
        return;
    }
    for (const std::size_t opening : exits) {
        m_notes[opening].spent += static_cast<float>(m_graph.outOf(source).size()) / unflooded;
    }
    exits = floodToUnknown(source);
}

bool SightSearch::trace(SightTrace::Query query, std::optional<Sighting>& best, bool flooded) {
    if (m_cancelled && m_cancelled()) {
        return false;
    }
    if (flooded) {
        query.approaches = approachesOf(query.last);
    }
    return m_trace.improve(query, best);
}

} // namespace ps::audit
