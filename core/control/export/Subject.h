#pragma once

#include "core/session/TeleportRecord.h"

#include <vector>

namespace ps::control {

/// One teleport of a session, with what its journal knows of it.
struct TeleportStory {
    client::Teleport teleport;
    session::WireRecord wire;
    client::EventNumber end = 0;  ///< Its acknowledgement, or whatever ended the wait for that.
    client::EventNumber last = 0; ///< Of the stay that followed it.
    std::string_view outcome;

    /// "Teleport 1 (login)".
    std::string name() const;
};

/// The present of a session, as the trace and the report tell of it.
class Subject {
public:
    /// Without `dataIsTheClients`, nothing that rests on the game data is held against another client.
    explicit Subject(const session::Session& session, bool dataIsTheClients = true);

    const session::Session& session() const { return m_session; }

    /// Whether the client is another's, so that our stages are only a re-run.
    bool observed() const;
    bool judgesPlaces() const { return m_dataIsTheClients || !observed(); }
    bool isSound(const client::Finding& finding) const { return judgesPlaces() || !finding.restsOnData(); }

    /// Those whose beginning the journal still holds, oldest first.
    const std::vector<TeleportStory>& teleports() const { return m_teleports; }

    /// Throws an Error that says which there are.
    const TeleportStory& teleport(int number) const;

    /// The latest that went wrong or has an error against it, else the latest. Throws an Error if there is none.
    const TeleportStory& mostTelling() const;

    std::vector<client::Finding> findingsOf(const TeleportStory& story) const;

    /// What a reader should know of the source, in whole sentences.
    std::vector<std::string> caveats() const;

private:
    const session::Session& m_session;
    bool m_dataIsTheClients;
    std::vector<TeleportStory> m_teleports;
};

} // namespace ps::control
