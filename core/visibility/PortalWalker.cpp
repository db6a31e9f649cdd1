#include "core/visibility/PortalWalker.h"

#include "core/visibility/Joining.h"
#include "core/visibility/ViewClipper.h"

#include <algorithm>
#include <bit>
#include <bitset>
#include <utility>

namespace ps::visibility {
namespace {

constexpr std::array<Vec2, 4> wholeScreen{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};

template <class T>
void sortUnique(std::vector<T>& values) {
    if (!std::ranges::is_sorted(values)) {
        std::ranges::sort(values);
    }
    values.erase(std::unique(values.begin(), values.end()), values.end());
}

/// Keeps the order in which they were met, which unlike that of addresses is the same in every run.
void addOnce(std::vector<const world::Portal*>& portals, const world::Portal* portal) {
    if (std::ranges::find(portals, portal) == portals.end()) {
        portals.push_back(portal);
    }
}

/// Portals may share one.
std::uint64_t bitOf(const world::Portal* portal) {
    return std::uint64_t{1} << (std::bit_cast<std::uintptr_t>(portal) * std::uint64_t{0x9E3779B97F4A7C15} >> 58);
}

/// The far side of an opening, if that may have another shape.
const world::Portal* unlikePartner(const world::Portal& portal, const world::EnvCell* neighbour) {
    if (portal.exactMatch() || neighbour == nullptr || portal.partner < 0 ||
        portal.partner >= std::ssize(neighbour->portals)) {
        return nullptr;
    }
    const world::Portal& partner = neighbour->portals[portal.partner];
    return partner.polygon.empty() ? nullptr : &partner;
}

/// Whether any of a doorway lies outside the exit that it is seen through. Two may meet with no gap between them.
bool liesBeyond(const world::Portal& doorway, const Vec3& offset, const world::Portal& exit) {
    return std::ranges::any_of(doorway.polygon,
                               [&](const Vec3& corner) { return exit.plane.distanceTo(corner + offset) < 0.05F; });
}

} // namespace

/// Breadth first, one Interior at a time. Every route to a cell gives it a view of its own, unless they are joined.
class PortalWalker::Walk {
public:
    /// A joined view has the ancestry of its first route alone, so its steps are not fit to be shown.
    enum class Views { Apart, Joined };

    /// Whether the last run stopped a view on an ancestry that may not have been its own.
    bool isDoubtful() const { return m_joinedAny && m_closedRing; }

    const TracedSight& run(const world::World& world, const Eye& eye, const WalkOptions& options, Views views) {
        reset(world, eye, options);
        m_views = views;
        if (const world::EnvCell* const root = world.cell(eye.position.cell)) {
            walkFromInside(*root);
        } else if (eye.position.cell.isOutdoor()) {
            m_sight.outside = true;
            m_sight.outsideRect.extend(wholeScreen);
            m_outsideViews.push_back(Step::none);
        }
        if (!m_outsideViews.empty()) {
            lookIntoBuildings();
        }
        const bool allDrawn = m_sight.drawn == m_sight.reachable; // as in a sound world
        sortUnique(m_sight.reachable);
        if (allDrawn) {
            m_sight.drawn = m_sight.reachable;
        } else {
            sortUnique(m_sight.drawn);
        }
        sortUnique(m_sight.unlisted);
        return m_sight;
    }

private:
    /// A cell, waiting to be looked into through a step.
    struct View {
        const world::EnvCell* cell = nullptr;
        std::int32_t step = Step::none;
        const world::Doorway* doorway = nullptr; ///< Whose list governs it; null for that of the eye's cell.
        std::uint64_t passed = 0;                ///< At least the bitOf() each portal on the way.
        std::size_t earlier = 0;                 ///< In m_queue: a view of the same cell that may be joined, or 0.
    };

    struct CellMark {
        std::uint64_t reachedIn = 0; ///< The pass.
        std::uint64_t drawnIn = 0;
        std::size_t slot = 0; ///< In that pass's Interior.
        std::uint64_t surveyedIn = 0;
        std::size_t firstPortal = 0; ///< In m_portals.
        std::size_t lastView = 0;    ///< In m_queue, as View::earlier is.
    };

    /// What holds for a portal by whichever route it is seen.
    struct SeenPortal {
        const world::EnvCell* neighbour = nullptr;
        float side = 0; ///< How far the eye is before it.
        std::optional<ViewClipper::Opening> opening;
    };

