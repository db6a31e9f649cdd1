#include "app/OpenData.h"
#include "app/cli/Invocation.h"
#include "app/cli/Report.h"
#include "app/commands/Commands.h"
#include "app/commands/EyeOptions.h"
#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/dat/records/Cells.h"
#include "core/presentation/statics/LivingStatics.h"
#include "core/visibility/PortalWalker.h"
#include "core/world/Assets.h"
#include "core/world/LandblockBuilder.h"
#include "core/world/Places.h"
#include "views/panels/statics/StaticsInScene.h"
#include "views/render/Offscreen.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageWriter>
#include <QTime>

namespace ps::app {
namespace {

constexpr int shotNearRadius = 4;
constexpr int shotFarRadius = 12;

float shotTimeOfDay(const Invocation& invocation) {
    const QString text = invocation.value("--time").value_or("12:00");
    const QTime time = QTime::fromString(text, "H:mm");
    if (!time.isValid()) {
        throw Error("--time expects HH:MM, from 00:00 to 23:59, but found '{}'", plainText(text.toStdString()));
    }
    return static_cast<float>(time.hour() * 60 + time.minute()) / (24 * 60);
}

double shotSeconds(const Invocation& invocation) {
    constexpr int longest = 1'000'000;
    const QString text = invocation.value("--after").value_or("0");
    bool isNumber = false;
    const double seconds = text.toDouble(&isNumber);
    if (!isNumber || !(seconds >= 0 && seconds <= longest)) {
        throw Error("--after expects seconds, from 0 to {}, but found '{}'", longest, plainText(text.toStdString()));
    }
    return seconds;
}

/// By the file's ending, and PNG where that names no format.
void saveShot(const QImage& picture, const QString& path) {
    const QByteArray ending = QFileInfo(path).suffix().toLower().toUtf8();
    QBuffer encoded;
    QImageWriter writer(&encoded, QImageWriter::supportedImageFormats().contains(ending) ? ending : "png");
    if (!writer.write(picture)) {
        throw Error("cannot encode {}: {}", path, writer.errorString());
    }
    writeFile(path, std::string_view(encoded.data().constData(), encoded.data().size()));
}

/// Adds what is not yet there, out to the horizon and with less detail far off, as the streaming window does.
void loadLandscape(world::World& world, const world::Assets& assets, LandblockId centre) {
    for (int east = -shotFarRadius; east <= shotFarRadius; ++east) {
        for (int north = -shotFarRadius; north <= shotFarRadius; ++north) {
            const std::optional<LandblockId> id = centre.neighbour(east, north);
            if (id && world.landblock(*id) == nullptr && assets.data().contains<dat::LandBlock>(id->terrainRecord())) {
                const auto detail =
                    id->distanceTo(centre) <= shotNearRadius ? world::Detail::Full : world::Detail::Terrain;
                world.commit(*id, world::LandblockBuilder(assets, *id, detail).publish());
            }
        }
    }
}

ExitStatus runShot(const Invocation& invocation) {
    const std::vector<Location> locations = invocation.locations();
    if (locations.size() != 1) {
        throw Error("shot takes one location, not {}", locations.size());
    }
    const QString path = invocation.required("-o");
    const QSize size = screenSize(invocation, {1280, 720});
    render::Scene scene{.timeOfDay = shotTimeOfDay(invocation)};
    scene.seconds = shotSeconds(invocation);
    scene.options.lampPools = invocation.has("--lamplight");
    scene.options.unlit = invocation.has("--unlit");
    scene.options.everyCell = invocation.has("--every-cell");
    scene.options.farDistance = shotFarRadius * landblockSide;

    const auto assets = std::make_shared<const world::Assets>(openData(invocation));
    const LandblockId centre = locations.front().position.landblock();
    world::World world;
    world::loadAround(world, *assets, centre, shotNearRadius);
    scene.camera.eye = eyeAt(world, locations.front(), invocation.has("--feet") ? PointIs::Feet : PointIs::Eye);
    const world::EnvCell* const room = world.cell(scene.camera.eye.cell);
    if (!world.landblock(centre)->sealed || room == nullptr || room->seenOutside) {
        loadLandscape(world, *assets, centre);
    }

    visibility::PortalWalker walker;
    scene.sight = &walker.walk(world, {scene.camera.eye, scene.camera.fieldOfView, size.width(), size.height()});
    presentation::LivingStatics statics(assets, presentation::LivingStatics::Start::Together);
    panels::addStaticsToScene(scene, size, statics, world, scene.seconds);

    render::Offscreen offscreen(assets);
    saveShot(offscreen.picture(world, scene, size), path);
    world::Problems problems = offscreen.renderer().takeProblems();
    world::mergeProblems(problems, statics.takeProblems());
    for (const world::Problem& problem : problems) {
        printNotice(fmt::format("warning: {}", problem.message));
    }
    const render::FrameStatistics& drawn = offscreen.renderer().statistics();
    Report(invocation.json())
        .row({{"file", path},
              {"eye", qstr(scene.camera.eye)},
              {"cells", static_cast<qint64>(drawn.cells)},
              {"draw_calls", static_cast<qint64>(drawn.drawCalls)},
              {"triangles", static_cast<qint64>(drawn.triangles)}},
             fmt::format("Wrote {}, {}x{}, from {}", path, size.width(), size.height(), scene.camera.eye));
    return ExitStatus::Done;
}

} // namespace

std::vector<Command> shotCommands() {
    return {{.name = "shot",
             .arguments = "LOCATION",
             .summary = "Save the viewport's picture from an eye there",
             .options = {{"-o", "FILE", "Where to write it; the ending chooses the format, PNG by default"},
                         {"--size", "WxH", "In pixels; 1280x720 by default"},
                         {"--time", "HH:MM", "The time of day; noon by default"},
                         {"--after", "SECONDS", "How long animations and particles have played; 0 by default"},
                         {"--feet", "", "The location is where the feet are, as /loc gives it: look from 1.6 m above"},
                         {"--lamplight", "", "Pools of light round outdoor lamps at night, which the game lacks"},
                         {"--unlit", "", "Plain texture colour, without light or fog"},
                         {"--every-cell", "", "Draw the cells that the portal walk culls, too"}},
             .example = "shot 0xA9B40022 --time 18:00 -o town.png",
             .needsDisplay = true,
             .run = runShot}};
}

} // namespace ps::app
