#include "core/client/travel/SeededFaults.h"

#include "core/client/Features.h"

namespace ps::client {
namespace {

Outcome seedFaults(Step& step, const command::SeedFaults& faults) {
    switchLandblockFromXyz(step, faults.landblockFromXyz && !step.observing());
    switchSharedBuildList(step, faults.sharedBuildList && !step.observing());
    return Outcome::done();
}

} // namespace

std::string command::SeedFaults::describe() const {
    if (!landblockFromXyz && !sharedBuildList) {
        return "Faults in the rules: none";
    }
    return fmt::format("Faults in the rules:{}{}", landblockFromXyz ? " landblock-from-xyz" : "",
                       sharedBuildList ? " shared-build-list" : "");
}

void command::layout(Archive& io, SeedFaults& faults) {
    for (bool* const on : {&faults.landblockFromXyz, &faults.sharedBuildList}) {
        *on = io.count<std::uint8_t>(*on ? 1 : 0) != 0;
    }
}

void addSeededFaults(Features& features) {
    features.onCommand(seedFaults);
    features.afterEachEvent.push_back(followLandblockFromXyz);
    features.afterEachEvent.push_back(followSharedBuildList);
}

} // namespace ps::client
