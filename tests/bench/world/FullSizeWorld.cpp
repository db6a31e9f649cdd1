#include "tests/bench/world/FullSizeWorld.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/dat/records/Region.h"
#include "core/demo/DemoWorld.h"
#include "core/demo/effects/EffectKit.h"
#include "tests/bench/world/Landblocks.h"

#include <QDir>
#include <QTemporaryDir>

namespace ps::bench {
namespace {

/// Raise it with any change in this folder that alters the files.
constexpr int generatorVersion = 1;

/// Its sky, scenery, figures, effects, sounds and tables, and none of its landblocks.
void addDemoArt(demo::RecordFactory& factory) {
    const dat::DataBuilder demoWorld = demo::makeDemoWorld();
    for (const auto& [id, bytes] : demoWorld.records(dat::FileKind::Portal)) {
        factory.data().addBytes(dat::FileKind::Portal, id, bytes);
    }
    using enum dat::RecordType;
    for (const dat::RecordType type : {GfxObj, Setup, SurfaceTexture, RenderSurface, Surface, Environment}) {
        constexpr int idsOfDemo = 0x1000;
        for (int skipped = 0; skipped < idsOfDemo; ++skipped) {
            factory.nextId(type);
        }
    }
}

void writeFullSizeWorld(const QString& folder) {
    demo::RecordFactory factory;
    addDemoArt(factory);
    auto region = demo::recordMade<dat::Region>(factory, dat::Region::usualId);
    region.name = "Benchmark";
    factory.add(region);

    const Art art = addArt(factory);
    addCountry(factory, art, region);
    addDungeons(factory, art);
    factory.data().write(folder);
}

} // namespace

QString fullSizeWorldFolder() {
    const QFileInfo demoWorld(demo::demoWorldFolder());
    const QDir cache = demoWorld.dir();
    QString folder = cache.filePath(qformat("bench-world-{}-of-{}", generatorVersion, demoWorld.fileName()));
    if (QFileInfo::exists(folder)) {
        return folder;
    }
    for (const QFileInfo& stale : cache.entryInfoList({"bench-world-*"}, QDir::Dirs | QDir::NoSymLinks)) {
        QDir(stale.filePath()).removeRecursively();
    }
    fmt::print(stderr, "Generating the benchmark's world in {}\n", folder);
    const QTemporaryDir draft(cache.filePath("draft-XXXXXX"));
    if (!draft.isValid()) {
        throw Error("cannot write in {}: {}", cache.path(), draft.errorString());
    }
    writeFullSizeWorld(draft.filePath("world"));
    if (!QDir().rename(draft.filePath("world"), folder)) {
        throw Error("cannot make the folder {}", folder);
    }
    return folder;
}

} // namespace ps::bench
