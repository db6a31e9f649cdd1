#pragma once

#include "core/client/Session.h"
#include "core/client/console/Console.h"
#include "tests/support/ClientRig.h"

namespace ps::test {

/// A session with a console. Unless it is given a source, it plays the demo world on simulated time.
class Scripted {
public:
    explicit Scripted(std::unique_ptr<client::Source> source = nullptr, client::SessionOptions options = nearSighted());

    static client::SessionOptions nearSighted() { return {.viewDistance = {1, 2}}; }

    /// Runs commands that are separated by semicolons. Gives the failure, or nothing.
    QString run(const QString& script);

    /// Reads a replay to its end.
    bool readAll();

    const client::ClientState& state() const { return session.state(); }
    bool hasHeard(std::string_view words) const;

    client::Session session;
    client::Console console{session};
};

} // namespace ps::test
