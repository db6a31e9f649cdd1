#include "core/base/Format.h"
#include "core/visibility/audit/Inspection.h"
#include "core/visibility/audit/SightLines.h"
#include "core/world/Picking.h"

#include <algorithm>
#include <deque>
#include <map>

// A beam is led from each portal of a cell through the cells on its list. Where it reaches one that is not listed,
// a single line through the same portals is looked for: only that proves the hole, and it gives the pose.

namespace ps::visibility {
namespace {

constexpr float portalInset = 0.01F; // metres; so that lines which only graze do not count
constexpr int mostBeamsPerCell = 300'000;
constexpr float plainSpread = 0.001F; // a hole of about 170 pixels at 640 by 480

struct Hole {
    Position eye;
    Vec3 focus{0};
    std::ptrdiff_t portals = 0;
    float quality = 0; ///< Its spread, and far less if a wall stands in the line.
};

class HoleSearch {
public:
    explicit HoleSearch(Inspection& inspection)
        : m_inspection(inspection),
          m_block(inspection.block),
          m_apertures(inspection.soundPortals.size()),
          m_listedBy(m_block.cells.size()),
          m_onPath(m_block.cells.size()) {
        for (const world::EnvCell& cell : m_block.cells) {
            for (std::size_t i = 0; i < cell.portals.size(); ++i) {
                if (const std::size_t number = inspection.portalNumber(cell, i); inspection.soundPortals[number]) {
                    m_apertures[number] = m_lines.inset(cell.portals[i].plane, cell.portals[i].polygon, portalInset);
                }
            }
        }
    }

    void searchFrom(const world::EnvCell& cell) {
        m_source = &cell;
        m_listedBy[m_block.indexOf(cell)] = &cell;
        for (const CellId id : cell.visible) {
            if (const world::EnvCell* const listed = m_block.cell(id)) {
                m_listedBy[m_block.indexOf(*listed)] = &cell;
            }
        }
        m_holes.clear();
        m_beamsLeft = mostBeamsPerCell;
        if (listHasEdge()) {
            lookThrough(cell);
        }
        report();
    }

private:
    bool isListed(const world::EnvCell& cell) const { return m_listedBy[m_block.indexOf(cell)] == m_source; }

    /// Whether any portal leads off the list. None does in a house or a hall whose cells all list each other.
    bool listHasEdge() const {
        const auto leadsOff = [&](CellId id) {
            const world::EnvCell* const cell = m_block.cell(id);
            return cell != nullptr && std::ranges::any_of(cell->portals, [&](const world::Portal& portal) {
                       const world::EnvCell* const neighbour = m_block.cell(portal.to);
                       return neighbour != nullptr && !isListed(*neighbour);
                   });
        };
        return leadsOff(m_source->id) || std::ranges::any_of(m_source->visible, leadsOff);
    }

    /// Leads the beam that has entered `cell` on through each of its portals.
    void lookThrough(const world::EnvCell& cell) {
        constexpr std::size_t deepest = 1000;
        const std::size_t depth = m_path.size();
        m_beamsLeft = depth < deepest ? m_beamsLeft : 0;
        m_beams.resize(std::max(m_beams.size(), depth + 1));
        m_onPath[m_block.indexOf(cell)] = true;
        m_cells.push_back(&cell);
        for (std::size_t i = 0; i < cell.portals.size() && m_beamsLeft > 0; ++i) {
            const Aperture& aperture = m_apertures[m_inspection.portalNumber(cell, i)];
            const world::EnvCell* const neighbour = m_block.cell(cell.portals[i].to);
            if (aperture.corners.empty() || m_onPath[m_block.indexOf(*neighbour)] || !narrowBeam(aperture)) {
                continue;
            }
            m_path.push_back(&aperture);
            if (isListed(*neighbour)) {
                lookThrough(*neighbour);
            } else {
                seekLine(neighbour->id, m_beams[depth]);
            }
            m_path.pop_back();
        }
        m_cells.pop_back();
        m_onPath[m_block.indexOf(cell)] = false;
    }

    bool narrowBeam(const Aperture& aperture) {
        --m_beamsLeft;
        Beam& beam = m_beams[m_path.size()];
        if (!m_path.empty()) {
            return m_lines.extend(m_beams[m_path.size() - 1], aperture, beam);
        }
        beam.source = aperture;
        beam.pass = aperture;
        beam.single = true;
        return true;
    }

