#include "tests/support/DemoData.h"

#include "core/base/Error.h"
#include "core/demo/DemoPlaces.h"
#include "core/demo/DemoWorld.h"

namespace ps::test {

std::shared_ptr<const dat::GameData> demoData() {
    static const auto data = std::make_shared<const dat::GameData>(demo::demoWorldFolder());
    return data;
}

Position demoPlace(std::string_view name) {
    for (const demo::DemoPlace& place : demo::demoPlaces()) {
        if (place.name == name) {
            return place.position;
        }
    }
    throw Error("the demo world has no place named {}", name);
}

} // namespace ps::test
