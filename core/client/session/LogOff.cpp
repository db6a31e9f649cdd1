#include "core/client/session/LogOff.h"

#include "core/client/Session.h"
#include "core/client/login/LoginCommands.h"

namespace ps::client {

bool connectedToServer(const Session& session) {
    const Login::Phase phase = session.present().login.phase;
    return session.source().kind() == Source::Kind::LiveServer && phase != Login::Phase::Connecting &&
           phase != Login::Phase::Closed;
}

void logOffBeforeEnding(Session& session) {
    const auto outOfWorld = [&session] {
        const Login::Phase phase = session.present().login.phase;
        return phase != Login::Phase::InWorld && phase != Login::Phase::LoggingOff;
    };
    if (!connectedToServer(session) || outOfWorld()) {
        return;
    }
    session.setBreakpoints({});
    session.setFaults({});
    session.post(command::LogOff{});
    session.resume();
    session.runUntil(outOfWorld, std::chrono::seconds(2));
}

} // namespace ps::client
