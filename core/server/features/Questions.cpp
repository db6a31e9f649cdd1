#include "core/server/features/Questions.h"

namespace ps::server {
namespace {

struct OpenQuestions {
    struct Asked {
        std::uint32_t context = 0;
        AnswerRule answered;
    };

    std::map<net::QuestionKind, Asked> byKind;
    std::uint32_t lastContext = 0;
};

void settleQuestion(ServerState& server, Player& player, const net::AnswerQuestion& answer, bool withdrawn) {
    auto& open = player.state.get<OpenQuestions>().byKind;
    const auto found = open.find(answer.kind);
    if (found == open.end() || found->second.context != answer.context) {
        return;
    }
    const AnswerRule answered = std::move(found->second.answered);
    open.erase(found);
    if (withdrawn) {
        server.send(player, net::QuestionWithdrawn{answer.kind, answer.context});
    }
    answered(server, player, answer.accepted);
}

void withdrawQuestions(ServerState& server, Player& player) {
    const auto open = player.state.get<OpenQuestions>().byKind; // a copy, as each is taken out
    for (const auto& [kind, asked] : open) {
        settleQuestion(server, player, {kind, asked.context}, true);
    }
}

} // namespace

bool ask(ServerState& server, Player& player, net::QuestionKind kind, const std::string& text, AnswerRule answered) {
    constexpr int ticksToAnswer = 30 * 30;
    auto& open = player.state.get<OpenQuestions>();
    if (open.byKind.contains(kind)) {
        return false;
    }
    const std::uint32_t context = ++open.lastContext;
    open.byKind[kind] = {context, std::move(answered)};
    server.send(player, net::Question{kind, context, text});
    server.after(ticksToAnswer, player, [kind, context](ServerState& later, Player& asked) {
        settleQuestion(later, asked, {kind, context}, true);
    });
    return true;
}

void addQuestions(Features& features) {
    features.onMessage<net::AnswerQuestion>([](ServerState& server, Player& player, const net::AnswerQuestion& answer) {
        settleQuestion(server, player, answer, false);
    });
    features.leaving.emplace_back(withdrawQuestions);
}

} // namespace ps::server
