#include "core/client/rules/Rules.h"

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
    logOff(step);
}

void onCapturedEntry(Step& step, const net::EnterWorld& entry) {
    step.state.login.chosen = entry.character;
    if (step.state.login.phase != Login::Phase::InWorld) {
        step.state.login.phase = Login::Phase::Entering;
    }
}

void onCapturedSelection(Step& step, const net::QueryHealth& query) {
    step.state.player.target = query.object;
}

} // namespace

void capturedClientMessage(Step& step, const net::Message& message) {
    dispatch(step, message, onCapturedReport<net::AutonomousPosition>, onCapturedReport<net::MoveToState>,
             onCapturedLoginComplete, onCapturedLogOff, onCapturedEntry, onCapturedSelection);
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