    struct NearBuilding {
        const world::LandblockSnapshot* block = nullptr;
        const world::Building* building = nullptr;
        float distance = 0;
    };

    void reset(const world::World& world, const Eye& eye, const WalkOptions& options) {
        m_options = options;
        m_clipper.aim(eye);
        m_outsideViews.clear();
        m_joinedAny = false;
        m_closedRing = false;
        m_sight.world = world;
        m_sight.eye = eye;
        for (auto* const cells : {&m_sight.listed, &m_sight.reachable, &m_sight.drawn, &m_sight.unlisted}) {
            cells->clear();
        }
        m_sight.outside = false;
        m_sight.outsideRect = {};
        m_sight.home.block = nullptr;
        m_sight.home.cells.clear();
        m_sight.home.statics.clear();
        m_sight.home.exits.clear();
        m_sight.buildings.clear();
        m_sight.steps.clear();
        m_sight.rootSteps = 0;
        m_sight.points.clear();
        m_sight.limit = Limit::None;
    }

    void walkFromInside(const world::EnvCell& root) {
        m_sight.listed.assign(root.visible.begin(), root.visible.end());
        sortUnique(m_sight.listed);
        m_listed.reset();
        m_listed.set(root.id.number());
        for (const CellId id : root.visible) {
            m_listed.set(id.number());
        }
        m_sight.home.block = m_sight.world.landblock(root.id.landblock());
        m_queue.assign({{&root}});
        fill(m_sight.home);
    }

    /// Works off the queue.
    void fill(Interior& interior) {
        ++m_pass;
        m_marks.resize(std::max(m_marks.size(), interior.block->cells.size()));
        m_clipper.measureFrom(interior.block->id);
        m_portals.clear();
        for (m_nextView = 0; m_nextView < m_queue.size();) {
            const View view = m_queue[m_nextView++];
            enter(interior, view);
            if (withinLimit()) {
                tryPortals(interior, view);
            }
        }
        for (const DrawnCell& drawn : interior.cells) {
            interior.statics.insert(interior.statics.end(), drawn.cell->statics.begin(), drawn.cell->statics.end());
        }
        sortUnique(interior.statics);
    }

    bool withinLimit() {
        if (m_sight.steps.size() >= m_options.maxSteps) {
            m_sight.limit = Limit::Steps;
        }
        return m_sight.limit == Limit::None;
    }

    std::span<const Vec2> outlineOf(std::int32_t step) const {
        return step == Step::none ? wholeScreen : m_sight.outline(m_sight.steps[step]);
    }

    void enter(Interior& interior, const View& view) {
        CellMark& mark = m_marks[interior.block->indexOf(*view.cell)];
        if (std::exchange(mark.reachedIn, m_pass) != m_pass) {
            m_sight.reachable.push_back(view.cell->id);
        }
        if (view.step != Step::none && !m_sight.steps[view.step].drawn()) {
            return;
        }
        if (std::exchange(mark.drawnIn, m_pass) != m_pass) {
            mark.slot = interior.cells.size();
            interior.cells.push_back({view.cell});
            m_sight.drawn.push_back(view.cell->id);
        }
        interior.cells[mark.slot].scissor.extend(outlineOf(view.step));
    }

    void describe(Step& step, std::int32_t parent, CellId from, std::size_t index, const world::Portal& portal) const {
        step.portal = &portal;
        step.from = from;
        step.index = static_cast<std::uint16_t>(index);
        step.parent = parent;
        if (parent != Step::none) {
            step.depth = static_cast<std::uint16_t>(m_sight.steps[parent].depth + 1);
            step.beyondList = !m_sight.steps[parent].drawn();
        }
    }

    /// Enters the last step with its parent, and gives its index. A parent's children have no others between them.
    std::int32_t adoptLast() {
        const auto index = static_cast<std::uint32_t>(m_sight.steps.size() - 1);
        if (const std::int32_t above = m_sight.steps.back().parent; above == Step::none) {
            ++m_sight.rootSteps;
        } else if (Step& parent = m_sight.steps[above]; parent.childCount++ == 0) {
            parent.firstChild = index;
        }
        return static_cast<std::int32_t>(index);
    }

