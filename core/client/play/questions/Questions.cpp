#include "core/client/play/questions/Questions.h"

#include "core/client/Answers.h"
#include "core/client/Features.h"
#include "core/net/messages/Items.h"

#include <algorithm>

namespace ps::client {
namespace {

void dropQuestion(Step& step, net::QuestionKind kind, std::uint32_t context) {
    std::erase_if(step.state.edit<Questions>().open, [&](const Questions::Open& each) {
        return each.question.kind == kind && each.question.context == context;
    });
}

void onQuestion(Step& step, const net::Question& question) {
    constexpr std::size_t most = 16;
    dropQuestion(step, question.kind, question.context);
    std::vector<Questions::Open>& open = step.state.edit<Questions>().open;
    if (open.size() == most) {
        open.erase(open.begin());
    }
    open.push_back({question, step.state.ticks});
    step.hear(net::ChatType::System, wordingOf(question));
}

void onQuestionWithdrawn(Step& step, const net::QuestionWithdrawn& withdrawal) {
    dropQuestion(step, withdrawal.kind, withdrawal.context);
}

void onCapturedAnswer(Step& step, const net::AnswerQuestion& answer) {
    dropQuestion(step, answer.kind, answer.context);
}

/// A server withdraws a question after 30 s. If it has not, the capture lacks the answer.
void dropStaleQuestions(Step& step) {
    constexpr int ticksKept = 35 * physics::ticksPerSecond;
    const std::vector<Questions::Open>& open = step.state.slice<Questions>().open;
    if (step.observing() && !open.empty() && step.state.ticks - open.front().tick > ticksKept) {
        dropQuestion(step, open.front().question.kind, open.front().question.context);
    }
}

std::optional<Outcome> claimFailureOfYes(Step& step) {
    const auto* const done = step.received<net::UseDone>();
    if (done != nullptr && done->error != net::ErrorCode::None && step.claim()) {
        return refusedByServer(done->error);
    }
    return claimRefusal(step);
}

/// Nothing acknowledges an answer. What follows from it has come a moment after the server has read it.
Outcome answerQuestion(Step& step, const command::Answer& answer) {
    static constexpr int ticksForTheResult = 8;
    static constexpr const char* awaited = "the server to take the answer";
    const std::vector<Questions::Open>& open = step.state.slice<Questions>().open;
    const auto asked = std::ranges::find_if(open, [&](const Questions::Open& each) {
        return answer.context == 0 || each.question.context == answer.context;
    });
    if (asked == open.end()) {
        return Outcome::refused("No question is waiting for an answer.");
    }
    // ACE is busy with a recipe for a moment after it asks, and a yes that comes then is lost.
    if (answer.yes && asked->question.kind == net::QuestionKind::Craft &&
        step.state.ticks - asked->tick < ticksForTheResult) {
        return pendingFor(step, ticksForTheResult, awaited, {},
                          [answer](Step& later) { return answerQuestion(later, answer); });
    }
    const net::AnswerQuestion reply{asked->question.kind, asked->question.context, answer.yes};
    step.send(reply);
    dropQuestion(step, reply.kind, reply.context);

    // Declining a recipe brings an error code, which is no refusal of the answer.
    const Outcome::Watch refusal = [yes = answer.yes](Step& later) {
        return yes ? claimFailureOfYes(later) : std::nullopt;
    };
    return Outcome::pending(awaited, [refusal, receipt = askForReceipt(step)](Step& later) -> std::optional<Outcome> {
        if (!hasReceipt(later, receipt)) {
            return refusal(later);
        }
        return pendingFor(later, ticksForTheResult, awaited, refusal, [](Step&) { return Outcome::done(); });
    });
}

CommandMaker readAnswer(const Arguments& arguments) {
    if (arguments.count() != 1 || (arguments.word(0) != "yes" && arguments.word(0) != "no")) {
        arguments.reject();
    }
    return
        [yes = arguments.word(0) == "yes"](const ClientState&, const world::Assets&) { return command::Answer{yes}; };
}

} // namespace

std::string describe(const Questions& questions) {
    std::string text;
    for (const auto& [question, tick] : questions.open) {
        text += fmt::format("question {} since tick {}: {}\n", question.context, tick, wordingOf(question));
    }
    return text;
}

std::string wordingOf(const net::Question& question) {
    switch (question.kind) {
    case net::QuestionKind::Allegiance: return question.text + " wishes to swear allegiance to you. Do you accept?";
    case net::QuestionKind::Fellowship: return question.text + " invites you to join a fellowship. Do you accept?";
    case net::QuestionKind::YesNo: return question.text;
    default: return question.text.ends_with('?') ? question.text : question.text + " Continue?";
    }
}

void command::layout(Archive& io, Answer& answer) {
    io.fieldAs<std::uint8_t>("yes", answer.yes);
    io.field("context", answer.context);
}

void addQuestions(Features& features) {
    features.onMessage(onQuestion, onQuestionWithdrawn, onCapturedAnswer);
    features.tickRules.push_back(dropStaleQuestions);
    features.onCommand(answerQuestion);
    features.words.push_back({{"answer", "yes | no", "Answer the server's question"}, readAnswer});
}

} // namespace ps::client
