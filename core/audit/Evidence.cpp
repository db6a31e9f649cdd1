#include "core/audit/Evidence.h"

#include "core/audit/checks/Inspection.h"
#include "core/base/Format.h"
#include "core/visibility/Framing.h"
#include "core/world/Picking.h"

#include <algorithm>
#include <map>

namespace ps::audit {
namespace {

using Role = Evidence::Role;
using Shape = Evidence::Mark::Shape;

std::string_view titleOf(FindingKind kind) {
    using enum FindingKind;
    switch (kind) {
    case PortalTargetMissing: return "A portal to a cell that does not exist";
    case PortalNotReciprocal: return "A portal that is not answered";
    case PortalSideWrong: return "Wrong side flag";
    case PortalMisaligned: return "Openings that do not meet";
    case PortalPolygonMissing: return "A portal without a polygon";
    case VisibleListMissing: return "A hole: in view, but not listed";
    case VisibleListDangling: return "A listed cell that does not exist";
    case VisibleListUnchecked: return "A list that was not fully checked";
    case CellUnreachable: return "No way in";
    case CellsOverlap: return "Cells that share space";
    case CellCountMismatch: return "Wrong cell count";
    case EnvironmentMissing: return "A cell without walls";
    case SurfaceMissing: return "Faces without a surface";
    case RecordMissing: return "A missing record";
    case RecordUnreadable: return "A record that cannot be read";
    case DestinationCellMissing: return "A destination in a cell that does not exist";
    case DestinationWrongCell: return "A destination outside its cell";
    case DestinationNoFloor: return "A destination with no floor";
    case DestinationNoRoom: return "A destination with no room";
    case DoorwayListMissing: return "A hole behind a doorway";
    case BuildingMisaligned: return "A building that is off its rooms";
    case StaticOutsideCell: return "A static outside its cell";
    case SeenOutsideWrong: return "Wrong seen-outside flag";
    case SpawnCellMissing: return "An object in a cell that does not exist";
    case SpawnWrongCell: return "An object outside its cell";
    case SpawnFloating: return "An object in the air";
    case LinkBroken: return "A broken link";
    case WeenieMissing: return "An object of an unknown class";
    case ContentUnreadable: return "A row that cannot be read";
    case RouteUnreachable: return "Out of a player's reach";
    case RouteOneWay: return "A one-way drop";
    case RouteNoWayOut: return "No way out";
    case RouteLeavesWorld: break;
    }
    return "A way out of the world";
}

std::string cellNumberText(CellId cell) {
    return cell ? fmt::format("{:04X}", cell.number()) : "outdoors";
}

Vec3 lowestEdgeMiddle(const world::Portal& portal) {
    const float bottom = std::ranges::min(portal.polygon, {}, [](const Vec3& corner) { return corner.z; }).z;
    return {Vec2(portal.centre()), glm::mix(bottom, portal.centre().z, 0.3F)};
}

class EvidenceBuilder {
public:
    EvidenceBuilder(const Finding& finding, const world::LandblockSnapshot& block)
        : m_finding(finding),
          m_block(block),
          m_cell(block.cell(finding.cell)),
          m_building(namedBuilding()),
          m_portal(namedPortal()),
          m_evidence{.landblock = block.id, .title = std::string(titleOf(finding.kind)), .caption = finding.message} {}

