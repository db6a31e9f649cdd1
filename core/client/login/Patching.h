#pragma once

#include "core/client/Command.h"
#include "core/dat/RecordType.h"
#include "core/net/messages/Login.h"

namespace ps::client {

class Features;
struct ClientState;
struct Step;

/// The server's check of the DAT files, and the patch that may follow. The session keeps the records.
struct Patching {
    static constexpr bool outlivesLogOff = true;

    enum class Phase {
        Settled,
        Checking,  ///< The server's verdict on the files is due.
        Receiving, ///< The records that it offered are coming.
    };

    Phase phase = Phase::Settled;
    std::size_t records = 0; ///< In the offer.
    std::size_t received = 0;
    std::uint64_t bytes = 0; ///< As sent.
    std::uint64_t bytesReceived = 0;
    std::size_t cellRecordsAwaited = 0;
    int idleTicks = 0;
    bool accepting = false;
    bool entryHeld = false; ///< The server is ready for the character, but would not finish a patch once it is in.

    float fraction() const;

    /// "12 of 340 records, 1.5 MiB of 20.0 MiB".
    std::string progress() const;
};

std::string describe(const Patching& patching);

/// Whether records are on their way, so that nothing else should lose patience.
bool awaitsRecords(const ClientState& state);

/// Nothing for a file that the game does not have.
std::optional<dat::FileKind> fileKindOf(net::DatKey named);

/// Names the chosen character to the server, once the files are settled.
void enterWhenSettled(Step& step);

void addPatching(Features& features);

// The session posts these.
namespace command {

/// The offer that follows will be kept.
struct AcceptPatch {
    static constexpr CommandKind kind =
        CommandKind("patch.accept", Private::Nothing).with(&CommandKind::anyTime).with(&CommandKind::silent);

    static std::string describe() { return "Accept the server's patch"; }
};

/// All of it is kept.
struct FinishPatch {
    static constexpr CommandKind kind =
        CommandKind("patch.finish", Private::Nothing).with(&CommandKind::anyTime).with(&CommandKind::silent);

    static std::string describe() { return "Finish the server's patch"; }
};

/// Purged records of the cell file, which a landblock waits for.
struct AskForRecords {
    static constexpr CommandKind kind =
        CommandKind("patch.ask", Private::Nothing).with(&CommandKind::anyTime).with(&CommandKind::silent);

    std::vector<DataId> ids;

    std::string describe() const { return fmt::format("Ask the server for {}", counted(std::ssize(ids), "record")); }
};

/// Those that were asked for and have not come.
struct GiveUpRecords {
    static constexpr CommandKind kind =
        CommandKind("patch.give-up", Private::Nothing).with(&CommandKind::anyTime).with(&CommandKind::silent);

    static std::string describe() { return "Stop waiting for the server's records"; }
};

void layout(Archive& io, AskForRecords& asking);

} // namespace command

} // namespace ps::client
