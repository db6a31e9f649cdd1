#pragma once

#include "core/client/Request.h"
#include "core/net/messages/WeenieErrors.h"

// Ways to tell what a server made of a request. The protocol ties no answer to its question.

namespace ps::client {

class Features;

/// "The server refused. You are too busy."
Outcome refusedByServer(net::ErrorCode code, std::string_view blank = {});

/// The refusal that the event's message is, if it is one and no earlier request has taken it for its own.
std::optional<Outcome> claimRefusal(Step& step);

/// A ping, by its number. A server answers in order, so once this is answered it has read all that went before.
enum class Receipt : int {};

Receipt askForReceipt(Step& step);
bool hasReceipt(const Step& step, Receipt receipt);

/// Pending, for what a server may drop without a word. If `answer` has nothing to say after a moment, a receipt is
/// asked for, and `graceTicks` after it has come the request is refused for the reason `ignored`.
Outcome pendingUnlessIgnored(const Step& step, std::string awaited, Outcome::Watch answer, std::string ignored,
                             int graceTicks);

/// `echo`, for a line that a server may or may not repeat, but done unconfirmed after 2 s. A server that has never
/// answered a ping is asked for one and given only a moment: it may be a stand-in that answers nothing.
Outcome::Watch orUnconfirmed(Step& step, Outcome::Watch echo);

/// Makes the attempt, and again for up to 2 s while the server is too busy, as ACE is for a moment after a pickup.
Outcome persistWhileBusy(Step& step, const std::function<Outcome(Step&)>& attempt);

/// Pending with `meanwhile`, and `last` if that has said nothing in so many ticks.
Outcome pendingFor(const Step& step, int ticks, std::string awaited, Outcome::Watch meanwhile, Outcome::Watch last);

void addReceipts(Features& features);

} // namespace ps::client