    Evidence build() {
        markKind();
        if (m_evidence.subject.empty() && m_cell != nullptr) {
            markWholeCell(*m_cell, Role::Fault, cellNumberText(m_cell->id));
        } else if (m_evidence.subject.empty() && m_building != nullptr) {
            markBuilding(*m_building, "this building");
        } else if (m_evidence.subject.empty()) {
            markSpot(m_finding.focus, m_finding.record ? toString(m_finding.record) : "here");
        }
        return std::move(m_evidence);
    }

private:
    void markKind() {
        using enum FindingKind;
        switch (m_finding.kind) {
        case PortalTargetMissing: markDeadEnd(); break;
        case PortalNotReciprocal: markUnanswered(); break;
        case PortalSideWrong: markSides(); break;
        case PortalMisaligned:
        case BuildingMisaligned: markMisaligned(); break;
        case PortalPolygonMissing: markShapeless(); break;
        case VisibleListMissing:
        case DoorwayListMissing: markHole(); break;
        case VisibleListDangling:
            markList(fmt::format("lists {:04X}, which does not exist", m_finding.record.value & 0xFFFFU));
            break;
        case VisibleListUnchecked: markList("may see more than it lists"); break;
        case SeenOutsideWrong: markFlag(); break;
        case CellUnreachable: markGroup("is joined to nothing else"); break;
        case CellsOverlap: markOverlap(); break;
        case CellCountMismatch: markCount(); break;
        case EnvironmentMissing: markWaysInto(m_finding.cell, "has no walls"); break;
        case SurfaceMissing:
        case RecordMissing:
        case RecordUnreadable: markRecord(); break;
        case StaticOutsideCell: markStray(); break;
        case DestinationCellMissing:
        case DestinationWrongCell:
        case SpawnCellMissing:
        case SpawnWrongCell: markMisplaced(); break;
        case DestinationNoFloor:
        case SpawnFloating: markDrop(); break;
        case DestinationNoRoom:
        case LinkBroken:
        case WeenieMissing:
        case ContentUnreadable: markBody(); break;
        case RouteUnreachable: markCutOff("no way was found past here", "was not reached"); break;
        case RouteNoWayOut: markCutOff("no way out was found from here", "is cut off too"); break;
        case RouteOneWay: markPath("no way back was found from here"); break;
        case RouteLeavesWorld: markPath("leaves the world here"); break;
        }
    }

    // What the finding names.

    /// A land cell may hold several.
    const world::Building* namedBuilding() const {
        const world::Building* nearest = nullptr;
        const auto distanceTo = [&](const world::Building& building) {
            const int doorway = m_finding.portal.value_or(-1);
            const bool has = doorway >= 0 && doorway < std::ssize(building.doorways) &&
                             !building.doorways[doorway].portal.polygon.empty();
            return std::min(glm::distance(m_finding.focus, building.frame.origin),
                            glm::distance(m_finding.focus,
                                          has ? building.doorways[doorway].portal.centre() : building.frame.origin));
        };
        for (int index = 0; const world::Building& building : m_block.buildings) {
            if (index++ == m_finding.item && building.landCell == m_finding.cell) {
                return &building;
            }
            if (building.landCell == m_finding.cell && (!nearest || distanceTo(building) < distanceTo(*nearest))) {
                nearest = &building;
            }
        }
        return nearest;
    }

    const world::Portal* namedPortal() const {
        const int index = m_finding.portal.value_or(-1);
        if (m_cell != nullptr && index >= 0 && index < std::ssize(m_cell->portals)) {
            return &m_cell->portals[index];
        }
        const bool doorway = m_building != nullptr && index >= 0 && index < std::ssize(m_building->doorways);
        return doorway ? &m_building->doorways[index].portal : nullptr;
    }

    bool hasOpening() const { return m_portal != nullptr && !m_portal->polygon.empty(); }

    std::string portalText() const {
        return m_cell != nullptr
                   ? fmt::format("portal {} of {}", m_finding.portal.value_or(0), cellNumberText(m_cell->id))
                   : fmt::format("doorway {}", m_finding.portal.value_or(0));
    }

    std::string partnerText() const {
        return m_portal->to ? fmt::format("portal {} of {}", m_portal->partner, cellNumberText(m_portal->to))
                            : "the building's doorway";
    }

