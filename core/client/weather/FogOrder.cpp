#include "core/client/weather/FogOrder.h"

#include "core/client/Features.h"
#include "core/net/messages/Housekeeping.h"

namespace ps::client {
namespace {

void onChangeEnvironment(Step& step, const net::ChangeEnvironment& order) {
    if (order.change <= FogOrder::kinds) {
        step.state.edit<FogOrder>() = {order.change, step.state.ticks};
    }
}

} // namespace

std::string describe(const FogOrder& order) {
    return fmt::format("fog {} since tick {}", order.kind, order.tick);
}

void addFogOrders(Features& features) {
    features.onMessage(onChangeEnvironment);
}

} // namespace ps::client
