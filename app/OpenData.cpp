#include "app/OpenData.h"

#include "app/cli/Invocation.h"
#include "app/cli/Report.h"

namespace ps::app {

std::shared_ptr<const dat::GameData> openData(const Invocation& invocation) {
    auto data = std::make_shared<const dat::GameData>(invocation.required("--data"));
    for (const std::string& warning : data->warnings()) {
        printNotice("portalscope: " + warning);
    }
    return data;
}

} // namespace ps::app