    /// The other side of the named portal, if that has a shape. For a way outdoors it is a building's doorway.
    const world::Portal* partner() const {
        const world::Portal* found = m_portal != nullptr ? partnerOf(m_block, *m_portal) : nullptr;
        for (const world::Building& building : m_block.buildings) {
            for (const world::Doorway& doorway : building.doorways) {
                if (!found && m_cell && doorway.portal.to == m_cell->id && doorway.portal.partner == m_finding.portal) {
                    found = &doorway.portal;
                }
            }
        }
        return found != nullptr && !found->polygon.empty() ? found : nullptr;
    }

    std::vector<const world::Portal*> waysInto(CellId target) const {
        std::vector<const world::Portal*> ways;
        const auto note = [&](const world::Portal& portal) {
            if (target && portal.to == target && !portal.polygon.empty()) {
                ways.push_back(&portal);
            }
        };
        for (const world::EnvCell& cell : m_block.cells) {
            std::ranges::for_each(cell.portals, note);
        }
        for (const world::Building& building : m_block.buildings) {
            std::ranges::for_each(building.doorways, note, &world::Doorway::portal);
        }
        return ways;
    }

    // Shapes.

    void add(Shape shape, Role role, std::vector<Vec3> points) {
        m_evidence.marks.push_back({shape, role, std::move(points)});
    }

    void label(Role role, const Vec3& point, std::string text) {
        if (!text.empty()) {
            m_evidence.labels.push_back({role, point, std::move(text)});
        }
    }

    void frame(std::span<const Vec3> points) {
        m_evidence.subject.insert(m_evidence.subject.end(), points.begin(), points.end());
    }

    void markPortal(const world::Portal& portal, Shape shape, Role role, std::string text) {
        add(shape, role, portal.polygon);
        label(role, portal.centre(), std::move(text));
    }

    void framePortal(const world::Portal& portal) {
        frame(portal.polygon);
        m_evidence.front = portal.plane.normal;
    }

    std::vector<Vec3> markBox(const Box& box, const Frame& boxFrame, Role role) {
        std::vector<Vec3> corners;
        visibility::addCorners(corners, box, boxFrame);
        std::vector<Vec3> edges;
        for (std::size_t i = 0; i < corners.size(); ++i) {
            for (const std::size_t axis : {1U, 2U, 4U}) {
                if ((i & axis) == 0) {
                    edges.insert(edges.end(), {corners[i], corners[i | axis]});
                }
            }
        }
        add(Shape::Lines, role, std::move(edges));
        return corners;
    }

    std::vector<Vec3> markCell(const world::EnvCell& cell, Role role, std::string text = {}) {
        label(role, cell.bounds.centre(), std::move(text));
        return markBox(cell.shape->placeholder ? cell.shell->bounds : cell.shape->bounds.grownBy(-0.04F), cell.frame,
                       role);
    }

    void markWholeCell(const world::EnvCell& cell, Role role, std::string text = {}) {
        frame(markCell(cell, role, std::move(text)));
        m_evidence.wholeCells = true;
    }

    /// The first few of them, since more could not be told apart.
    std::vector<const world::EnvCell*> cellsOf(std::span<const CellId> ids) const {
        constexpr std::size_t mostCells = 40;
        std::vector<const world::EnvCell*> cells;
        for (const CellId id : ids) {
            if (const world::EnvCell* const cell = m_block.cell(id);
                cell && cell != m_cell && cells.size() < mostCells) {
                cells.push_back(cell);
            }
        }
        return cells;
    }

    void markSpot(const Vec3& point, std::string text) {
        std::vector<Vec3> cross;
        for (const Vec3& arm : {Vec3(0.4F, 0, 0), Vec3(0, 0.4F, 0), Vec3(0, 0, 0.4F)}) {
            cross.insert(cross.end(), {point - arm, point + arm});
        }
        frame(std::array{point + Vec3(0, 0, 0.1F), point + Vec3(0, 0, 1)});
        add(Shape::Lines, Role::Fault, std::move(cross));
        label(Role::Fault, point, std::move(text));
    }

