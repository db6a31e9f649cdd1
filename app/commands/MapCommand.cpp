#include "app/OpenContent.h"
#include "app/OpenData.h"
#include "app/cli/Invocation.h"
#include "app/cli/Report.h"
#include "app/commands/Commands.h"
#include "core/base/Error.h"
#include "core/formats/map/MapSheet.h"
#include "core/world/Assets.h"

namespace ps::app {
namespace {

bool mapNeedsFonts(const Invocation& invocation) {
    return formats::mapFormatOf(invocation.value("-o").value_or("")) == formats::MapFormat::Png;
}

ExitStatus runMap(const Invocation& invocation) {
    const QString path = invocation.required("-o");
    const std::optional<formats::MapFormat> format = formats::mapFormatOf(path);
    if (!format) {
        throw Error("cannot tell what to write to {}: the name of a map ends in .svg or .png", path);
    }
    formats::MapOptions options{.title = invocation.value("--title").value_or("").toStdString()};
    if (invocation.has("--scale")) {
        options.scale = static_cast<float>(invocation.integer("--scale", 1, 1, 100));
    }
    if (invocation.has("--level")) {
        options.level = invocation.integer("--level", 1, 1, 10'000);
    }
    const world::Assets assets(openData(invocation));
    const LandblockId landblock = namedLandblocks(invocation, assets.data()).front();
    const auto content = openContent(invocation);
    options.content = content.get();

    const formats::MapSheet sheet = formats::mapSheetOf(assets, landblock, options);
    formats::saveMap(sheet.drawing, path, *format);
    for (const std::string& omission : sheet.omissions) {
        printNotice(omission);
    }
    const Vec2& size = sheet.drawing.size;
    Report(invocation.json())
        .row({{"file", path},
              {"landblock", qstr(landblock)},
              {"title", qstr(sheet.drawing.title)},
              {"levels", sheet.levels},
              {"width", jsonNumber(size.x)},
              {"height", jsonNumber(size.y)},
              {"scale", jsonNumber(sheet.scale)}},
             fmt::format("Wrote {}: {}, {} by {} pixels, {} a metre", path, counted(sheet.levels, "level"), size.x,
                         size.y, sheet.scale));
    return ExitStatus::Done;
}

} // namespace

std::vector<Command> mapCommands() {
    return {{.name = "map",
             .arguments = "LANDBLOCK",
             .summary = "Draw all levels of a dungeon or a town as SVG or PNG, for a wiki",
             .options = {{"-o", "FILE", "The picture to write: a name that ends in .svg or .png"},
                         contentOption,
                         {"--title", "TEXT", "In place of the name that the content gives"},
                         {"--level", "N", "Only that level, counting from 1 at the top"},
                         {"--scale", "N", "Pixels a metre; by default 5 to 16, as suits the landblock"}},
             .example = "map 8c04 -o undercroft.svg",
             .needsFonts = mapNeedsFonts,
             .run = runMap}};
}

} // namespace ps::app
