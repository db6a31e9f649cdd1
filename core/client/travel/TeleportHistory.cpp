#include "core/client/travel/TeleportHistory.h"

#include "core/client/ClientState.h"

namespace ps::client {

std::vector<const Teleport*> teleportsIn(const ClientState& state) {
    std::vector<const Teleport*> all;
    for (const auto& earlier : *state.earlierTeleports) {
        all.push_back(earlier.get());
    }
    if (state.teleport) {
        all.push_back(&*state.teleport);
    }
    return all;
}

const Teleport* teleportNumbered(const ClientState& state, int number) {
    if (!state.teleport || number >= state.teleport->number) {
        return state.teleport && number == state.teleport->number ? &*state.teleport : nullptr;
    }
    const auto index = std::ssize(*state.earlierTeleports) - (state.teleport->number - number);
    return index < 0 ? nullptr : (*state.earlierTeleports)[index].get();
}

std::string_view outcomeName(const Teleport& teleport, bool atEnd) {
    if (teleport.outcome == Teleport::Outcome::Abandoned || (teleport.underWay() && atEnd)) {
        return teleport.destination ? "unfinished" : "no destination";
    }
    return toString(teleport.outcome);
}

bool isStalled(const Teleport& teleport, Time now) {
    using namespace std::chrono_literals;
    // A server sends the destination at once.
    const Time loading = teleport.destination ? 5s : 1s;
    const Time usual = teleport.reached(Stage::Placed) ? Teleport::usualAcknowledgement : loading;
    return now - teleport.mark(teleport.stage()).time >= usual;
}

bool wentWrong(const Teleport& teleport, const ClientState& present) {
    if (!teleport.problem.empty()) {
        return true;
    }
    if (present.login.plan.role == Role::OneWayObserver && teleport.destination) {
        return false; // the rest was the client's to say
    }
    if (teleport.underWay()) { // a recording may simply have been saved in the middle of it
        return isStalled(teleport, present.time);
    }
    if (teleport.outcome != Teleport::Outcome::Overtaken) {
        return teleport.outcome == Teleport::Outcome::Abandoned;
    }
    const Teleport* next = teleportNumbered(present, teleport.number + 1);
    return next && next->announcedAt - teleport.announcedAt > std::chrono::seconds(20);
}

} // namespace ps::client