    CellMark& survey(const world::LandblockSnapshot& block, const world::EnvCell& cell) {
        CellMark& mark = m_marks[block.indexOf(cell)];
        if (std::exchange(mark.surveyedIn, m_pass) != m_pass) {
            mark.firstPortal = m_portals.size();
            mark.lastView = 0;
            for (const world::Portal& portal : cell.portals) {
                SeenPortal& seen = m_portals.emplace_back();
                seen.neighbour = block.cell(portal.to);
                seen.side = portal.plane.distanceTo(m_clipper.origin());
            }
        }
        return mark;
    }

    /// `place` is in m_portals.
    ViewClipper::Opening openingAt(std::size_t place, const world::Portal& portal) {
        std::optional<ViewClipper::Opening>& opening = m_portals[place].opening;
        return opening ? *opening : opening.emplace(m_clipper.openingOf(portal));
    }

    void tryPortals(Interior& interior, const View& view) {
        const std::size_t first = survey(*interior.block, *view.cell).firstPortal;
        for (std::size_t index = 0; index < view.cell->portals.size(); ++index) {
            const world::Portal& portal = view.cell->portals[index];
            if (isWayBack(view, index)) {
                continue;
            }
            Step& step = m_sight.steps.emplace_back();
            describe(step, view.step, view.cell->id, index, portal);
            const world::EnvCell* const neighbour = m_portals[first + index].neighbour;
            step.verdict = clipPortal(step, *interior.block, first + index, view.passed);
            judge(step, *interior.block, neighbour, view.doorway);
            const std::int32_t added = adoptLast();
            if (step.open() && neighbour != nullptr) {
                enqueue(*interior.block, {neighbour, added, view.doorway, view.passed | bitOf(&portal)});
            } else if (step.open()) {
                lookOut(interior, added);
            }
        }
    }

    void enqueue(const world::LandblockSnapshot& block, View view) {
        if (m_views == Views::Joined) {
            CellMark& mark = survey(block, *view.cell);
            if (hasWayBackBehindIt(view, mark)) {
                for (std::size_t waiting = mark.lastView; waiting >= m_nextView; waiting = m_queue[waiting].earlier) {
                    if (join(m_queue[waiting], view)) {
                        return;
                    }
                }
                view.earlier = std::exchange(mark.lastView, m_queue.size());
            }
        }
        m_queue.push_back(view);
    }

    /// Then it makes no difference by which portal the cell was entered.
    bool hasWayBackBehindIt(const View& view, const CellMark& mark) const {
        const int back = m_sight.steps[view.step].portal->partner;
        return back < 0 || back >= std::ssize(view.cell->portals) ||
               m_portals[mark.firstPortal + back].side < -ViewClipper::inPlane;
    }

    bool join(View& waiting, const View& view) {
        Step& wider = m_sight.steps[waiting.step];
        const Step& step = m_sight.steps[view.step];
        if (waiting.doorway != view.doorway || wider.drawn() != step.drawn() ||
            !joinOutlines(m_sight.outline(wider), m_sight.outline(step), m_joined)) {
            return false;
        }
        keepOutline(wider, m_joined);
        wider.area += step.area;
        m_joinedAny = true;
        return true;
    }

    bool isWayBack(const View& view, std::size_t index) const {
        if (view.step == Step::none) {
            return false;
        }
        const Step& wayIn = m_sight.steps[view.step];
        return wayIn.portal->partner == static_cast<int>(index) &&
               view.cell->portals[index].to == (wayIn.isDoorway() ? CellId() : wayIn.from);
    }

    /// A straight line passes no portal twice, but bad data or an eye on a corner could lead the walk round a ring.
    bool closesRing(const Step& step, bool eyeInPlane) {
        for (std::int32_t at = step.parent; at != Step::none; at = m_sight.steps[at].parent) {
            const Step& earlier = m_sight.steps[at];
            if (earlier.portal == step.portal || (eyeInPlane && earlier.from == step.to())) {
                m_closedRing = true;
                return true;
            }
        }
        return false;
    }

