#include "core/demo/kit/Noise.h"
#include "tests/bench/world/Landblocks.h"
#include "tests/support/RoomKit.h"

#include <set>

namespace ps::bench {
namespace {

constexpr int dungeonCount = 1720;

/// 14 by 15 rooms with no wall among them, north of the maze's first column.
void addCavern(std::vector<std::string>& plan) {
    plan.back().front() = '#';
    plan.insert(plan.end(), 15, std::string(14, '#'));
}

/// Retail's lists reach well beyond what can be seen, so the nearest cells are added, to 77 on average.
void lengthenLists(demo::SiteRecords& dungeon, demo::Dice& dice) {
    for (dat::EnvCell& cell : dungeon.cells) {
        const auto wanted = static_cast<std::size_t>(dice.between(36, 106));
        std::set listed(cell.visibleCells.begin(), cell.visibleCells.end());
        std::vector nearest{cell.cell().number()};
        for (std::size_t next = 0; next < nearest.size() && listed.size() < wanted; ++next) {
            for (const dat::CellPortal& portal : dungeon.cells[nearest[next] - CellId::firstIndoor].portals) {
                if (std::ranges::find(nearest, portal.otherCell) == nearest.end()) {
                    nearest.push_back(portal.otherCell);
                    listed.insert(portal.otherCell);
                }
            }
        }
        cell.visibleCells.assign(listed.begin(), listed.end());
    }
}

void flagEveryFifthPairInexact(demo::SiteRecords& dungeon) {
    for (dat::EnvCell& cell : dungeon.cells) {
        for (dat::CellPortal& portal : cell.portals) {
            if ((cell.cell().number() + portal.otherCell) % 5 == 0) {
                portal.flags &= static_cast<std::uint16_t>(~dat::PortalExactMatch);
            }
        }
    }
}

std::vector<demo::SiteRecords> makePlans(demo::RecordFactory& factory, const Art& art) {
    constexpr std::array<std::size_t, 12> sides{22, 6, 8, 10, 11, 12, 13, 13, 14, 15, 17, 18};
    demo::Dice dice(2);
    std::vector<demo::SiteRecords> plans;
    for (const std::size_t side : sides) {
        std::vector<std::string> plan = test::mazePlan(side);
        if (plans.empty()) {
            addCavern(plan);
        }
        test::RoomKit kit(factory, {art.materials[0], art.materials[1], art.materials[2], 2.5F});
        demo::SiteRecords& records = plans.emplace_back(kit.rooms({1, 1}, plan).records());
        lengthenLists(records, dice);
        flagEveryFifthPairInexact(records);
    }
    return plans;
}

/// In the corners, out of the way. A sixth of them are torches.
void furnish(dat::EnvCell& cell, const Art& art, std::span<const DataId> props, demo::Dice& dice) {
    for (const Vec3& corner : {Vec3(-4, -4, 0), Vec3(4, -4, 0), Vec3(4, 4, 0), Vec3(-4, 4, 0)}) {
        if (dice.below(3) == 0) {
            const DataId model = dice.below(6) == 0 ? art.torch : props[dice.below(static_cast<int>(props.size()))];
            cell.statics.push_back({model, {cell.frame.toParent(corner)}});
        }
    }
}

void addDungeon(demo::RecordFactory& factory, const Art& art, LandblockId block, demo::SiteRecords plan, int seed) {
    constexpr int themes = 4;
    constexpr int propKinds = 40;
    constexpr std::size_t cellsOfTheme = 30;
    demo::Dice dice(seed);
    const auto materials =
        std::span(art.materials).subspan(dice.below(static_cast<int>(art.materials.size()) - 3 * themes));
    const auto props =
        std::span(art.props).subspan(dice.below(static_cast<int>(art.props.size()) - propKinds), propKinds);

    plan.info.id = block.infoRecord();
    for (std::size_t index = 0; dat::EnvCell & cell : plan.cells) {
        const std::size_t theme = index++ / cellsOfTheme % themes;
        cell.id = CellId(block, cell.cell().number()).record();
        for (DataId& surface : cell.surfaces) {
            const std::size_t role = surface.value - art.materials.front().surface.value;
            surface = role < 3 ? materials[3 * theme + role].surface : surface;
        }
        furnish(cell, art, props, dice);
    }
    plan.addTo(factory);
}

} // namespace

void addDungeons(demo::RecordFactory& factory, const Art& art) {
    constexpr int blocksInRow = 255;
    constexpr int placeOfLargest = 4 * blocksInRow + 0x8C;
    const std::vector<demo::SiteRecords> plans = makePlans(factory, art);
    for (int place = 1; place <= dungeonCount; ++place) {
        const LandblockId block(static_cast<std::uint8_t>(place % blocksInRow),
                                static_cast<std::uint8_t>(place / blocksInRow));
        addDungeon(factory, art, block, plans[std::abs(place - placeOfLargest) % plans.size()], place);
    }
}

} // namespace ps::bench
