#include "core/session/LogOff.h"

#include "core/client/login/LoginCommands.h"
#include "core/session/Session.h"

namespace ps::session {

bool connectedToServer(const Session& session) {
    const client::Login::Phase phase = session.present().login.phase;
    return session.source().isOutsideServer() && phase != client::Login::Phase::Connecting &&
           phase != client::Login::Phase::Closed;
}

void logOffBeforeEnding(Session& session) {
    const auto outOfWorld = [&session] {
        const client::Login::Phase phase = session.present().login.phase;
        return phase != client::Login::Phase::InWorld && phase != client::Login::Phase::LoggingOff;
    };
    if (!connectedToServer(session) || !session.source().takesCommands() || outOfWorld()) {
        return;
    }
    session.setBreakpoints({});
    session.setFaults({});
    session.post(client::command::LogOff{});
    session.resume();
    session.runUntil(outOfWorld, std::chrono::seconds(2));
}

} // namespace ps::session
