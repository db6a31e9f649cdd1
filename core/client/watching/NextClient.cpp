#include "core/client/watching/NextClient.h"

#include "core/client/Features.h"

namespace ps::client {
namespace {

bool reopenForNextClient(Step& step, const net::Message& /*message*/) {
    if (Login& login = step.state.login; step.observing() && login.phase == Login::Phase::Closed) {
        login.phase = Login::Phase::Connecting;
        login.problem.clear();
    }
    return true;
}

} // namespace

void addNextClient(Features& features) {
    features.messageFilters.push_back(reopenForNextClient);
}

} // namespace ps::client
