#pragma once

namespace ps::session {

class Session;

/// Whether a server other than the local one has let the account in, and is still there.
bool connectedToServer(const Session& session);

/// For the end of the program: takes the character out of such a server's world, and runs the session for up to 2 s
/// while that is confirmed. Destroying the session then disconnects.
void logOffBeforeEnding(Session& session);

} // namespace ps::session
