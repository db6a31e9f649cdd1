#include "core/client/Request.h"

#include "core/client/Step.h"
#include "core/client/login/Patching.h"

#include <algorithm>

namespace ps::client {
namespace {

constexpr std::size_t requestsKept = 64;

static_assert(Outcome::usualPatience == 30 * physics::ticksPerSecond);

void report(Step& step, const Request& request) {
    step.effects.emplace_back(
        effect::RequestChanged{request.id, request.command, request.outcome.status, request.outcome.text});
}

void setOutcome(Step& step, std::size_t index, Outcome outcome) {
    Request& request = step.state.edit<Requests>().recent[index];
    const bool news = outcome.status != request.outcome.status || outcome.text != request.outcome.text;
    request.outcome = std::move(outcome);
    request.tick = step.state.ticks;
    if (news) {
        report(step, request);
    }
}

std::optional<Outcome> nextOutcome(Step& step, const Request& request) {
    if (std::optional<Outcome> outcome = request.outcome.watch(step)) {
        return outcome;
    }
    const Login& login = step.state.login;
    if (login.phase == Login::Phase::Closed) {
        return Outcome::refused(login.problem.empty() ? "The connection was closed." : login.problem);
    }
    if (login.phase == Login::Phase::ChoosingCharacter && !request.command.kind().anyTime) {
        return Outcome::refused("The character left the world first.");
    }
    if (step.state.ticks - request.tick > request.outcome.patience) {
        return Outcome::refused(fmt::format("Waited {} s for {}.", request.outcome.patience / physics::ticksPerSecond,
                                            request.outcome.text));
    }
    return std::nullopt;
}

/// Keeps this tick from counting against what is pending.
void extendPatience(Step& step) {
    if (std::ranges::any_of(step.state.slice<Requests>().recent, &Request::pending)) {
        for (Request& request : step.state.edit<Requests>().recent) {
            request.tick += request.pending() ? 1 : 0;
        }
    }
}

void makeRoom(Step& step) {
    std::deque<Request>& recent = step.state.edit<Requests>().recent;
    if (recent.size() < requestsKept) {
        return;
    }
    if (std::ranges::all_of(recent, &Request::pending)) {
        setOutcome(step, 0, Outcome::refused("Too many later requests are waiting for an answer."));
    }
    recent.erase(std::ranges::find_if_not(recent, &Request::pending));
}

} // namespace

std::string_view toString(RequestStatus status) {
    constexpr std::array names{"pending", "done", "refused"};
    return names.at(static_cast<std::size_t>(status));
}

const Request* Requests::find(RequestId id) const {
    const auto found = std::ranges::find(recent, id, &Request::id);
    return found == recent.end() ? nullptr : &*found;
}

std::string describe(const Requests& requests) {
    std::string text;
    for (const Request& request : requests.recent) {
        text += fmt::format("request {}, {}: {} at tick {}. {}\n", static_cast<std::int64_t>(request.id),
                            request.command.describe(), request.outcome.status, request.tick, request.outcome.text);
    }
    return text;
}

void addRequest(Step& step, const Command& command, Outcome outcome) {
    ClientState& state = step.state;
    state.lastRequest = following(state.lastRequest);
    if (!command.kind().silent || outcome.status != RequestStatus::Done) {
        makeRoom(step);
        report(step, state.edit<Requests>().recent.emplace_back(
                         Request{state.lastRequest, command, std::move(outcome), state.ticks}));
    }
}

void followRequests(Step& step) {
    if (step.event.as<event::Tick>() != nullptr && (step.state.serverSilent() || awaitsRecords(step.state))) {
        extendPatience(step);
    }
    for (std::size_t index = 0; index < step.state.slice<Requests>().recent.size(); ++index) {
        if (const Request& request = step.state.slice<Requests>().recent[index]; request.pending()) {
            if (std::optional<Outcome> outcome = nextOutcome(step, request)) {
                setOutcome(step, index, std::move(*outcome));
            }
        }
    }
}

} // namespace ps::client
