#pragma once

#include "core/client/ChatLine.h"
#include "core/client/Finding.h"
#include "core/client/Request.h"
#include "core/client/travel/Teleport.h"
#include "core/net/Message.h"
#include "core/streaming/Job.h"

#include <variant>

/// What applying an event gave rise to. The first three are work, which is done only at the head of the journal.
/// The rest are news.
namespace ps::client::effect {

struct Send {
    net::Message message;
};

struct Request {
    streaming::Job job;
};

struct Cancel {
    streaming::Job job;
};

struct Committed {
    streaming::Job job;
    int cells = 0;
};

/// A build that was stale, a duplicate, or failed.
struct Discarded {
    streaming::Job job;
    std::string reason;
};

struct Evicted {
    LandblockId landblock;
};

struct Recentred {
    LandblockId landblock;
};

struct StageReached {
    Stage stage = Stage::Announced;
    int teleport = 0; ///< Its number.
};

/// Not for a login or a `place`.
struct TeleportDecided {
    CellId source;
    CellId destination;
    bool crossesLandblock = false;
};

struct PlayerPlaced {
    CellId cell;
};

struct Heard {
    ChatLine line;
};

/// A request was made, or has a new outcome.
struct RequestChanged {
    RequestId id = RequestId::None;
    Command command;
    RequestStatus status = RequestStatus::Pending;
    std::string text; ///< As in Outcome.
};

struct Found {
    Finding finding;
};

/// Something that the user should know: a refusal, a missing record, a malformed message.
struct Problem {
    std::string text;
};

/// A rule that the client should never break.
struct Violation {
    std::string text;
};

} // namespace ps::client::effect

namespace ps::client {

using Effect =
    std::variant<effect::Send, effect::Request, effect::Cancel, effect::Committed, effect::Discarded, effect::Evicted,
                 effect::Recentred, effect::StageReached, effect::TeleportDecided, effect::PlayerPlaced, effect::Heard,
                 effect::RequestChanged, effect::Found, effect::Problem, effect::Violation>;
using Effects = std::vector<Effect>;

/// One line: "Committed 0x8C04FFFF with 1,123 cells".
std::string describe(const Effect& effect);

} // namespace ps::client