    void seekLine(CellId unlisted, const Beam& beam) {
        const auto settled = [&] {
            const auto known = m_holes.find(unlisted);
            return known != m_holes.end() && known->second.quality >= plainSpread;
        };
        if (beam.single) {
            const Vec3 centre = beam.source.centre();
            consider(unlisted, {centre, centre - beam.source.plane.normal * portalInset, 1});
            return;
        }
        if (settled()) {
            return;
        }
        const auto later = std::span(m_path).subspan(1);
        for (const Vec3& start : SightLines::starts(beam)) {
            if (const auto line = m_lines.lineFrom(start, later)) {
                consider(unlisted, *line);
            }
            if (settled()) {
                return;
            }
        }
        if (const auto line = m_holes.contains(unlisted) ? std::nullopt : m_lines.anyLineFrom(beam.source, later)) {
            consider(unlisted, *line);
        }
    }

    void consider(CellId unlisted, const SightLine& line) {
        const auto known = m_holes.find(unlisted);
        if (known != m_holes.end() && known->second.quality >= line.spread) {
            return;
        }
        const Vec3 eye = steppedBack(line);
        const float quality = isBlocked(eye, line.to) ? line.spread * 1e-6F : line.spread;
        if (known == m_holes.end() || known->second.quality < quality) {
            m_holes[unlisted] = {lookingAt(m_source->id, eye, line.to), line.to, std::ssize(m_path), quality};
        }
    }

    /// Back along the line into the source cell, so that the picture shows the way to the hole too.
    Vec3 steppedBack(const SightLine& line) const {
        const Vec3 back = glm::normalize(line.from - line.to);
        for (const float metres : {2.0F, 1.0F, 0.4F, 0.1F, 0.02F}) {
            const Vec3 eye = line.from + back * metres;
            if (m_source->contains(eye + back * (metres / 2)) &&
                !world::hitDistance({line.from, back, metres * 1.5F}, *m_source->shell, m_source->frame)) {
                return eye;
            }
        }
        return line.from + back * 0.005F;
    }

    bool isBlocked(const Vec3& eye, const Vec3& focus) const {
        const world::Ray ray{eye, glm::normalize(focus - eye), glm::distance(eye, focus)};
        return std::ranges::any_of(m_cells, [&](const world::EnvCell* cell) {
            return world::hitDistance(ray, *cell->shell, cell->frame).has_value();
        });
    }

    void report() {
        for (const auto& [unlisted, hole] : m_holes) {
            m_inspection.add({.kind = FindingKind::VisibleListMissing,
                              .cell = m_source->id,
                              .record = unlisted.record(),
                              .related = {unlisted},
                              .message = fmt::format("{} is in line of sight from {}, through {}, but is not on its "
                                                     "visible list.",
                                                     unlisted, m_source->id, counted(hole.portals, "portal")),
                              .eye = hole.eye,
                              .focus = hole.focus});
        }
        if (m_beamsLeft <= 0) {
            m_inspection.add(
                {.kind = FindingKind::VisibleListUnchecked,
                 .cell = m_source->id,
                 .message = fmt::format("There are too many ways to look out of {} to try them all.", m_source->id)});
        }
    }

    Inspection& m_inspection;
    const world::LandblockSnapshot& m_block;
    SightLines m_lines;
    std::vector<Aperture> m_apertures;             ///< By portal number. No corners for one that is not sound.
    std::vector<const world::EnvCell*> m_listedBy; ///< By cell index: the last source that listed it.
    std::vector<bool> m_onPath;

    const world::EnvCell* m_source = nullptr;
    std::vector<const Aperture*> m_path;
    std::vector<const world::EnvCell*> m_cells; ///< Those that `m_path` leads out of.
    std::deque<Beam> m_beams;                   ///< By depth.
    std::map<CellId, Hole> m_holes;
    int m_beamsLeft = 0;
};

} // namespace

void checkVisibleLists(Inspection& inspection, const std::function<bool()>& cancelled) {
    HoleSearch search(inspection);
    for (const world::EnvCell& cell : inspection.block.cells) {
        if (cancelled()) {
            return;
        }
        search.searchFrom(cell);
    }
}

} // namespace ps::visibility
