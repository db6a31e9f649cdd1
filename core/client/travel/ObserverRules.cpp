#include "core/client/login/LoginRules.h"
#include "core/client/motion/MotionRules.h"
#include "core/client/objects/ObjectRules.h"
#include "core/client/travel/TravelRules.h"

namespace ps::client {
namespace {

template <class Report>
void onCapturedReport(Step& step, const Report& report) {
    const Position& position = report.position;
    if (isUsable(position) && step.state.playing() &&
        !net::isOlder(report.sequences.teleport, step.avatar()->sequences.teleport)) {
        followCapturedPosition(step, position, report.grounded);
    }
}

void onCapturedLoginComplete(Step& step, const net::LoginComplete& /*done*/) {
    if (step.state.inPortalSpace()) {
        step.state.teleport->acknowledgementSeen = true;
    }
}

void onCapturedLogOff(Step& step, const net::LogOffRequest& /*request*/) {
    beginLogOff(step);
}

void onCapturedEntry(Step& step, const net::EnterWorld& entry) {
    step.state.login.chosen = entry.character;
    if (step.state.login.phase != Login::Phase::InWorld) {
        step.state.login.phase = Login::Phase::Entering;
    }
}

void onCapturedIterations(Step& step, const net::DatInterrogationResponse& response) {
    Login& login = step.state.login;
    login.dataDifference.clear();
    for (const net::DatIterations& theirs : response.dats) {
        const bool cell = theirs.dat == net::cellDat;
        const std::int32_t ours = cell ? login.plan.cellIteration : login.plan.portalIteration;
        if ((cell || theirs.dat == net::portalDat) && theirs.count > 0 && theirs.count != ours) {
            login.dataDifference = fmt::format("Its client had iteration {} of the {} file, and the open one is {}.",
                                               theirs.count, cell ? "cell" : "portal", ours);
        }
    }
}

void onUnhiding(Step& step, const net::SetState& change) {
    ClientState& state = step.state;
    if (state.login.plan.role == Role::OneWayObserver && change.object == state.player.id && state.inPortalSpace() &&
        state.teleport->destination && (change.state & net::physics_state::hidden) == 0) {
        state.teleport->acknowledgementSeen = true;
    }
}

} // namespace

void addObserver(Features& features) {
    features.onMessage(onCapturedReport<net::AutonomousPosition>, onCapturedReport<net::MoveToState>,
                       onCapturedLoginComplete, onCapturedLogOff, onCapturedEntry, onCapturedIterations, onUnhiding);
}

void followCapturedPosition(Step& step, const Position& position, bool grounded) {
    ClientState& state = step.state;
    // The server's echo of a report is older than our guess from that report.
    if (state.playing() && position != state.player.reportedPosition) {
        Object& avatar = *step.avatar();
        correctPosition(avatar, position, grounded ? Vec3(0) : avatar.body.velocity);
        state.player.reportedPosition = position;
    }
}

void holdCapturedPosition(Step& step) {
    if (step.observing() && step.state.playing()) {
        correctPosition(*step.avatar(), step.state.player.reportedPosition, Vec3(0));
    }
}

} // namespace ps::client
