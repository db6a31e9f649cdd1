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
                    Target{.limit = 5 * run.floor, .scaled = false});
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
    run.table.print("Audit all " + counted(cells, "cell"), time, Unit::Seconds, Target{30});
}

} // namespace ps::bench
