#include "core/base/Plausible.h"
#include "core/world/assets/Records.h"
#include "core/world/build/Stages.h"

#include <cmath>

namespace ps::world {
namespace {

void turnPortalRound(Portal& portal) {
    portal.plane = {-portal.plane.normal, -portal.plane.d};
    std::ranges::reverse(portal.polygon);
}

void placePortal(Portal& portal, const PortalPolygon& outline, const Frame& frame, const Vec3& scale = Vec3(1)) {
    portal.polygon.reserve(outline.vertices.size());
    for (const Vec3& vertex : outline.vertices) {
        portal.polygon.push_back(frame.toParent(vertex * scale));
    }
    const Vec3 normal = glm::normalize(frame.directionToParent(outline.plane.normal / scale));
    portal.plane = {normal, -glm::dot(normal, portal.centre())};
    if (!portal.ownerOnStoredFront()) {
        turnPortalRound(portal);
    }
}

std::vector<CellId> cellsNumbered(LandblockId block, const std::vector<std::uint16_t>& numbers) {
    std::vector<CellId> cells(numbers.size());
    std::ranges::transform(numbers, cells.begin(), [&](std::uint16_t number) { return CellId(block, number); });
    return cells;
}

/// A stored 0 would read as "outdoors" in landblock 0x0000, so it becomes another number that no EnvCell has.
CellId portalTarget(LandblockId block, std::uint16_t number) {
    return {block, std::max<std::uint16_t>(number, block.key() == 0 ? 0xFF : 0)};
}

EnvCell envCellOf(const Assets& assets, const dat::EnvCell& record, const Frame& frame) {
    const LandblockId block = record.cell().landblock();
    EnvCell cell{.id = record.cell(),
                 .frame = frame,
                 .shape = assets.cellShape(record.environment, record.structure),
                 .shell = assets.mesh(record.environment, record.structure, record.surfaces),
                 .surfaces = record.surfaces,
                 .visible = cellsNumbered(block, record.visibleCells),
                 .restriction = record.restriction,
                 .seenOutside = record.seenOutside()};
    cell.bounds = frame.toParent(cell.shape->placeholder ? cell.shell->bounds : cell.shape->bounds);
    cell.portals.reserve(record.portals.size());
    for (const dat::CellPortal& stored : record.portals) {
        Portal& portal =
            cell.portals.emplace_back(Portal{stored.leadsOutdoors() ? CellId() : portalTarget(block, stored.otherCell),
                                             stored.otherPortal, stored.flags, stored.polygon});
        if (const PortalPolygon* const outline = cell.shape->polygon(stored.polygon)) {
            placePortal(portal, *outline, frame);
        }
    }
    return cell;
}

void addCell(LandblockSnapshot& draft, const Assets& assets, const dat::Entry& entry, dat::EnvCell& record) {
    const CellId id(entry.id.value);
    try {
        assets.data().readInto(entry, record);
    } catch (const Error& error) {
        draft.problems.push_back({Problem::Kind::Bad, entry.id, error.what(), id});
        return;
    }
    const auto frame = usableFrame(record.frame);
    if (!frame || record.id != entry.id) {
        const char* const fault = frame ? "holds another cell's id" : "has no usable position";
        mergeProblems(draft.problems, {badRecord(dat::EnvCell::type, entry.id, fault)}, id);
        return;
    }
    draft.cells.push_back(envCellOf(assets, record, *frame));
    mergeProblems(draft.problems, draft.cells.back().shell->problems, id);
    for (const dat::StaticObject& object : record.statics) {
        addStoredStatic(draft, assets, object, id);
    }
}

/// All that the file holds, since the game does not load by the LandBlockInfo's count.
std::vector<dat::Entry> cellEntries(LandblockSnapshot& draft, const dat::GameData& data) {
    try {
        auto entries = data.entries(dat::FileKind::Cell, {CellId(draft.id, CellId::firstIndoor).record(),
                                                          CellId(draft.id, CellId::lastIndoor).record()});
        std::erase_if(entries, [](const dat::Entry& entry) { return entry.size == 0; });
        return entries;
    } catch (const Error& error) {
        draft.problems.push_back({Problem::Kind::Bad, draft.id.infoRecord(), error.what()});
        return {};
    }
}

void noteMissingCells(LandblockSnapshot& draft, const std::vector<dat::Entry>& entries) {
    constexpr int mostNamed = 100;
    int missing = 0;
    for (int i = 0; i < draft.declaredCells; ++i) {
        const CellId id(draft.id, static_cast<std::uint16_t>(CellId::firstIndoor + i));
        if (!std::ranges::binary_search(entries, id.record(), {}, &dat::Entry::id) && ++missing <= mostNamed) {
            mergeProblems(draft.problems, {missingRecord(dat::EnvCell::type, id.record())}, id);
        }
    }
    if (missing > mostNamed) {
        draft.problems.push_back({Problem::Kind::Missing, draft.id.infoRecord(),
                                  fmt::format("{} more EnvCells of {} are missing", missing - mostNamed, draft.id)});
    }
}

/// The opening in the shell, or failing that the cell's own portal seen from behind.
void placeDoorway(Portal& doorway, int index, const Building& building, const LandblockSnapshot& draft) {
    const EnvCell* const cell = draft.cell(doorway.to);
    const bool partnered = cell != nullptr && doorway.partner >= 0 && doorway.partner < std::ssize(cell->portals) &&
                           cell->portals[doorway.partner].leadsOutdoors();
    const Portal* const exit = partnered ? &cell->portals[doorway.partner] : nullptr;
    for (const Part& part : building.model->parts) {
        const auto opening = std::ranges::find(part.shape->openings, index, &ShellOpening::portal);
        if (doorway.polygon.empty() && opening != part.shape->openings.end()) {
            doorway.polygonId = opening->polygon.id;
            placePortal(doorway, opening->polygon, building.frame.toParent(part.frame), part.scale);
        }
    }
    if (exit == nullptr || exit->polygon.empty()) {
        return;
    }
    if (doorway.polygon.empty()) {
        doorway.polygon = exit->polygon;
        doorway.plane = exit->plane;
    }
    if (glm::dot(doorway.plane.normal, exit->plane.normal) > 0) {
        turnPortalRound(doorway);
    }
}

} // namespace

std::optional<Frame> usableFrame(Frame frame) {
    const float length = glm::length(frame.orientation);
    if (!isFinite(frame) || length < 0.01F || !isPlausible(frame.origin)) {
        return std::nullopt;
    }
    if (std::abs(length - 1) > 1e-5F) {
        frame.orientation /= length;
    }
    return frame;
}

bool addCells(LandblockSnapshot& draft, const Assets& assets, const LandblockBuilder::Cancelled& cancelled) {
    const std::vector<dat::Entry> entries = cellEntries(draft, assets.data());
    draft.cells.reserve(entries.size());
    dat::EnvCell record;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        if (i % 64 == 0 && cancelled && cancelled()) {
            return false;
        }
        addCell(draft, assets, entries[i], record);
    }
    noteMissingCells(draft, entries);

