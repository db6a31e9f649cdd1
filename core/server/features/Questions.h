#pragma once

#include "core/net/messages/Questions.h"
#include "core/server/ServerState.h"

namespace ps::server {

/// Like a timer's rule, it captures only ids and values.
using AnswerRule = std::function<void(ServerState&, Player&, bool yes)>;

/// After 30 s, or at log-off, the question is withdrawn and the answer is no. Gives false, and asks nothing, while the
/// player has another of that kind to answer.
bool ask(ServerState& server, Player& player, net::QuestionKind kind, const std::string& text, AnswerRule answered);

} // namespace ps::server
