#include "tests/support/DemoData.h"

#include "core/base/Error.h"
#include "core/sandbox/demo/DemoPlaces.h"
#include "core/sandbox/demo/DemoWorld.h"

namespace ps::test {

std::shared_ptr<const dat::GameData> demoData() {
    static const auto data = std::make_shared<const dat::GameData>(sandbox::demoWorldFolder());
    return data;
}

Position demoPlace(std::string_view name) {
    for (const sandbox::DemoPlace& place : sandbox::demoPlaces()) {
        if (place.name == name) {
            return place.position;
        }
    }
    throw Error("the demo world has no place named {}", name);
}

} // namespace ps::test