    void markStatic(const world::Static& object, std::string text) {
        const Box& bounds = object.model->bounds;
        if (bounds.empty()) {
            markSpot(object.frame.origin, std::move(text));
            return;
        }
        frame(markBox(Box{bounds.min * object.scale, bounds.max * object.scale}.grownBy(0.03F), object.frame,
                      Role::Fault));
        label(Role::Fault, object.bounds.centre(), std::move(text));
    }

    void markBuilding(const world::Building& building, std::string text) {
        frame(markBox(building.model->bounds, building.frame, Role::Fault));
        label(Role::Fault, building.bounds.centre(), std::move(text));
    }

    // Portals.

    void markDeadEnd() {
        if (hasOpening()) {
            markPortal(*m_portal, Shape::Crossed, Role::Fault,
                       fmt::format("{} leads to {}: no such cell", portalText(), cellNumberText(m_portal->to)));
            framePortal(*m_portal);
        }
    }

    void markUnanswered() {
        if (!hasOpening()) {
            return;
        }
        markPortal(*m_portal, Shape::Outline, Role::Fault, fmt::format("{} names {}", portalText(), partnerText()));
        framePortal(*m_portal);
        if (const world::Portal* const named = partner();
            named && glm::distance(named->centre(), m_portal->centre()) > 0.05F) {
            markPortal(*named, Shape::Outline, Role::Context,
                       fmt::format("{} is here, and leads to {}", partnerText(), cellNumberText(named->to)));
            add(Shape::Arrow, Role::Fault, {m_portal->centre(), named->centre()});
        }
        const world::EnvCell* const next = m_block.cell(m_portal->to);
        for (std::size_t index = 0; next != nullptr && index < next->portals.size(); ++index) {
            const world::Portal& back = next->portals[index];
            if (back.to == (m_cell != nullptr ? m_cell->id : CellId()) && !back.polygon.empty() &&
                glm::distance(back.centre(), m_portal->centre()) < 1) {
                label(Role::Counterpart, lowestEdgeMiddle(back), fmt::format("the way back here is portal {}", index));
            }
        }
    }

    void markSides() {
        if (!hasOpening()) {
            return;
        }
        const Vec3 foot = lowestEdgeMiddle(*m_portal);
        const Vec3 claimed = m_portal->plane.normal * 1.5F;
        markPortal(*m_portal, Shape::Crossed, Role::Fault, portalText());
        add(Shape::Arrow, Role::Fault, {foot, foot + claimed});
        label(Role::Fault, foot + claimed, "the flag puts the cell beyond it");
        add(Shape::Arrow, Role::Counterpart, {foot, foot - claimed});
        label(Role::Counterpart, foot - claimed, "the cell is on this side");
        framePortal(*m_portal);
        m_evidence.front = -m_evidence.front;
    }

    void markMisaligned() {
        if (!hasOpening()) {
            return;
        }
        markPortal(*m_portal, Shape::Outline, Role::Fault, portalText());
        framePortal(*m_portal);
        if (const world::Portal* const other = partner()) {
            const float apart = glm::distance(m_portal->centre(), other->centre());
            markPortal(*other, Shape::Outline, Role::Counterpart, partnerText());
            add(Shape::Arrow, Role::Context, {m_portal->centre(), other->centre()});
            if (apart < 6) { // or neither would be more than a speck
                frame(other->polygon);
            }
        }
    }

    void markShapeless() {
        if (const world::Portal* const other = partner()) {
            markPortal(*other, Shape::Crossed, Role::Fault, portalText() + " should be here");
            framePortal(*other);
            m_evidence.front = -m_evidence.front;
        }
    }

    void markWaysInto(CellId target, std::string_view fault) {
        for (const world::Portal* const way : waysInto(target)) {
            const bool first = m_evidence.subject.empty();
            markPortal(*way, Shape::Crossed, Role::Fault,
                       first ? fmt::format("{}, behind this, {}", cellNumberText(target), fault) : "");
            if (first) {
                framePortal(*way);
            }
        }
    }

