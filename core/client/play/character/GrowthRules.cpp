#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/client/Answers.h"
#include "core/client/Features.h"
#include "core/client/Stored.h"
#include "core/client/play/character/CharacterTables.h"
#include "core/client/play/character/Growth.h"
#include "core/net/messages/Growth.h"

#include <algorithm>

namespace ps::client {
namespace {

constexpr int growthGraceTicks = 10;

bool isSpendingBefore(const ClientState& state, RequestId id) {
    return std::ranges::any_of(state.slice<Requests>().recent, [id](const Request& other) {
        return other.id < id && other.pending() &&
               (other.command.as<command::Raise>() != nullptr || other.command.as<command::Train>() != nullptr);
    });
}

/// A price can be told only once what was spent before has been answered.
template <class Body, Outcome (*Spend)(Step&, const Body&)>
Outcome spendInTurn(Step& step, const Body& wish) {
    const RequestId id = following(step.state.lastRequest);
    if (!isSpendingBefore(step.state, id)) {
        return Spend(step, wish);
    }
    return Outcome::pending("the answer to an earlier raise", [id, wish](Step& later) -> std::optional<Outcome> {
        return isSpendingBefore(later.state, id) ? std::nullopt : std::optional(Spend(later, wish));
    });
}

Outcome raiseTrait(Step& step, const command::Raise& wish) {
    const Trait trait = wish.trait;
    const Character& character = step.state.slice<Character>();
    const GrowthPrice price = priceOfRaising(character, trait, wish.ranks);
    if (!price.refusal.empty()) {
        return Outcome::refused(price.refusal);
    }
    const std::uint32_t cost = price.cost.value_or(0);
    switch (trait.kind) {
    case Trait::Kind::Attribute: step.send(net::RaiseAttribute{net::AttributeId{trait.key}, cost}); break;
    case Trait::Kind::Vital: step.send(net::RaiseVital{net::VitalId{trait.key}, cost}); break;
    case Trait::Kind::Skill: step.send(net::RaiseSkill{trait.key, cost}); break;
    }
    const std::string name = character.rules().nameOf(trait);
    const auto raised = [trait, name, total = investmentIn(character, trait).experience + cost](Step& later) {
        const Character& now = later.state.slice<Character>();
        return investmentIn(now, trait).experience < total
                   ? std::nullopt
                   : std::optional(Outcome::done(fmt::format("Base {} is {}.", name, now.levelOf(trait).base)));
    };
    return pendingUnlessIgnored(step, "the server to raise " + name, raised,
                                fmt::format("The server did not raise {}.", name), growthGraceTicks);
}

Outcome trainSkill(Step& step, const command::Train& wish) {
    const Character& character = step.state.slice<Character>();
    const GrowthPrice price = priceOfTraining(character, wish.skill);
    if (!price.refusal.empty()) {
        return Outcome::refused(price.refusal);
    }
    const auto cost = static_cast<std::int32_t>(price.cost.value_or(0));
    step.send(net::TrainSkill{wish.skill, cost});
    const std::string name = character.rules().nameOf(Trait::skill(wish.skill));
    const auto trained = [skill = wish.skill, name, cost,
                          credits = character.skillCredits()](Step& later) -> std::optional<Outcome> {
        if (later.state.slice<Character>().trainingOf(skill) < net::Training::Trained) {
            return std::nullopt;
        }
        // The credits that are left come in a later message, and the next price depends on them.
        const Outcome done = Outcome::done(name + " is trained.");
        const auto charged = [done, cost, credits](Step& last) {
            return cost == 0 || last.state.slice<Character>().skillCredits() != credits ? std::optional(done)
                                                                                        : std::nullopt;
        };
        return charged(later).value_or(pendingFor(later, growthGraceTicks, "the skill credits that are left", charged,
                                                  [done](Step&) { return std::optional(done); }));
    };
    return pendingUnlessIgnored(
        step, "the server to train " + name, trained,
        fmt::format("The server did not train {}. Its SkillTable may have another price.", name), growthGraceTicks);
}

/// By its name or the start of one, whatever the case, spaces and quotes.
Trait traitNamed(const Character& character, const std::string& wanted, bool skillsOnly) {
    const auto bare = [](const std::string& name) { return qstr(name).toLower().remove(' ').remove('"').remove('-'); };
    std::vector<std::string> names;
    Trait found;
    for (const Trait trait : traitsOf(character)) {
        const std::string name = character.rules().nameOf(trait);
        if ((skillsOnly && trait.kind != Trait::Kind::Skill) || !bare(name).startsWith(bare(wanted))) {
            continue;
        }
        if (bare(name) == bare(wanted)) {
            return trait;
        }
        found = trait;
        names.push_back(name);
    }
    if (names.empty()) {
        throw Error("the character has no {} called '{}'", skillsOnly ? "skill" : "attribute, vital or skill", wanted);
    }
    if (names.size() > 1) {
        throw Error("'{}' could be {}", wanted, fmt::join(names, ", "));
    }
    return found;
}

CommandMaker readRaise(const Arguments& arguments) {
    arguments.expectCount(1);
    const int last = arguments.count() - 1;
    const QString text = qstr(arguments.from(0));
    const bool hasRanks = last > 0 && !arguments.word(last).at(0).isLetter() && !text.endsWith('"');
    const auto ranks = static_cast<std::uint32_t>(hasRanks ? arguments.whole(last, "RANKS", 1, 1000) : 1);
    return [ranks, name = (hasRanks ? text.section(' ', 0, -2) : text).toStdString()](const ClientState& state,
                                                                                      const world::Assets&) {
        return command::Raise{traitNamed(state.slice<Character>(), name, false), ranks};
    };
}

CommandMaker readTrain(const Arguments& arguments) {
    arguments.expectCount(1);
    return [name = arguments.from(0)](const ClientState& state, const world::Assets&) {
        return command::Train{traitNamed(state.slice<Character>(), name, true).key};
    };
}

Check readExpectedLevel(const std::string& text) {
    bool read = false;
    const int wanted = qstr(text).toInt(&read);
    if (!read) {
        throw Error("expected N to be a whole number, not '{}'", text);
    }
    return [wanted](const ClientState& state) {
        const int level = state.slice<Character>().level();
        return level == wanted ? std::string() : fmt::format("the character's level is {}", level);
    };
}

} // namespace

std::string command::Raise::describe() const {
    return fmt::format("Raise {} by {}", CharacterTables().nameOf(trait), ranks);
}

void command::layout(Archive& io, Raise& raise) {
    storeEnum(io, raise.trait.kind, Trait::Kind::Skill);
    io.field("key", raise.trait.key);
    io.field("ranks", raise.ranks);
}

void command::layout(Archive& io, Train& train) {
    io.field("skill", train.skill);
}

void addGrowth(Features& features) {
    features.onCommand(spendInTurn<command::Raise, raiseTrait>, spendInTurn<command::Train, trainSkill>);
    features.words.push_back(
        {{"raise", "STAT [RANKS]", "Spend experience on an attribute, a vital or a skill"}, readRaise});
    features.words.push_back({{"train", "SKILL", "Spend skill credits on a skill"}, readTrain});
    features.expectations.push_back({"level", "N", readExpectedLevel});
}

} // namespace ps::client
