#include "core/audit/sight/SightTrace.h"

#include "core/world/Picking.h"

#include <algorithm>

namespace ps::audit {

Vec3 eyeOnLine(const world::EnvCell& cell, const SightLine& line) {
    const Vec3 back = glm::normalize(line.from - line.to);
    for (const float metres : {SightLine::stepBack, 1.0F, 0.4F, 0.1F, 0.02F}) {
        const Vec3 eye = line.from + back * metres;
        if (cell.contains(eye + back * (metres / 2)) &&
            !world::hitDistance({line.from, back, metres * 1.5F}, *cell.shell, cell.frame) &&
            !world::hitDistance({eye, -back, metres}, *cell.shell, cell.frame)) {
            return eye;
        }
    }
    return line.from + back * 0.005F;
}

SightTrace::SightTrace(SightGraph& graph) : m_graph(graph), m_onPath(graph.places()) {}

bool SightTrace::meets(const std::optional<Sighting>& sighting, Goal goal) {
    return sighting && (goal == Goal::AnyLine || !sighting->line.isSliver());
}

bool SightTrace::improve(const Query& query, std::optional<Sighting>& best) {
    constexpr int mostEffort = 300'000;
    m_query = query;
    m_best = std::move(best);
    m_effortLeft = mostEffort;
    lookThrough(query.source);
    best = std::move(m_best);
    return m_effortLeft > 0 || meets(best, query.goal);
}

void SightTrace::lookThrough(std::size_t cell) {
    constexpr std::size_t deepest = 1000;
    const std::size_t depth = m_path.size();
    m_effortLeft = depth < deepest ? m_effortLeft : 0;
    m_beams.resize(std::max(m_beams.size(), depth + 1));
    m_onPath[cell] = true;
    for (const std::size_t opening : m_graph.outOf(cell)) {
        if (m_effortLeft <= 0 || meets(m_best, m_query.goal)) {
            break;
        }
        if (!leadsOn(opening) || !narrowBeam(opening)) {
            continue;
        }
        m_path.push_back(opening);
        if (opening == m_query.last) {
            seekLine(m_beams[depth]);
        } else {
            lookThrough(m_graph.openings()[opening].to);
        }
        m_path.pop_back();
    }
    m_onPath[cell] = false;
}

bool SightTrace::leadsOn(std::size_t opening) const {
    const std::size_t cell = m_graph.openings()[opening].to;
    return opening == m_query.last ||
           (!m_onPath[cell] && cell != m_graph.openings()[m_query.last].to && m_query.passable(cell) &&
            (m_query.approaches.empty() || std::ranges::binary_search(m_query.approaches, opening)));
}

bool SightTrace::narrowBeam(std::size_t opening) {
    --m_effortLeft;
    const Aperture& aperture = m_graph.openings()[opening].aperture;
    Beam& beam = m_beams[m_path.size()];
    if (m_path.empty()) {
        beam = {aperture, aperture};
    } else if (!m_lines.extend(m_beams[m_path.size() - 1], aperture, beam)) {
        return false;
    }
    if (opening == m_query.last) {
        return true;
    }
    // Only the lines that could go on to the last opening matter.
    if (!m_lines.extend(beam, m_graph.openings()[m_query.last].aperture, m_atLast)) {
        return false;
    }
    beam.source = m_atLast.source;
    return true;
}

void SightTrace::seekLine(const Beam& beam) {
    if (beam.single) {
        const Vec3 centre = beam.source.centre();
        consider({centre, centre - beam.source.plane.normal * 0.01F, std::numeric_limits<float>::max()});
        return;
    }
    std::vector<const Aperture*> later;
    std::vector<Wall> walls;
    for (const std::size_t index : std::span(m_path).subspan(1)) {
        const Opening& opening = m_graph.openings()[index];
        later.push_back(&opening.aperture);
        if (m_query.goal == Goal::PlainView) {
            std::ranges::copy(m_graph.innerWalls(opening.from), std::back_inserter(walls));
        }
    }
    constexpr float ampleClarity = 4; // a picture from there needs no better
    for (const Vec3& start : SightLines::starts(beam)) {
        m_effortLeft -= static_cast<int>(later.size());
        if (const auto line = m_lines.lineFrom(start, later, walls)) {
            consider(*line);
        }
        if (m_best && (m_query.goal == Goal::AnyLine || m_best->line.clarity() >= ampleClarity)) {
            return;
        }
    }
    if (m_best) {
        return;
    }
    if (const auto line = m_lines.anyLineFrom(beam.source, later, walls)) {
        consider(*line);
    }
    m_effortLeft -= m_lines.partsTried();
}

void SightTrace::consider(const SightLine& line) {
    if (m_best && m_best->line.clarity() >= line.clarity()) {
        return;
    }
    m_best = Sighting{.line = line};
    for (const std::size_t opening : m_path) {
        m_best->path.push_back(m_graph.idOf(m_graph.openings()[opening].to));
    }
}

} // namespace ps::audit