    // Lists and cells.

    void markHole() {
        const CellId unlisted = m_finding.related.empty() ? CellId(m_finding.record.value) : m_finding.related.front();
        const std::vector<const world::Portal*> ways = waysInto(unlisted);
        if (ways.empty()) {
            return;
        }
        const world::Portal& way = *std::ranges::min(ways, {}, [&](const world::Portal* each) {
            return glm::distance(each->centre(), m_finding.focus) +
                   10 * std::abs(each->plane.distanceTo(m_finding.focus));
        });
        markPortal(way, Shape::Crossed, Role::Fault,
                   fmt::format("{} is not on the list of {}", cellNumberText(unlisted),
                               hasOpening() ? portalText() : cellNumberText(m_finding.cell)));
        framePortal(way);
        if (hasOpening()) {
            markPortal(*m_portal, Shape::Outline, Role::Context, {});
        }
    }

    void markList(std::string_view fault) {
        if (m_cell != nullptr) {
            markWholeCell(*m_cell, Role::Fault, fmt::format("{} {}", cellNumberText(m_cell->id), fault));
        } else if (m_building != nullptr) {
            markBuilding(*m_building, fmt::format("a doorway {}", fault));
        }
    }

    void markGroup(std::string_view fault) {
        markList(fault);
        for (const world::EnvCell* const cell : cellsOf(m_finding.related)) {
            markWholeCell(*cell, Role::Fault);
        }
    }

    void markFlag() {
        if (m_cell == nullptr || m_cell->seenOutside) {
            markGroup("has the flag");
            return;
        }
        for (const world::EnvCell& cell : m_block.cells) {
            for (const world::Portal& exit : cell.portals) {
                if (exit.leadsOutdoors() && !exit.polygon.empty() && m_evidence.subject.empty() &&
                    std::abs(exit.plane.distanceTo(m_finding.focus)) < 0.05F &&
                    cell.bounds.grownBy(0.05F).contains(m_finding.focus)) {
                    markPortal(exit, Shape::Crossed, Role::Fault, "no landscape is drawn here");
                    framePortal(exit);
                }
            }
        }
    }

    void markOverlap() {
        if (m_cell == nullptr) {
            return;
        }
        markWholeCell(*m_cell, Role::Fault, cellNumberText(m_cell->id));
        for (const world::EnvCell* const other : cellsOf(m_finding.related)) {
            markWholeCell(*other, Role::Counterpart, cellNumberText(other->id));
        }
        markSpot(m_finding.focus, "in both");
    }

    void markCount() {
        std::vector<CellId> uncounted;
        for (const world::EnvCell& cell : m_block.cells) {
            if (!isCounted(m_block, cell.id)) {
                uncounted.push_back(cell.id);
            }
        }
        for (const world::EnvCell* const cell : cellsOf(uncounted)) {
            markWholeCell(*cell, Role::Fault,
                          m_evidence.labels.empty() ? cellNumberText(cell->id) + " is the first beyond the count" : "");
        }
        if (uncounted.empty() && !m_block.cells.empty()) {
            markWholeCell(m_block.cells.back(), Role::Fault,
                          fmt::format("{} is the last cell; the count runs to {:04X}",
                                      cellNumberText(m_block.cells.back().id),
                                      CellId::firstIndoor + m_block.declaredCells - 1));
        }
    }

    // Records.

    bool isMadeWithRecord(const world::MeshBatch& batch) const {
        return m_finding.record &&
               (batch.material.surface == m_finding.record || batch.material.image.texture == m_finding.record);
    }

