#pragma once

#include "core/control/Console.h"
#include "core/session/Session.h"
#include "tests/support/ClientRig.h"

namespace ps::test {

/// A session with a console. Unless it is given a source, it plays the demo world on simulated time.
class Scripted {
public:
    explicit Scripted(std::unique_ptr<session::Source> source = nullptr,
                      session::SessionOptions options = nearSighted());

    static session::SessionOptions nearSighted() { return {.viewDistance = {1, 2}}; }

    /// Runs commands that are separated by semicolons. Gives the failure, or nothing.
    QString run(const QString& script);

    /// Reads a replay to its end.
    bool readAll();

    const client::ClientState& state() const { return session.state(); }
    bool hasHeard(std::string_view words) const;

    session::Session session;
    control::Console console{session};
};

} // namespace ps::test
