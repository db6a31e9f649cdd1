#include "core/audit/repair/LandblockRepair.h"

#include "core/audit/checks/Advice.h"
#include "core/audit/repair/MendedRecords.h"
#include "core/audit/repair/RightLists.h"
#include "core/base/Format.h"
#include "core/dat/records/Cells.h"
#include "core/world/Assets.h"
#include "core/world/LandblockBuilder.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

namespace ps::audit {
namespace {

void reversePortal(world::Portal& portal) {
    portal.plane = {-portal.plane.normal, -portal.plane.d};
    std::ranges::reverse(portal.polygon);
}

/// "0x01020103, 0x01020104 and 7 others".
std::string someCellsText(const std::set<CellId>& cells) {
    constexpr std::ptrdiff_t named = 2;
    const std::ptrdiff_t others = std::ssize(cells) - named;
    return others > 0 ? fmt::format("{} and {}", fmt::join(cells.begin(), std::next(cells.begin(), named), ", "),
                                    counted(others, "other"))
                      : fmt::format("{}", fmt::join(cells, " and "));
}

/// A landblock that is being mended.
class Mender {
public:
    Mender(const dat::GameData& data, world::LandblockSnapshot block) : m_data(data), m_block(std::move(block)) {}

    const world::LandblockSnapshot& block() const { return m_block; }
    std::vector<Mend> takeMends() { return std::move(m_mends); }

    /// False if none of the findings could be mended. Lists wait until the portals that they follow from are right.
    bool mend(const Findings& findings, const std::function<bool()>& cancelled) {
        const std::size_t before = m_mends.size();
        for (const Finding& finding : findings) {
            mendField(finding);
        }
        if (m_mends.size() != before) {
            placeDoorways();
            return true;
        }
        for (const Finding& finding : findings) {
            if (finding.kind == FindingKind::SeenOutsideWrong) {
                mendSeenOutside(finding.cell);
            }
        }
        mendLists(findings, cancelled);
        return m_mends.size() != before;
    }

private:
    world::EnvCell& cellToMend(CellId id) { return m_block.cells[m_block.indexOf(*m_block.cell(id))]; }

    void note(FindingKind kind, CellId cell, std::optional<int> portal, std::string subject, std::string before,
              std::string after) {
        m_mends.push_back({kind, m_block.id, cell, portal, std::move(subject), std::move(before), std::move(after)});
    }

    /// Two buildings may stand in one land cell, so all that the finding says of the doorway is compared.
    template <class Visit>
    void forEachDoorwayOf(const Finding& finding, const Visit& visit) {
        const int index = finding.portal.value_or(-1);
        for (int i = 0; i < std::ssize(m_block.buildings); ++i) {
            world::Building& building = m_block.buildings[i];
            if (building.landCell == finding.cell && finding.item.value_or(i) == i && index >= 0 &&
                index < std::ssize(building.doorways)) {
                visit(building, building.doorways[index]);
            }
        }
    }

    void mendField(const Finding& finding) {
        const int index = finding.portal.value_or(0);
        switch (finding.kind) {
        case FindingKind::PortalSideWrong: mendSide(finding.cell, index); break;
        case FindingKind::PortalNotReciprocal:
            if (finding.cell.isIndoor()) {
                mendPartner(finding.cell, index, cellToMend(finding.cell).portals[index]);
            } else {
                forEachDoorwayOf(finding, [&](const world::Building&, world::Doorway& doorway) {
                    mendPartner(finding.cell, index, doorway.portal);
                });
            }
            break;
        case FindingKind::VisibleListDangling: unlist(CellId(finding.record.value)); break;
        case FindingKind::CellCountMismatch: mendCount(); break;
        default: break;
        }
    }

    void mendSide(CellId cell, int index) {
        if (!m_turned.emplace(cell, index).second) {
            return;
        }
        world::Portal& portal = cellToMend(cell).portals[index];
        const bool wasSet = portal.ownerOnStoredFront();
        portal.flags ^= dat::PortalPositiveSide;
        reversePortal(portal);
        note(FindingKind::PortalSideWrong, cell, index, fmt::format("Side flag of portal {}", index),
             wasSet ? "set" : "clear", wasSet ? "clear" : "set");
    }

    void mendPartner(CellId owner, int index, world::Portal& portal) {
        if (const auto partner = rightPartner(m_block, owner, index, portal)) {
            note(FindingKind::PortalNotReciprocal, owner, index,
                 fmt::format("Back index of {} {}", owner.isIndoor() ? "portal" : "doorway", index),
                 std::to_string(portal.partner), std::to_string(*partner));
            portal.partner = *partner;
        }
    }

