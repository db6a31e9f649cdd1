#include "app/OpenData.h"

#include "app/cli/Invocation.h"
#include "app/cli/Report.h"
#include "core/demo/DemoWorld.h"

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

} // namespace ps::app
