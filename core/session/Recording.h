#pragma once

#include "core/base/Bytes.h"
#include "core/client/Event.h"
#include "core/dat/GameData.h"
#include "core/session/Faults.h"
#include "core/session/Pauses.h"
#include "core/session/StateCheck.h"

namespace ps::session {

class Journal;

/// Where the user was looking from when a recording was saved.
struct SavedView {
    enum class Camera : std::uint8_t { FirstPerson, ThirdPerson, Free };

    Camera camera = Camera::ThirdPerson;
    Position eye;
    client::EventNumber event = 0; ///< The moment that was on show.

    bool operator==(const SavedView&) const = default;
};

/// A .psrec file: the events of a session from its start. docs/file-formats.md gives the layout.
struct Recording {
    static constexpr std::uint32_t formatVersion = 2;

    dat::DataIdentity data;
    std::optional<SavedView> view;
    std::vector<client::Event> events;
    std::string damage; ///< Why the events end early, if they do.

    // Format 1 has none of these.
    std::vector<FaultChange> faults;
    std::vector<Pause> pauses;
    std::vector<StateCheck> checks;     ///< By tick.
    std::optional<StateCheck> endCheck; ///< Only if all events were read.
};

enum class Privacy { KeepAll, StripAccountAndChat };

/// Throws Error, and leaves any earlier file whole, if it cannot be written.
void saveRecording(const QString& path, const Journal& journal, const dat::DataIdentity& data,
                   const std::optional<SavedView>& view = {}, Privacy privacy = Privacy::KeepAll);

bool looksLikeRecording(ByteView start);

/// Reads as far as the bytes are whole. Throws Error if they are no recording, or one from a later release.
Recording decodeRecording(ByteView bytes);

} // namespace ps::session