    std::vector<Box> boxes(draft.cells.size());
    std::ranges::transform(draft.cells, boxes.begin(), &EnvCell::bounds);
    draft.cellTree = BoxTree(boxes);
    return true;
}

void addBuildings(LandblockSnapshot& draft, const Assets& assets, const dat::LandBlockInfo& info) {
    for (const dat::Building& stored : info.buildings) {
        const auto frame = usableFrame(stored.frame);
        if (!frame) {
            mergeProblems(draft.problems, {badRecord(info.type, info.id, "has a building with no usable position")});
            continue;
        }
        Building building{.model = assets.model(stored.model, MeshUse::Architecture),
                          .frame = *frame,
                          .landCell = landCellAt(draft.id, frame->origin)};
        building.bounds = frame->toParent(building.model->bounds);
        mergeProblems(draft.problems, building.model->problems);
        for (const dat::BuildingPortal& portal : stored.portals) {
            Doorway doorway{{portalTarget(draft.id, portal.otherCell), portal.otherPortal, portal.flags},
                            cellsNumbered(draft.id, portal.visibleCells)};
            placeDoorway(doorway.portal, static_cast<int>(building.doorways.size()), building, draft);
            for (const Vec3& corner : doorway.portal.polygon) {
                building.bounds.extend(corner);
            }
            building.doorways.push_back(std::move(doorway));
        }
        draft.landCells[building.landCell.number() - 1].buildings.push_back(
            static_cast<std::uint32_t>(draft.buildings.size()));
        draft.buildings.push_back(std::move(building));
    }
}

} // namespace ps::world