    /// As loading does: a doorway faces its room's exit, and has that one's shape if the shell gives it none.
    void placeDoorways() {
        for (world::Building& building : m_block.buildings) {
            for (world::Doorway& doorway : building.doorways) {
                const world::Portal* const exit = partnerOf(m_block, doorway.portal);
                if (exit == nullptr || !exit->leadsOutdoors() || exit->polygon.empty()) {
                    continue;
                }
                if (doorway.portal.polygon.empty()) {
                    doorway.portal.polygon = exit->polygon;
                    doorway.portal.plane = exit->plane;
                }
                if (glm::dot(doorway.portal.plane.normal, exit->plane.normal) > 0) {
                    reversePortal(doorway.portal);
                }
            }
        }
    }

    void mendCount() {
        if (const auto count = rightCellCount(Inspection(m_block), m_data)) {
            note(FindingKind::CellCountMismatch, {}, {}, "Count of cells", std::to_string(m_block.declaredCells),
                 std::to_string(*count));
            m_block.declaredCells = *count;
        }
    }

    /// Never cleared, since a builder may want daylight in a dungeon.
    void mendSeenOutside(CellId cell) {
        if (!std::exchange(cellToMend(cell).seenOutside, true)) {
            note(FindingKind::SeenOutsideWrong, cell, {}, "Seen-outside flag", "clear", "set");
        }
    }

    static std::string listName(std::optional<int> doorway) {
        return doorway ? fmt::format("Visible list of doorway {}", *doorway) : "Visible list";
    }

    void unlist(CellId absent) {
        if (mayAwaitDownload(m_block, m_data, absent)) {
            return;
        }
        const auto takeOff = [&](std::vector<CellId>& list, CellId owner, std::optional<int> doorway) {
            const std::ptrdiff_t before = std::ssize(list);
            if (std::erase(list, absent) != 0) {
                note(FindingKind::VisibleListDangling, owner, doorway, listName(doorway), counted(before, "cell"),
                     fmt::format("{}, without {}", counted(std::ssize(list), "cell"), absent));
            }
        };
        for (world::EnvCell& cell : m_block.cells) {
            takeOff(cell.visible, cell.id, std::nullopt);
        }
        for (world::Building& building : m_block.buildings) {
            for (int i = 0; i < std::ssize(building.doorways); ++i) {
                takeOff(building.doorways[i].visible, building.landCell, i);
            }
        }
    }

    /// What is listed stays, since a builder may have had a reason for it.
    void extend(std::vector<CellId>& list, std::set<CellId> wanted, const Finding& finding) {
        std::ranges::for_each(list, [&wanted](CellId listed) { wanted.erase(listed); });
        if (wanted.empty()) {
            return;
        }
        const std::optional<int> doorway = finding.cell.isIndoor() ? std::nullopt : finding.portal;
        const std::ptrdiff_t before = std::ssize(list);
        const bool ascending = std::ranges::is_sorted(list);
        list.insert(list.end(), wanted.begin(), wanted.end());
        if (ascending) {
            std::ranges::sort(list);
        }
        note(finding.kind, finding.cell, doorway, listName(doorway), counted(before, "cell"),
             fmt::format("{}, with {}", counted(std::ssize(list), "cell"), someCellsText(wanted)));
    }

    void mendLists(const Findings& findings, const std::function<bool()>& cancelled) {
        std::optional<RightLists> made;
        const auto right = [&]() -> RightLists& { return made ? *made : made.emplace(m_block, cancelled); };
        for (const Finding& finding : findings) {
            if (finding.kind == FindingKind::DoorwayListMissing) {
                forEachDoorwayOf(finding, [&](const world::Building& building, world::Doorway& doorway) {
                    extend(doorway.visible, right().ofBuilding(building), finding);
                });
            } else if (finding.kind == FindingKind::VisibleListMissing && !cancelled()) {
                world::EnvCell& cell = cellToMend(finding.cell);
                const CellId hole(finding.record.value);
                if (std::ranges::count(cell.visible, hole) == 0) {
                    std::set<CellId> wanted = right().ofCell(cell);
                    wanted.insert(hole); // even if the search gave up before it
                    extend(cell.visible, std::move(wanted), finding);
                }
            }
        }
    }

    const dat::GameData& m_data;
    world::LandblockSnapshot m_block;
    std::vector<Mend> m_mends;
    std::set<std::pair<CellId, int>> m_turned; ///< The portals whose side flags have been changed.
};

} // namespace

RepairedLandblock repairLandblock(const world::Assets& assets, LandblockId id, const std::function<bool()>& cancelled) {
    const world::SnapshotPtr stored = world::readStoredContent(assets, id);
    BlockOutcome outcome = auditSnapshot(assets, *stored, cancelled);
    if (outcome.findings.empty()) {
        return {.outcome = std::move(outcome)};
    }
    // This ends, since lists only gain cells that exist and lose those that do not, and no other value is set twice.
    Mender mender(assets.data(), *stored);
    while (!cancelled() && mender.mend(outcome.findings, cancelled)) {
        outcome = auditSnapshot(assets, mender.block(), cancelled);
    }
    return {mender.takeMends(), mendedRecords(assets.data(), *stored, mender.block()), std::move(outcome)};
}

} // namespace ps::audit
