#include "core/audit/Audit.h"
#include "core/audit/compare/DataChanges.h"
#include "core/dat/GameData.h"
#include "core/dat/Verify.h"
#include "core/dat/records/Cells.h"
#include "core/dat/uses/UseIndex.h"
#include "core/world/LandblockBuilder.h"
#include "tests/bench/Rows.h"
#include "tests/bench/Sites.h"
#include "views/panels/assets/Catalogue.h"

namespace ps::bench {

/// What the other rows work on.
void measureWorld(const Run& run) {
    const dat::GameData data(run.folder);
    double cells = 0;
    double listed = 0;
    double portals = 0;
    double inexact = 0;
    double statics = 0;
    for (const dat::Entry& entry : data.entries(dat::FileKind::Cell)) {
        if (entry.type() == dat::RecordType::EnvCell) {
            const auto cell = data.read<dat::EnvCell>(entry.id);
            cells += 1;
            listed += static_cast<double>(cell.visibleCells.size());
            portals += static_cast<double>(cell.portals.size());
            inexact += static_cast<double>(std::ranges::count(cell.portals, false, &dat::CellPortal::exactMatch));
            statics += static_cast<double>(cell.statics.size());
        }
    }
    const auto countOf = [&data](std::uint32_t first) {
        return static_cast<double>(
            data.entries(dat::FileKind::Portal, {DataId(first), DataId(first | 0xFFFFFF)}).size());
    };
    run.table.print("Cells in the world", cells, Unit::Count);
    run.table.print("  mean length of their visible lists", listed / std::max(cells, 1.0), Unit::Count);
    run.table.print("  portals flagged as inexact", inexact / std::max(portals, 1.0), Unit::Percent);
    run.table.print("  statics in them", statics, Unit::Count);
    run.table.print("  meshes", countOf(0x01000000), Unit::Count);
    run.table.print("  images", countOf(0x06000000), Unit::Count);
}

void measureOpening(const Run& run) {
    const DataId record = CellId(mainDungeon(*openAssets(run.folder)), CellId::firstIndoor).record();
    const Samples times = timeRuns(200, [&] { dat::GameData(run.folder).read<dat::EnvCell>(record); });
    run.table.print("Open the files and read one record", times, Unit::Seconds, Target{2e-3});
}

void measureVerifying(const Run& run) {
    std::size_t records = 0;
    const auto verifyOn = [&](unsigned threads) {
        return timeRuns(9, [&] { records = dat::verify(dat::GameData(run.folder), threads).records; });
    };
    const Samples times = verifyOn(0);
    run.table.print("Decode all " + counted(static_cast<long long>(records), "record"), times, Unit::Seconds,
                    Target{.limit = 3 * run.floor, .scaled = false});
    run.table.print("  on one thread", verifyOn(1), Unit::Seconds);
}

/// A release leaves nearly every record as it was, so the cost is that of finding them the same.
void measureComparing(const Run& run) {
    std::size_t records = 0;
    const Samples times = timeRuns(
        9, [&] { records = audit::compareData(dat::GameData(run.folder), dat::GameData(run.folder)).compared; });
    run.table.print("Compare two sets of " + counted(static_cast<long long>(records), "record"), times, Unit::Seconds,
                    Target{.limit = 4 * 2 * run.floor, .scaled = false});
}

/// The Assets panel does both in the background.
void measureBrowsing(const Run& run) {
    panels::Catalogue catalogue;
    const Samples listing = timeRuns(9, [&] { catalogue = panels::catalogueOf(dat::GameData(run.folder), {}); });
    run.table.print("List all " + counted(std::ssize(catalogue.entries), "record") + " by type", listing,
                    Unit::Seconds);
    run.table.print("  and search them for part of an id", timeRuns(9, [&] { searchCatalogue(catalogue, "1a2"); }),
                    Unit::Seconds);
}

void measureUseIndex(const Run& run) {
    std::optional<dat::UseIndex> index;
    const Samples times =
        timeRuns(9, [&] { index = dat::UseIndex::build(std::make_shared<const dat::GameData>(run.folder)); });
    run.table.print("Index the uses of " + counted(static_cast<long long>(index->recordsSearched()), "record"), times,
                    Unit::Seconds, Target{2});
    run.table.print("  its lists", static_cast<double>(index->byteCount()), Unit::Bytes);
}

void measureBuilding(const Run& run) {
    const LandblockId dungeon = mainDungeon(*openAssets(run.folder));
    Samples cold;
    Samples warm;
    world::SnapshotPtr built;
    for (int i = 0; i < 40; ++i) {
        const SharedAssets assets = openAssets(run.folder);
        for (Samples* times : {&cold, &warm}) {
            built.reset();
            times->add(timeOnce([&] { built = world::LandblockBuilder(*assets, dungeon).publish(); }));
        }
    }
    run.table.print(fmt::format("Build {} whole, {}, empty caches", dungeon, counted(std::ssize(built->cells), "cell")),
                    cold, Unit::Seconds, Target{38e-3 / 3});
    run.table.print("  again, with its meshes cached", warm, Unit::Seconds);
}

void measureAudit(const Run& run) {
    int cells = 0;
    const double time = timeOnce([&] {
        const SharedAssets assets = openAssets(run.folder);
        cells = audit::auditLandblocks(*assets, audit::auditableLandblocks(*assets)).cells;
    });
    run.table.print("Audit all " + counted(cells, "cell"), time, Unit::Seconds, Target{15});
}

} // namespace ps::bench
