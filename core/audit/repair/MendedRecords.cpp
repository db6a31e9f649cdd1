#include "core/audit/repair/MendedRecords.h"

#include "core/base/Archive.h"
#include "core/dat/GameData.h"
#include "core/dat/records/Cells.h"
#include "core/world/build/Stages.h"

#include <algorithm>

namespace ps::audit {
namespace {

std::vector<std::uint16_t> numbersOfCells(const std::vector<CellId>& cells) {
    std::vector<std::uint16_t> numbers(cells.size());
    std::ranges::transform(cells, numbers.begin(), &CellId::number);
    return numbers;
}

bool portalsAgree(const world::Portal& one, const world::Portal& other) {
    return one.flags == other.flags && one.partner == other.partner;
}

bool buildingsAgree(const world::Building& one, const world::Building& other) {
    return std::ranges::equal(one.doorways, other.doorways, [](const world::Doorway& a, const world::Doorway& b) {
        return portalsAgree(a.portal, b.portal) && a.visible == b.visible;
    });
}

Bytes storedBytesOf(const dat::GameData& data, DataId id) {
    return data.bytes(data.entry(dat::FileKind::Cell, id).value_or(dat::Entry{.file = dat::FileKind::Cell, .id = id}));
}

Bytes mendedCellRecord(const Bytes& stored, const world::EnvCell& cell) {
    auto record = decodeLayout<dat::EnvCell>(stored);
    record.flags = (record.flags & ~std::uint32_t{dat::EnvCell::SeenOutside}) | (cell.seenOutside ? 1U : 0U);
    record.visibleCells = numbersOfCells(cell.visible);
    for (std::size_t i = 0; i < record.portals.size(); ++i) {
        record.portals[i].flags = cell.portals.at(i).flags;
        record.portals[i].otherPortal = static_cast<std::int16_t>(cell.portals.at(i).partner);
    }
    Bytes bytes = encodeLayout(std::move(record));
    // The layout writes the first id here again, and editors leave the two different.
    constexpr std::ptrdiff_t secondId = 8;
    std::copy_n(stored.begin() + secondId, sizeof(DataId), bytes.begin() + secondId);
    return bytes;
}

Bytes mendedInfoRecord(const Bytes& stored, const world::LandblockSnapshot& block, bool recounted) {
    auto record = decodeLayout<dat::LandBlockInfo>(stored);
    if (recounted) {
        record.cellCount = static_cast<std::uint32_t>(block.declaredCells);
    }
    std::size_t placed = 0;
    for (dat::Building& building : record.buildings) {
        if (!world::usableFrame(building.frame)) {
            continue; // the snapshot lacks it
        }
        const std::vector<world::Doorway>& doorways = block.buildings.at(placed++).doorways;
        for (std::size_t i = 0; i < building.portals.size(); ++i) {
            building.portals[i].otherPortal = static_cast<std::int16_t>(doorways.at(i).portal.partner);
            building.portals[i].visibleCells = numbersOfCells(doorways.at(i).visible);
        }
    }
    return encodeLayout(std::move(record));
}

} // namespace

dat::CellReplacements mendedRecords(const dat::GameData& data, const world::LandblockSnapshot& stored,
                                    const world::LandblockSnapshot& mended) {
    dat::CellReplacements records;
    for (const world::EnvCell& cell : mended.cells) {
        const world::EnvCell& was = stored.cells[mended.indexOf(cell)];
        if (cell.visible != was.visible || cell.seenOutside != was.seenOutside ||
            !std::ranges::equal(cell.portals, was.portals, portalsAgree)) {
            records[cell.id.record()] = mendedCellRecord(storedBytesOf(data, cell.id.record()), cell);
        }
    }
    const bool recounted = mended.declaredCells != stored.declaredCells;
    if (recounted || !std::ranges::equal(mended.buildings, stored.buildings, buildingsAgree)) {
        const DataId id = mended.id.infoRecord();
        records[id] = mendedInfoRecord(storedBytesOf(data, id), mended, recounted);
    }
    return records;
}

} // namespace ps::audit