    /// The borders of the cell's faces that need the record. The largest of them is the subject.
    bool markFaces() {
        const world::Mesh& shell = *m_cell->shell;
        using Corner = std::array<float, 3>;
        std::map<std::pair<Corner, Corner>, Vec3> borders; // with the normal of the face
        std::array<Vec3, 3> largest{};
        Vec3 largestNormal(0);
        for (const world::MeshBatch& batch : shell.batches) {
            for (std::uint32_t at = batch.firstIndex;
                 at < batch.firstIndex + batch.indexCount && isMadeWithRecord(batch); at += 3) {
                std::array<Vec3, 3> corners{};
                std::ranges::transform(
                    std::span(shell.indices).subspan(at, 3), corners.begin(),
                    [&](std::uint32_t index) { return m_cell->frame.toParent(shell.vertices[index].position); });
                const Vec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
                for (std::size_t i = 0; i < 3; ++i) {
                    const Vec3& next = corners[(i + 1) % 3];
                    const Corner from{corners[i].x, corners[i].y, corners[i].z};
                    const Corner to{next.x, next.y, next.z};
                    const auto [edge, added] = borders.try_emplace({std::min(from, to), std::max(from, to)}, normal);
                    if (!added &&
                        glm::dot(edge->second, normal) > 0.99F * glm::length(edge->second) * glm::length(normal)) {
                        borders.erase(edge);
                    }
                }
                if (glm::length(normal) > glm::length(largestNormal)) {
                    largest = corners;
                    largestNormal = normal;
                }
            }
        }
        if (largestNormal == Vec3(0)) {
            return false;
        }
        std::vector<Vec3> edges;
        for (const auto& [ends, normal] : borders) {
            edges.insert(edges.end(), {Vec3(ends.first[0], ends.first[1], ends.first[2]),
                                       Vec3(ends.second[0], ends.second[1], ends.second[2])});
        }
        add(Shape::Lines, Role::Fault, std::move(edges));
        frame(largest);
        m_evidence.front = glm::normalize(largestNormal);
        label(Role::Fault, (largest[0] + largest[1] + largest[2]) / 3.0F, fmt::format("needs {}", m_finding.record));
        return true;
    }

    bool needsRecord(const world::Model& model) const {
        return std::ranges::count(model.problems, m_finding.record, &world::Problem::record) != 0 ||
               std::ranges::any_of(model.parts, [this](const world::Part& part) {
                   const world::DetailLevel* const level = part.shape->levelAt(0);
                   return level && std::ranges::any_of(level->mesh->batches,
                                                       std::bind_front(&EvidenceBuilder::isMadeWithRecord, this));
               });
    }

    template <class Accept>
    const world::Static* nearestStatic(const Accept& accept) const {
        const world::Static* nearest = nullptr;
        const auto distanceTo = [&](const world::Static& object) {
            return std::min(glm::distance(object.frame.origin, m_finding.focus),
                            glm::distance(object.bounds.centre(), m_finding.focus));
        };
        for (const world::Static& object : m_block.statics) {
            nearest = accept(object) && (!nearest || distanceTo(object) < distanceTo(*nearest)) ? &object : nearest;
        }
        return nearest;
    }

    void markRecord() {
        if (m_finding.guid || m_finding.weenie) {
            markBody();
            return;
        }
        if (m_cell != nullptr && markFaces()) {
            return;
        }
        const std::string need = fmt::format("needs {}", m_finding.record);
        const auto building = std::ranges::find_if(
            m_block.buildings, [this](const world::Building& each) { return needsRecord(*each.model); });
        if (const world::Static* const object = nearestStatic([this](const world::Static& each) {
                return (m_cell == nullptr || each.owner == m_cell->id) && needsRecord(*each.model);
            })) {
            markStatic(*object, need);
        } else if (building != m_block.buildings.end()) {
            markBuilding(*building, need);
        } else if (m_cell == nullptr || m_cell->shape->placeholder) {
            markWaysInto(m_finding.cell, "cannot be read");
        }
    }