    Verdict clipPortal(Step& step, const world::LandblockSnapshot& block, std::size_t place, std::uint64_t passed) {
        const world::Portal& portal = *step.portal;
        const float side = m_portals[place].side;
        if (portal.polygon.empty() || side < -ViewClipper::inPlane) {
            return portal.polygon.empty() ? Verdict::NoPolygon : Verdict::FacesAway;
        }
        m_clipper.start(outlineOf(step.parent));
        if (!m_clipper.narrowTo(openingAt(place, portal))) {
            return Verdict::ClippedAway;
        }
        const world::EnvCell* const neighbour = m_portals[place].neighbour;
        if (const world::Portal* const partner = unlikePartner(portal, neighbour);
            partner != nullptr &&
            !m_clipper.narrowTo(openingAt(survey(block, *neighbour).firstPortal + portal.partner, *partner))) {
            return Verdict::ClippedAway;
        }
        const bool eyeInPlane = side <= ViewClipper::inPlane;
        const bool mayClose = eyeInPlane || (passed & bitOf(&portal)) != 0;
        return mayClose && closesRing(step, eyeInPlane) ? Verdict::ClippedAway : keepView(step);
    }

    Verdict clipDoorway(Step& step, const world::EnvCell* room) {
        const world::Portal& portal = *step.portal;
        const float side = portal.plane.distanceTo(m_clipper.origin());
        if (portal.polygon.empty() || side < ViewClipper::inPlane) {
            return portal.polygon.empty() ? Verdict::NoPolygon : Verdict::FacesAway;
        }
        m_clipper.start(outlineOf(step.parent));
        const world::Portal* const partner = unlikePartner(portal, room);
        const bool open = m_clipper.narrowTo(m_clipper.openingOf(portal)) &&
                          (partner == nullptr || m_clipper.narrowTo(m_clipper.openingOf(*partner))) &&
                          !closesRing(step, side <= ViewClipper::inPlane);
        return open ? keepView(step) : Verdict::ClippedAway;
    }

    Verdict keepView(Step& step) {
        if (step.parent != Step::none && m_clipper.view().data() == outlineOf(step.parent).data()) { // nothing was cut
            const Step& parent = m_sight.steps[step.parent];
            step.area = parent.area;
            step.firstPoint = parent.firstPoint;
            step.pointCount = parent.pointCount;
            return Verdict::Passed;
        }
        step.area = m_clipper.area();
        if (step.area == 0) {
            return Verdict::ClippedAway;
        }
        keepOutline(step, m_clipper.view());
        return Verdict::Passed;
    }

    void keepOutline(Step& step, std::span<const Vec2> outline) {
        step.firstPoint = static_cast<std::uint32_t>(m_sight.points.size());
        step.pointCount = static_cast<std::uint32_t>(outline.size());
        m_sight.points.insert(m_sight.points.end(), outline.begin(), outline.end());
    }

    /// Whether the cell behind a portal that is in view may be drawn.
    void judge(Step& step, const world::LandblockSnapshot& block, const world::EnvCell* neighbour,
               const world::Doorway* doorway) {
        if (step.verdict != Verdict::Passed || step.portal->leadsOutdoors()) {
            return;
        }
        if (neighbour == nullptr) {
            const bool damaged = std::ranges::any_of(block.problems, [&](const world::Problem& problem) {
                return problem.record == step.to().record() && problem.kind == world::Problem::Kind::Bad;
            });
            step.verdict = damaged ? Verdict::NeighbourNotLoaded : Verdict::NeighbourMissing;
        } else if (!(doorway != nullptr ? isListedBy(*doorway, step.to()) : m_listed[step.to().number()])) {
            m_sight.unlisted.push_back(step.to());
            step.verdict = m_options.useStoredList ? Verdict::NotListed : Verdict::Passed;
        }
    }

    static bool isListedBy(const world::Doorway& doorway, CellId cell) {
        return cell == doorway.portal.to || std::ranges::find(doorway.visible, cell) != doorway.visible.end();
    }

    void lookOut(Interior& interior, std::int32_t index) {
        const Step& step = m_sight.steps[index];
        if (step.drawn()) {
            addOnce(interior.exits, step.portal);
        }
        // What is seen through a building and out again is part of an outside view already.
        if (interior.building != nullptr) {
            return;
        }
        m_outsideViews.push_back(index);
        if (step.drawn()) {
            m_sight.outside = true;
            m_sight.outsideRect.extend(m_sight.outline(step));
        }
    }

