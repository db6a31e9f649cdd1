#pragma once

#include "core/client/Command.h"

#include <deque>
#include <functional>

namespace ps::client {

struct Step;

/// Commands count from 1 in the order in which they are applied, so a replay gives each the same id.
enum class RequestId : std::int64_t { None };

constexpr RequestId following(RequestId id) {
    return RequestId{static_cast<std::int64_t>(id) + 1};
}

enum class RequestStatus { Pending, Done, Refused };

std::string_view toString(RequestStatus status);

/// What has come of a command so far.
struct Outcome {
    /// Asked after each event. Nothing leaves the request as it is. It is part of the state, so it captures values
    /// only.
    using Watch = std::function<std::optional<Outcome>(Step&)>;

    static constexpr int usualPatience = 30 * 30; ///< Ticks.

    static Outcome done(std::string answer = {}) { return {RequestStatus::Done, std::move(answer)}; }
    static Outcome refused(std::string reason) { return {RequestStatus::Refused, std::move(reason)}; }

    /// `awaited` ends the sentence "Waiting for …". The request is refused once `ticks` pass with no word from `then`.
    static Outcome pending(std::string awaited, Watch then, int ticks = usualPatience) {
        return {RequestStatus::Pending, std::move(awaited), std::move(then), ticks};
    }

    RequestStatus status = RequestStatus::Done;
    std::string text; ///< What is awaited; the answer, if there is one; or the reason, in whole sentences.
    Watch watch;
    int patience = 0;
    bool tooBusy = false; ///< Of a refusal: the server may well say yes in a moment.
};

/// A command that has been applied.
struct Request {
    RequestId id = RequestId::None;
    Command command;
    Outcome outcome;
    std::int64_t tick = 0; ///< Of its latest outcome.

    bool pending() const { return outcome.status == RequestStatus::Pending; }
};

/// All that are pending and the latest that are not, oldest first. Silent commands are left out.
struct Requests {
    static constexpr bool outlivesLogOff = true;

    std::deque<Request> recent;

    /// Null if it is not kept.
    const Request* find(RequestId id) const;
};

std::string describe(const Requests& requests);

/// Gives the command the next id and its first outcome.
void addRequest(Step& step, const Command& command, Outcome outcome);

/// Asks each pending request what the event has brought it.
void followRequests(Step& step);

} // namespace ps::client
