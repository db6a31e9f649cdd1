#include "app/OpenData.h"

#include "app/cli/Invocation.h"
#include "app/cli/Report.h"
#include "core/base/Error.h"
#include "core/demo/DemoWorld.h"

#include <set>

namespace ps::app {

void printDemoProgress(float done, std::string_view stage) {
    printNotice(fmt::format("Making the demo world: {:3.0f}% {}", 100 * done, stage));
}

std::shared_ptr<const dat::GameData> openData(const Invocation& invocation) {
    const std::optional<QString> named = invocation.value("--data");
    return openData(named ? *named : demo::demoWorldFolder(printDemoProgress));
}

std::shared_ptr<const dat::GameData> openData(const QString& path) {
    auto data = std::make_shared<const dat::GameData>(path);
    for (const std::string& warning : data->warnings()) {
        printNotice("portalscope: " + warning);
    }
    return data;
}

std::vector<LandblockId> namedLandblocks(const Invocation& invocation, const dat::GameData& data,
                                         const dat::GameData* other) {
    std::set<LandblockId> named;
    for (const QString& argument : invocation.arguments()) {
        const LandblockId id = parseLandblockId(argument.toStdString());
        const auto isIn = [id](const dat::GameData& side) {
            return !side.entries(dat::FileKind::Cell, dat::IdRange::of(id)).empty();
        };
        if (!isIn(data) && !(other && isIn(*other))) {
            throw Error("no such landblock {}: the cell file has no record of it", id);
        }
        named.insert(id);
    }
    return {named.begin(), named.end()};
}

} // namespace ps::app
