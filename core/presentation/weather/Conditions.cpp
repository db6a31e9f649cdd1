#include "core/presentation/weather/Conditions.h"

#include "core/client/ClientState.h"
#include "core/client/weather/FogOrder.h"
#include "core/dat/records/Region.h"

#include <algorithm>

namespace ps::presentation {

Conditions conditionsAt(const dat::Region& region, std::optional<double> serverSeconds, const SkyOverrides& overrides) {
    Conditions conditions{.date = serverSeconds ? world::dateAt(region.calendar, *serverSeconds) : std::nullopt};
    if (conditions.date) {
        conditions.timeOfDay = conditions.date->timeOfDay;
        conditions.dayGroup = world::dayGroupOn(region, *conditions.date);
    }
    if (overrides.timeOfDay) {
        conditions.timeOfDay = *overrides.timeOfDay;
        conditions.overridden = true;
    }
    if (overrides.dayGroup && world::findDayGroup(region, *overrides.dayGroup) != nullptr) {
        conditions.dayGroup = *overrides.dayGroup;
        conditions.overridden = true;
    }
    return conditions;
}

std::optional<OrderedFog> orderedFog(const client::ClientState& state, double seconds) {
    static constexpr std::array<OrderedFog, client::FogOrder::kinds> fogs{{{"Red fog", 0x960000, 50, 0x960000, 0.4F},
                                                                           {"Blue fog", 0x320096, 50, 0x320096, 0.3F},
                                                                           {"White fog", 0x646464, 30, 0x646464, 0.4F},
                                                                           {"Green fog", 0x1E6400, 50, 0x1E6400, 0.3F},
                                                                           {"Black fog", 0, 40, 0x969696, 0.8F},
                                                                           {"Black fog", 0, 40, 0x969696, 0.8F}}};
    constexpr double secondsToSetIn = 20; // the game takes 25 steps, 0.8 s apart
    const auto& order = state.slice<client::FogOrder>();
    if (order.kind == 0) {
        return std::nullopt;
    }
    OrderedFog fog = fogs.at(order.kind - 1);
    const double since = seconds - static_cast<double>(order.tick) / physics::ticksPerSecond;
    fog.share = static_cast<float>(std::clamp(since / secondsToSetIn, 0.0, 1.0));
    return fog;
}

} // namespace ps::presentation
