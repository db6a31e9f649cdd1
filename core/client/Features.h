#pragma once

#include "core/client/Arguments.h"
#include "core/client/Step.h"
#include "core/client/Verb.h"

#include <unordered_map>

namespace ps::client {

/// Makes the command for a line of the console when its turn comes. Throws Error if it cannot.
using CommandMaker = std::function<Command(const ClientState&, const world::Assets&)>;

/// A console command that is a request. The console posts it and waits for its outcome.
struct ConsoleWord {
    CommandHelp help;
    std::function<CommandMaker(const Arguments&)> read; ///< Throws Error for bad arguments.
    bool freeText = false;                              ///< A # in it starts a comment only before a space.
    bool looksLikeCheating = false;                     ///< To a server's operator.
};

/// Gives what is so instead, or nothing if all is as expected.
using Check = std::function<std::string(const ClientState&)>;

/// What may follow the console's `expect`.
struct Expectation {
    std::string_view word;
    std::string_view argument; ///< Empty if it takes none.
    Check (*read)(const std::string& text) = nullptr;
};

/// All that the client's features have registered. Whatever has several entries runs in the order of Features.cpp.
class Features {
public:
    struct CommandRule {
        const CommandKind* kind = nullptr;
        Command (*read)(Archive&) = nullptr;
        std::function<Outcome(Step&, const Command&)> start;
    };

    template <class... Bodies>
    void onMessage(void (*... rules)(Step&, const Bodies&)) {
        (onBody<Bodies>(rules), ...);
    }

    template <class Body, class Rule>
    void onBody(Rule rule) {
        m_messageRules[&typeid(Body)].emplace_back(
            [rule](Step& step, const net::Message& message) { rule(step, *message.as<Body>()); });
    }

    template <CommandBody... Bodies>
    void onCommand(Outcome (*... rules)(Step&, const Bodies&)) {
        (addCommand({&Bodies::kind, &Command::read<Bodies>,
                     [rule = rules](Step& step, const Command& given) { return rule(step, *given.as<Bodies>()); }}),
         ...);
    }

    /// Also registers its command and its console word. `rule` is called only if the verb does not refuse the object.
    template <CommandBody Body>
    void addVerb(Verb verb, Outcome (*rule)(Step&, const Object&)) {
        verb.command = [](ObjectId object) -> Command { return Body{{object}}; };
        addCommand({&Body::kind, &Command::read<Body>, [verb, rule](Step& step, const Command& given) {
                        return startVerb(step, verb, given.as<Body>()->object, rule);
                    }});
        listVerb(verb);
    }

    /// A console command with no arguments.
    void addWord(std::string_view name, std::string_view summary, const Command& command);

    /// A console command that takes an OBJECT.
    void addWord(std::string_view name, std::string_view summary, Command (*command)(ObjectId), Prefer prefer);

    /// Offers a message to the filters and then to its rules.
    void deliver(Step& step, const net::Message& message) const;
    Outcome start(Step& step, const Command& command) const;
    const std::vector<CommandRule>& commands() const { return m_commandRules; }

    std::vector<bool (*)(Step&, const net::Message&)> messageFilters; ///< False keeps a message from the rules.
    std::vector<void (*)(Step&)> tickRules;
    std::vector<void (*)(Step&)> afterEachEvent;
    std::vector<void (*)(Step&)> logOffRules; ///< For members of ClientState; slices are reset anyway.
    std::vector<std::string (*)(const ClientState&)> descriptions; ///< Likewise.
    std::vector<ConsoleWord> words;
    std::vector<Expectation> expectations;
    std::vector<Verb> verbs;

private:
    static Outcome startVerb(Step& step, const Verb& verb, ObjectId id, Outcome (*rule)(Step&, const Object&));
    void addCommand(CommandRule rule);
    void listVerb(const Verb& verb);

    std::unordered_map<const std::type_info*, std::vector<std::function<void(Step&, const net::Message&)>>>
        m_messageRules;
    std::vector<CommandRule> m_commandRules;
};

const Features& allFeatures();

} // namespace ps::client