    void findNearBuildings() {
        m_nearBuildings.clear();
        for (const world::SnapshotPtr& block : m_sight.world.landblocks()) {
            for (const world::Building& building : block->buildings) {
                const Vec3 eye = m_sight.eye.position.originIn(block->id);
                const Box& bounds = building.bounds;
                if (!building.doorways.empty() &&
                    glm::distance(eye, glm::clamp(eye, bounds.min, bounds.max)) <= m_options.doorwayRange &&
                    building.model->opensTo(building.frame.toLocal(eye))) {
                    m_nearBuildings.push_back({block.get(), &building, glm::distance(eye, building.frame.origin)});
                }
            }
        }
        std::ranges::sort(m_nearBuildings, {}, [](const NearBuilding& each) {
            return std::tuple(-each.distance, each.block->id, each.building);
        });
    }

    void lookIntoBuildings() {
        findNearBuildings();
        m_entrances.clear();
        for (const std::int32_t outsideView : m_outsideViews) {
            for (std::size_t building = 0; building < m_nearBuildings.size() && withinLimit(); ++building) {
                tryDoorways(building, outsideView);
            }
        }
        std::ranges::sort(m_entrances, {}, [](const auto& entry) { return std::pair(entry.first, entry.second.step); });
        for (auto entry = m_entrances.begin(); entry != m_entrances.end();) {
            const std::size_t building = entry->first;
            const NearBuilding& seen = m_nearBuildings[building];
            Interior interior{.block = seen.block, .building = seen.building, .distance = seen.distance};
            for (m_queue.clear(); entry != m_entrances.end() && entry->first == building; ++entry) {
                m_queue.push_back(entry->second);
                if (const Step& step = m_sight.steps[entry->second.step]; step.drawn()) {
                    addOnce(interior.doorways, step.portal);
                }
            }
            fill(interior);
            if (!interior.cells.empty()) {
                m_sight.buildings.push_back(std::move(interior));
            }
        }
    }

    void tryDoorways(std::size_t nearBuilding, std::int32_t outsideView) {
        const auto& [block, building, distance] = m_nearBuildings[nearBuilding];
        const Vec3 offset = landblockOffset(m_sight.eye.position.landblock(), block->id);
        m_clipper.measureFrom(block->id);
        for (std::size_t index = 0; index < building->doorways.size(); ++index) {
            const world::Doorway& doorway = building->doorways[index];
            if (outsideView != Step::none && !liesBeyond(doorway.portal, offset, *m_sight.steps[outsideView].portal)) {
                continue;
            }
            Step& step = m_sight.steps.emplace_back();
            describe(step, outsideView, building->landCell, index, doorway.portal);
            const world::EnvCell* const cell = block->cell(doorway.portal.to);
            step.verdict = clipDoorway(step, cell);
            judge(step, *block, cell, &doorway);
            // Behind each window, the doorways of a whole town that are not in view would swamp the tree.
            if (step.open()) {
                m_entrances.emplace_back(nearBuilding, View{cell, adoptLast(), &doorway, ~std::uint64_t{0}});
            } else if (outsideView == Step::none || step.area > 0) {
                adoptLast();
            } else {
                m_sight.steps.pop_back();
            }
        }
    }

    TracedSight m_sight;
    WalkOptions m_options;
    Views m_views = Views::Apart;
    bool m_joinedAny = false;
    bool m_closedRing = false;
    std::vector<Vec2> m_joined; ///< Room for an outline.
    ViewClipper m_clipper;
    std::uint64_t m_pass = 0;          ///< Counts Interiors, so that marks never need clearing.
    std::vector<CellMark> m_marks;     ///< By index in the landblock.
    std::vector<SeenPortal> m_portals; ///< Of the cells that this pass has surveyed.
    std::bitset<0x10000> m_listed;     ///< By cell number: the eye's cell, and what it lists.
    std::vector<View> m_queue;
    std::size_t m_nextView = 0;
    std::vector<std::int32_t> m_outsideViews; ///< Steps.
    std::vector<NearBuilding> m_nearBuildings;
    std::vector<std::pair<std::size_t, View>> m_entrances; ///< With the index of their near building.
};

PortalWalker::PortalWalker() : m_walk(std::make_unique<Walk>()) {}

PortalWalker::~PortalWalker() = default;

const Sight& PortalWalker::walk(const world::World& world, const Eye& eye, const WalkOptions& options) {
    const Sight& sight = m_walk->run(world, eye, options, Walk::Views::Joined);
    return m_walk->isDoubtful() ? trace(world, eye, options) : sight;
}

const TracedSight& PortalWalker::trace(const world::World& world, const Eye& eye, const WalkOptions& options) {
    return m_walk->run(world, eye, options, Walk::Views::Apart);
}

} // namespace ps::visibility
