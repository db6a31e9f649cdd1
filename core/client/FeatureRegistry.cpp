#include "core/base/Contract.h"
#include "core/client/Answers.h"
#include "core/client/Features.h"
#include "core/client/motion/MotionRules.h"

#include <algorithm>

namespace ps::client {
namespace {

Outcome attemptVerb(Step& step, const Verb& verb, ObjectId id, Outcome (*rule)(Step&, const Object&)) {
    const Object* const object = step.object(id);
    if (object == nullptr || !step.state.playing()) {
        return Outcome::refused(object == nullptr ? "Select something first." : "You cannot do that in portal space.");
    }
    if (Offer offer = verb.offer(step.state, *object); offer.rank == Offer::Rank::Refused) {
        return Outcome::refused(std::move(offer.reason));
    }
    reportRelease(step);  // ACE would take a later report of the keys as giving up the walk to the object
    reportPosition(step); // the server judges distance from what it last heard
    return rule(step, *object);
}

} // namespace

void Features::addWord(std::string_view name, std::string_view summary, const Command& command) {
    words.push_back({{name, "", summary}, [command](const Arguments& arguments) -> CommandMaker {
                         arguments.expectCount(0, 0);
                         return [command](const ClientState&, const world::Assets&) { return command; };
                     }});
}

void Features::addWord(std::string_view name, std::string_view summary, Command (*command)(ObjectId), Prefer prefer) {
    words.push_back({{name, "OBJECT", summary}, [command, prefer](const Arguments& arguments) -> CommandMaker {
                         arguments.expectCount(1);
                         return [command, prefer, wanted = arguments.from(0)](const ClientState& state,
                                                                              const world::Assets&) {
                             return command(objectNamed(state, wanted, prefer).id());
                         };
                     }});
}

void Features::deliver(Step& step, const net::Message& message) const {
    if (!std::ranges::all_of(messageFilters, [&](const auto filter) { return filter(step, message); })) {
        return;
    }
    if (const auto found = m_messageRules.find(&message.bodyType()); found != m_messageRules.end()) {
        for (const auto& rule : found->second) {
            rule(step, message);
        }
    }
}

Outcome Features::start(Step& step, const Command& command) const {
    const auto rule = std::ranges::find(m_commandRules, &command.kind(), &CommandRule::kind);
    contract(rule != m_commandRules.end(), "a command was given that no feature has registered");
    if (!command.kind().anyTime && step.state.login.phase != Login::Phase::InWorld) {
        return Outcome::refused("No character is in the world.");
    }
    return rule->start(step, command);
}

Outcome Features::startVerb(Step& step, const Verb& verb, ObjectId id, Outcome (*rule)(Step&, const Object&)) {
    return persistWhileBusy(step, [verb, id, rule](Step& now) { return attemptVerb(now, verb, id, rule); });
}

void Features::addCommand(CommandRule rule) {
    const CommandKind& kind = *rule.kind;
    for (const CommandRule& other : m_commandRules) {
        contract(other.kind->tag != kind.tag && (kind.shortTag.empty() || other.kind->shortTag != kind.shortTag),
                 "two commands have one tag");
    }
    m_commandRules.push_back(std::move(rule));
}

void Features::listVerb(const Verb& verb) {
    verbs.push_back(verb);
    addWord(verb.word, verb.summary, verb.command, verb.prefer);
}

} // namespace ps::client
