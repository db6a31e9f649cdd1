#include "core/client/Features.h"
#include "core/client/check/Findings.h"

namespace ps::client {
namespace {

using namespace std::chrono_literals;
using Side = Finding::Side;

/// A server sends the destination at once, and unhides the player within a second or two of the acknowledgement.
constexpr Time destinationOverdue = 2s;
constexpr Time unhidingOverdue = 10s;

/// The latest teleport, until there is nothing more to judge of it.
struct WatchedTeleport {
    static constexpr bool outlivesLogOff = true;

    int number = 0;
    Moment announced;
    std::optional<Moment> destination;
    std::optional<Moment> acknowledged;
    bool settled = true;
    bool beganUnseen = false; ///< Its announcement was lost, so the client may have acknowledged before we knew of it.
};

std::string describe(const WatchedTeleport& watched) {
    return fmt::format("watching teleport {}, settled {}", watched.number, watched.settled);
}

void blame(Step& step, Finding::Kind kind, Side side, const Moment& at, std::string message) {
    addFinding(step, {kind, side, Finding::Severity::Error, at, step.state.slice<WatchedTeleport>().number,
                      std::move(message)});
}

/// The wait for the destination or the acknowledgement has ended without it.
void judgeUnfinished(Step& step, bool overtaken) {
    const WatchedTeleport watched = step.state.slice<WatchedTeleport>();
    const Moment& last = watched.destination.value_or(watched.announced);
    const Time waited = step.state.time - last.time;
    if (!watched.destination) {
        if (waited >= destinationOverdue && !lostSince(step, Side::Server, watched.announced.event)) {
            blame(step, Finding::Kind::NoDestination, Side::Server, watched.announced,
                  fmt::format(
                      "The server announced a teleport, and sent no position for the player in the {} that followed.",
                      durationText(waited)));
        }
        return;
    }
    // The original client cannot log off from within the tunnel.
    const bool passedOver = waited >= Teleport::usualAcknowledgement || step.received<net::LogOffRequest>() != nullptr;
    if (passedOver && !overtaken && !watched.beganUnseen && !lostSince(step, Side::Client, watched.announced.event)) {
        blame(
            step, Finding::Kind::NotAcknowledged, Side::Client, last,
            fmt::format("The destination came, and the client sent no LoginComplete in the {} that followed. Until it "
                        "does, a server keeps the player hidden.",
                        durationText(waited)));
    }
}

void judgeUnhiding(Step& step) {
    const Moment acknowledged = *step.state.slice<WatchedTeleport>().acknowledged;
    const Object* const avatar = step.avatar();
    const bool hidden = step.state.playing() && (avatar->physicsState & net::physics_state::hidden) != 0;
    // Only a tick shows that nothing more waits in the queue, as much does after a pause.
    const bool overdue =
        step.event.as<event::Tick>() != nullptr && step.state.time - acknowledged.time >= unhidingOverdue;
    if (hidden && !overdue) {
        return;
    }
    if (hidden && !lostSince(step, Side::Server, acknowledged.event)) {
        blame(step, Finding::Kind::NeverUnhidden, Side::Server, acknowledged,
              fmt::format("The client sent LoginComplete, but {} later no SetState has unhidden the player.",
                          durationText(unhidingOverdue)));
    }
    step.state.edit<WatchedTeleport>().settled = true;
}

bool placedNow(const Step& step) {
    const Teleport& teleport = *step.state.teleport;
    return teleport.reached(Stage::Placed) && teleport.mark(Stage::Placed).event == step.event.number;
}

void watchTeleport(Step& step) {
    if (!step.observing() || !step.state.teleport) {
        return;
    }
    const Teleport& teleport = *step.state.teleport;
    const auto watched = [&step]() -> const WatchedTeleport& { return step.state.slice<WatchedTeleport>(); };
    if (teleport.number != watched().number) {
        if (!watched().settled && !watched().acknowledged) {
            judgeUnfinished(step, true);
        }
        const bool unseen = !teleport.announced && lostSince(step, Side::Server, watched().announced.event);
        step.state.edit<WatchedTeleport>() = {
            .number = teleport.number, .announced = momentOf(step), .settled = false, .beganUnseen = unseen};
    }
    if (teleport.destination && !watched().destination) {
        step.state.edit<WatchedTeleport>().destination = momentOf(step);
    }
    if (placedNow(step) && !teleport.problem.empty()) {
        blame(step, Finding::Kind::BadDestination, Side::Server, *watched().destination, toString(*teleport.placement));
    }
    if (watched().settled) {
        return;
    }
    if (teleport.acknowledgementSeen && teleport.destination && !watched().acknowledged) {
        step.state.edit<WatchedTeleport>().acknowledged = momentOf(step);
    }
    if (watched().acknowledged) {
        if (!teleport.underWay()) {
            judgeUnhiding(step);
        }
    } else if (!teleport.underWay() || step.event.as<event::CaptureEnded>() != nullptr) {
        judgeUnfinished(step, false);
        step.state.edit<WatchedTeleport>().settled = true;
    }
}

} // namespace

void addTeleportChecks(Features& features) {
    features.afterEachEvent.push_back(watchTeleport);
}

} // namespace ps::client
