#pragma once

#include "core/client/Time.h"
#include "core/net/messages/Sequences.h"
#include "core/physics/Placement.h"

namespace ps::client {

/// The steps of a teleport, in order. Each is reached by an event of its own.
enum class Stage : std::uint8_t {
    Announced,
    DestinationReceived,
    Decided,
    Evicted,
    Recentred,
    Loading,
    Committed,
    GateOpen,
    Placed,
    Acknowledged,
};

constexpr std::array allStages{
    Stage::Announced, Stage::DestinationReceived, Stage::Decided,  Stage::Evicted, Stage::Recentred,
    Stage::Loading,   Stage::Committed,           Stage::GateOpen, Stage::Placed,  Stage::Acknowledged};

/// "destination received".
std::string_view toString(Stage stage);

struct StageMark {
    enum class Status { Pending, Reached, Skipped };

    Status status = Status::Pending;
    EventNumber event = 0;
    Time time{};
    std::string note; ///< What was done, or why it was skipped.

    bool operator==(const StageMark&) const = default;
};

/// Whether a teleport leaves its landblock. It comes from cell ids alone, never from coordinates.
struct Decision {
    std::optional<LandblockId> source; ///< The player's block, or the streaming centre before any placement.
    LandblockId destination;
    bool crossesLandblock = false;
    bool movesCentre = false; ///< Can differ from crossing when another teleport was overtaken.
    std::string reason;

    bool operator==(const Decision&) const = default;
};

/// `playerCell` is none until the player has been placed.
Decision decide(CellId playerCell, std::optional<LandblockId> centre, CellId destination);

/// One trip through portal space.
struct Teleport {
    enum class Kind {
        Login,
        Server, ///< A portal, a recall, a respawn or @teleloc.
        Place,  ///< The console's `place`, which the server is only told about.
    };
    enum class Outcome { UnderWay, Completed, Overtaken, Abandoned };

    /// ACE logs off a player who has not acknowledged by then.
    static constexpr Time serverPatience = std::chrono::minutes(5);

    /// The original client shows the tunnel for 4 to 7 s after the destination has come, and only then acknowledges.
    static constexpr Time usualAcknowledgement = std::chrono::seconds(10);

    /// From placement to acknowledgement, while the tunnel fades. A login does not wait.
    static constexpr int exitTicks = 24;

    int number = 0; ///< Counts from 1 in a session.
    Kind kind = Kind::Server;
    Outcome outcome = Outcome::UnderWay;
    net::Sequence sequence = 0;
    Time announcedAt{};                  ///< When it reached us, which may be before the queue let it through.
    Position source;                     ///< Its cell is none for a login.
    std::optional<Position> destination; ///< Pending, whole, until the gate opens.
    std::optional<Decision> decision;
    std::optional<physics::Placement> placement;
    std::array<StageMark, allStages.size()> marks;
    std::string problem; ///< What is wrong with the destination: a missing record, a mismatched cell.
    int ticks = 0;       ///< Since it was announced.
    int ticksPlaced = 0;
    bool acknowledgementSeen = false; ///< In a capture: the captured client has sent LoginComplete.
    bool outsideData = false; ///< In a capture: the open data does not have the destination as its client had it.
    bool announced = true;    ///< If not, a position began it, and `sequence` is that position's.
    bool handedOver = false;  ///< Another world server took the player over on the way.

    const StageMark& mark(Stage stage) const { return marks[static_cast<std::size_t>(stage)]; }
    bool reached(Stage stage) const { return mark(stage).status == StageMark::Status::Reached; }
    bool underWay() const { return outcome == Outcome::UnderWay; }

    /// The last one reached.
    Stage stage() const;

    /// The first that is neither reached nor skipped.
    std::optional<Stage> nextStage() const;

    bool operator==(const Teleport&) const = default;
};

std::string_view toString(Teleport::Kind kind);
std::string_view toString(Teleport::Outcome outcome);

} // namespace ps::client