    void markStray() {
        if (const world::Static* const object =
                nearestStatic([this](const world::Static& each) { return each.owner == m_finding.cell; })) {
            markStatic(*object, fmt::format("static {}", object->model->id));
            markOwner(object->bounds.centre(), "it belongs to");
        }
    }

    // Places.

    void markOwner(const Vec3& stray, std::string_view relation) {
        if (m_cell != nullptr) {
            markWholeCell(*m_cell, Role::Counterpart, fmt::format("{} {}", relation, cellNumberText(m_cell->id)));
            add(Shape::Arrow, Role::Context, {stray, m_cell->bounds.centre()});
        }
    }

    /// A player's outline, with its feet at the focus.
    void markBody() {
        constexpr Box body{{-0.4F, -0.4F, 0.02F}, {0.4F, 0.4F, 1.8F}};
        frame(markBox(body, {m_finding.focus}, Role::Fault));
        label(Role::Fault, m_finding.focus + body.centre(), m_finding.guid ? toString(m_finding.guid) : "the location");
        if (m_finding.path.size() > 1) {
            add(Shape::Arrow, Role::Context, m_finding.path);
        }
    }

    void markMisplaced() {
        markBody();
        const Vec3 middle = m_finding.focus + Vec3(0, 0, 0.5F);
        markOwner(middle, "it names");
        if (const world::EnvCell* const holder = m_block.cellAt(middle); holder != nullptr && holder != m_cell) {
            markCell(*holder, Role::Context);
            m_evidence.labels.front().text += " lies in " + cellNumberText(holder->id);
        }
    }

    void markDrop() {
        constexpr float deepest = 10'000;
        markBody();
        const Vec3& feet = m_finding.focus;
        const auto floor = world::floorUnder(m_block, feet, deepest, m_finding.cell.isOutdoor());
        const Vec3 end(Vec2(feet), floor.value_or(feet.z - 3));
        add(Shape::Arrow, floor ? Role::Counterpart : Role::Fault, {feet, end});
        label(floor ? Role::Counterpart : Role::Fault, glm::mix(feet, end, 0.5F),
              floor ? fmt::format("{:.1f} m to the floor", feet.z - *floor) : "no floor below");
        frame(std::array{Vec3(Vec2(feet), std::max(end.z + 0.1F, feet.z - 4))});
    }

    void markPath(std::string fault) {
        constexpr float framedWithin = 8; // metres of its end
        markSpot(m_finding.focus, std::move(fault));
        std::vector<Vec3> way = m_finding.path;
        for (Vec3& point : way) {
            point.z += 0.15F; // off the floor
            if (glm::distance(point, m_finding.focus) < framedWithin) {
                m_evidence.subject.push_back(point);
            }
        }
        if (way.size() > 1) {
            add(Shape::Arrow, Role::Counterpart, std::move(way));
        }
    }

    /// The finding's own cell is where the path ends; the related ones are those that are cut off.
    void markCutOff(std::string spot, std::string_view fault) {
        markPath(std::move(spot));
        const std::vector<const world::EnvCell*> cells = cellsOf(m_finding.related);
        const auto nearest = std::ranges::min_element(cells, {}, [this](const world::EnvCell* cell) {
            return glm::distance(cell->bounds.centre(), m_finding.focus);
        });
        if (nearest != cells.end()) {
            markCell(**nearest, Role::Context, fmt::format("{} {}", cellNumberText((*nearest)->id), fault));
        }
    }

    const Finding& m_finding;
    const world::LandblockSnapshot& m_block;
    const world::EnvCell* m_cell; ///< Each of these may be null.
    const world::Building* m_building;
    const world::Portal* m_portal;
    Evidence m_evidence;
};

} // namespace

Evidence evidenceOf(const Finding& finding, const world::LandblockSnapshot& block) {
    return EvidenceBuilder(finding, block).build();
}

} // namespace ps::audit
