#include "core/client/Features.h"
#include "core/client/check/Findings.h"
#include "core/net/messages/Items.h"

namespace ps::client {
namespace {

/// ACE gives up a walk to something after 15 s.
constexpr Time answerOverdue = std::chrono::seconds(30);

/// What the client has asked, of the things that a server always answers. One answer clears all of its kind, since a
/// server may fold a repeated request into the first.
struct OpenQuestions {
    struct Question {
        std::string_view asked;
        std::string_view answer;
        Moment at;
    };

    std::vector<Question> all;
};

std::string describe(const OpenQuestions& open) {
    return fmt::format("{} open questions", open.all.size());
}

template <class Question, class Answer>
void expectAnswer(Features& features, std::string_view asked, std::string_view answer) {
    const auto isOpen = [answer](const Step& step) {
        return std::ranges::count(step.state.slice<OpenQuestions>().all, answer, &OpenQuestions::Question::answer) != 0;
    };
    features.onBody<Question>([=](Step& step, const Question&) {
        if (!isOpen(step)) {
            step.state.edit<OpenQuestions>().all.push_back({asked, answer, momentOf(step)});
        }
    });
    features.onBody<Answer>([=](Step& step, const Answer&) {
        if (isOpen(step)) {
            std::erase_if(step.state.edit<OpenQuestions>().all,
                          [answer](const auto& open) { return open.answer == answer; });
        }
    });
}

void findOverdueAnswers(Step& step) {
    const auto& open = step.state.slice<OpenQuestions>().all;
    if (open.empty() || step.state.time - open.front().at.time < answerOverdue) {
        return;
    }
    const OpenQuestions::Question question = open.front();
    auto& edited = step.state.edit<OpenQuestions>().all;
    edited.erase(edited.begin());
    if (!lostSince(step, Finding::Side::Server, question.at.event) && step.state.login.phase == Login::Phase::InWorld) {
        addFinding(step, {.kind = Finding::Kind::NoAnswer,
                          .side = Finding::Side::Server,
                          .severity = Finding::Severity::Warning,
                          .at = question.at,
                          .message = fmt::format("The client sent {}, and no {} came in {}.", question.asked,
                                                 question.answer, durationText(answerOverdue))});
    }
}

} // namespace

void addAnswerChecks(Features& features) {
    expectAnswer<net::Use, net::UseDone>(features, "Use", "UseDone");
    expectAnswer<net::UseWithTarget, net::UseDone>(features, "UseWithTarget", "UseDone");
    expectAnswer<net::PingRequest, net::PingResponse>(features, "PingRequest", "PingResponse");
    features.tickRules.push_back(findOverdueAnswers);
}

} // namespace ps::client
