#include "core/client/play/people/Fellowship.h"

#include "core/base/Error.h"
#include "core/client/Stored.h"
#include "core/client/play/people/People.h"

#include <algorithm>

namespace ps::client {
namespace {

const Fellowship& fellowshipOf(const Step& step) {
    return step.state.slice<Fellowship>();
}

void onRoster(Step& step, const net::FellowshipRoster& roster) {
    const Fellowship before = fellowshipOf(step);
    step.state.edit<Fellowship>().roster = roster;
    if (!before.exists()) {
        step.send(net::WatchFellowship{true});
        step.hear(net::ChatType::Fellowship,
                  fmt::format("You {} the fellowship {}.", roster.leader == step.state.player.id ? "lead" : "are in",
                              roster.name));
        return;
    }
    for (const net::Fellow& fellow : roster.fellows) {
        if (before.find(fellow.player) == nullptr) {
            step.hear(net::ChatType::Fellowship, fellow.name + " joins the fellowship.");
        }
    }
}

void onFellowChanged(Step& step, const net::FellowChanged& update) {
    if (!fellowshipOf(step).exists()) {
        return;
    }
    std::vector<net::Fellow>& fellows = step.state.edit<Fellowship>().roster.fellows;
    if (const auto found = std::ranges::find(fellows, update.fellow.player, &net::Fellow::player);
        found != fellows.end()) {
        *found = update.fellow;
    } else if (update.change != net::FellowChange::Vitals) { // those may trail a departure
        fellows.push_back(update.fellow);
        step.hear(net::ChatType::Fellowship, update.fellow.name + " joins the fellowship.");
    }
}

template <class Departure>
void onFellowGone(Step& step, const Departure& departure) {
    const net::Fellow* const fellow = fellowshipOf(step).find(departure.player);
    if (fellow == nullptr) {
        return;
    }
    if (departure.player == step.state.player.id) {
        step.hear(net::ChatType::Fellowship, "You are no longer in the fellowship.");
        step.state.edit<Fellowship>() = {};
        return;
    }
    if constexpr (std::is_same_v<Departure, net::FellowQuit>) { // a server words a dismissal itself
        step.hear(net::ChatType::Fellowship, fellow->name + " leaves the fellowship.");
    }
    std::erase_if(step.state.edit<Fellowship>().roster.fellows,
                  [&](const net::Fellow& each) { return each.player == departure.player; });
}

void onDisbanded(Step& step, const net::FellowshipDisbanded& /*news*/) {
    step.hear(net::ChatType::Fellowship, "The fellowship is disbanded.");
    step.state.edit<Fellowship>() = {};
}

/// Why the player cannot do what only a leader can, to that fellow if one is given. Empty if they can.
std::string obstacleToLeading(const ClientState& state, std::optional<ObjectId> fellow = {}) {
    const Fellowship& fellowship = state.slice<Fellowship>();
    if (!fellowship.exists()) {
        return "You are in no fellowship.";
    }
    if (fellowship.roster.leader != state.player.id) {
        return "Only the fellowship's leader can do that.";
    }
    if (fellow && (*fellow == state.player.id || fellowship.find(*fellow) == nullptr)) {
        return "Choose another member of the fellowship.";
    }
    return {};
}

Outcome createFellowship(Step& step, const command::CreateFellowship& creation) {
    if (fellowshipOf(step).exists()) { // ACE would leave the player in both
        return Outcome::refused("You are in a fellowship already.");
    }
    if (creation.name.empty()) {
        return Outcome::refused("A fellowship needs a name.");
    }
    step.send(net::CreateFellowship{creation.name, creation.sharesExperience});
    return untilSo(step, "the fellowship", [](const Step& later) { return fellowshipOf(later).exists(); });
}

Offer offerRecruit(const ClientState& state, const Object& object) {
    const Fellowship& fellowship = state.slice<Fellowship>();
    if (object.id() != state.player.id && fellowship.find(object.id()) != nullptr) {
        return Offer::refused(fmt::format("{} is in your fellowship already.", object.name()));
    }
    if (fellowship.exists() && !fellowship.roster.open && fellowship.roster.leader != state.player.id) {
        return Offer::refused("Only the leader can recruit, unless the fellowship is open.");
    }
    return offerForPlayers(state, object, Offer::Rank::Rare);
}

Outcome recruitFellow(Step& step, const Object& player) {
    constexpr int patience = 40 * physics::ticksPerSecond; // the other has 30 s
    if (!fellowshipOf(step).exists()) {
        step.send(net::CreateFellowship{step.avatar()->name() + "'s Fellowship", true});
    }
    step.send(net::RecruitFellow{player.id()});
    const auto answer = [id = player.id()](Step& later) -> std::optional<Outcome> {
        constexpr std::array codes{0x417U, 0x418U, 0x419U, 0x41AU, 0x41BU, 0x41CU, 0x41DU,
                                   0x41EU, 0x4DBU, 0x4DCU, 0x50FU, 0x517U, 0x518U, 0x58BU};
        constexpr std::array<std::string_view, 4> phrases{"your offer of fellowship", "member of a Fellowship",
                                                          " is busy.", "a request for fellowship"};
        if (fellowshipOf(later).find(id) != nullptr) {
            return Outcome::done();
        }
        return claimRefusalAmong(later, codes, phrases);
    };
    return Outcome::pending(fmt::format("{} to answer", player.name()), answer, patience);
}

Outcome dismissFellow(Step& step, const command::DismissFellow& dismissal) {
    if (std::string obstacle = obstacleToLeading(step.state, dismissal.object); !obstacle.empty()) {
        return Outcome::refused(std::move(obstacle));
    }
    step.send(net::DismissFellow{dismissal.object});
    return untilSo(step, "the dismissal",
                   [id = dismissal.object](const Step& later) { return fellowshipOf(later).find(id) == nullptr; });
}

Outcome passLeadership(Step& step, const command::PassLeadership& change) {
    if (std::string obstacle = obstacleToLeading(step.state, change.object); !obstacle.empty()) {
        return Outcome::refused(std::move(obstacle));
    }
    step.send(net::PassLeadership{change.object});
    return untilSo(step, "the new leader",
                   [id = change.object](const Step& later) { return fellowshipOf(later).roster.leader == id; });
}

Outcome leaveFellowship(Step& step, bool disband) {
    step.send(net::QuitFellowship{disband});
    return untilSo(step, "the end of the fellowship", [](const Step& later) { return !fellowshipOf(later).exists(); });
}

Outcome quitFellowship(Step& step, const command::QuitFellowship& /*command*/) {
    return fellowshipOf(step).exists() ? leaveFellowship(step, false) : Outcome::refused("You are in no fellowship.");
}

Outcome disbandFellowship(Step& step, const command::DisbandFellowship& /*command*/) {
    std::string obstacle = obstacleToLeading(step.state);
    return obstacle.empty() ? leaveFellowship(step, true) : Outcome::refused(std::move(obstacle));
}

Outcome openFellowship(Step& step, const command::OpenFellowship& change) {
    if (std::string obstacle = obstacleToLeading(step.state); !obstacle.empty()) {
        return Outcome::refused(std::move(obstacle));
    }
    step.send(net::OpenFellowship{change.open});
    return untilSo(step, "the fellowship to change",
                   [open = change.open](const Step& later) { return fellowshipOf(later).roster.open == open; });
}

Outcome listFellows(Step& step, const command::ListFellows& /*command*/) {
    return Outcome::done(fellowshipOf(step).exists() ? describe(fellowshipOf(step)) : "You are in no fellowship.");
}

template <class Body>
CommandMaker forFellowNamed(const std::string& name) {
    return [name](const ClientState& state, const world::Assets&) -> Command {
        for (const net::Fellow& fellow : state.slice<Fellowship>().roster.fellows) {
            if (isSameName(fellow.name, name) || toString(fellow.player) == name) {
                return Body{{fellow.player}};
            }
        }
        throw Error("none of your fellows is called '{}'", name);
    };
}

CommandMaker readFellowship(const Arguments& arguments) {
    const QString word = arguments.word(0);
    if (word == "create") {
        const bool shares = arguments.word(1) != "-unshared";
        return alwaysMaking(command::CreateFellowship{nameFrom(arguments, shares ? 1 : 2), shares});
    }
    if (word == "recruit") {
        return [name = nameFrom(arguments, 1)](const ClientState& state, const world::Assets&) {
            return command::Recruit{{objectNamed(state, name, Prefer::InWorld).id()}};
        };
    }
    if (word == "dismiss") {
        return forFellowNamed<command::DismissFellow>(nameFrom(arguments, 1));
    }
    if (word == "leader") {
        return forFellowNamed<command::PassLeadership>(nameFrom(arguments, 1));
    }
    arguments.expectCount(0, 1);
    if (word == "open" || word == "close") {
        return alwaysMaking(command::OpenFellowship{word == "open"});
    }
    if (word == "quit" || word == "leave") {
        return alwaysMaking(command::QuitFellowship{});
    }
    if (word == "disband") {
        return alwaysMaking(command::DisbandFellowship{});
    }
    if (!word.isEmpty() && word != "list") {
        arguments.reject();
    }
    return alwaysMaking(command::ListFellows{});
}

Check expectFellow(const std::string& name) {
    return [name](const ClientState& state) {
        const auto isNamed = [&](const net::Fellow& fellow) { return isSameName(fellow.name, name); };
        return std::ranges::any_of(state.slice<Fellowship>().roster.fellows, isNamed) ? "" : "no fellow has that name";
    };
}

} // namespace

const net::Fellow* Fellowship::find(ObjectId player) const {
    const auto found = std::ranges::find(roster.fellows, player, &net::Fellow::player);
    return found == roster.fellows.end() ? nullptr : &*found;
}

std::string describe(const Fellowship& fellowship) {
    const net::FellowshipRoster& roster = fellowship.roster;
    std::string text =
        fmt::format("{}: {}{}, {} experience", roster.name, roster.open ? "open" : "closed",
                    roster.locked ? ", locked" : "", roster.sharesExperience ? "sharing" : "not sharing");
    for (const net::Fellow& fellow : roster.fellows) {
        text += fmt::format("\n  {}{}, level {}: health {}/{}, stamina {}/{}, mana {}/{}", fellow.name,
                            fellow.player == roster.leader ? " (leader)" : "", fellow.level, fellow.health,
                            fellow.maxHealth, fellow.stamina, fellow.maxStamina, fellow.mana, fellow.maxMana);
    }
    return text;
}

void command::layout(Archive& io, CreateFellowship& creation) {
    store(io, creation.name);
    io.fieldAs<std::uint8_t>("shares_experience", creation.sharesExperience);
}

void command::layout(Archive& io, OpenFellowship& change) {
    io.fieldAs<std::uint8_t>("open", change.open);
}

std::string fellowshipLine(const Command& given, const ClientState& state) {
    const auto nameOf = [&state](ObjectId id) {
        const net::Fellow* const fellow = state.slice<Fellowship>().find(id);
        return fellow != nullptr ? fellow->name : toString(id);
    };
    if (const auto* const creation = given.as<command::CreateFellowship>()) {
        return fmt::format("fellowship create {}{}", creation->sharesExperience ? "" : "-unshared ", creation->name);
    }
    if (const auto* const dismissal = given.as<command::DismissFellow>()) {
        return "fellowship dismiss " + nameOf(dismissal->object);
    }
    if (const auto* const change = given.as<command::PassLeadership>()) {
        return "fellowship leader " + nameOf(change->object);
    }
    if (const auto* const change = given.as<command::OpenFellowship>()) {
        return change->open ? "fellowship open" : "fellowship close";
    }
    if (given.as<command::QuitFellowship>() != nullptr) {
        return "fellowship quit";
    }
    if (given.as<command::DisbandFellowship>() != nullptr) {
        return "fellowship disband";
    }
    return given.as<command::ListFellows>() != nullptr ? "fellowship list" : "";
}

void addFellowship(Features& features) {
    features.onMessage(onRoster, onFellowChanged, onFellowGone<net::FellowQuit>, onFellowGone<net::FellowDismissed>,
                       onDisbanded);
    features.onCommand(createFellowship, dismissFellow, passLeadership, quitFellowship, disbandFellowship,
                       openFellowship, listFellows);
    features.addVerb<command::Recruit>(
        {"recruit", "Recruit", "Ask a player into your fellowship", offerRecruit, Prefer::InWorld}, recruitFellow);
    features.words.push_back(
        {{"fellowship", "[create [-unshared] | recruit | dismiss | leader NAME] | open | close | quit | disband",
          "List your fellows, or change the fellowship"},
         readFellowship});
    features.expectations.push_back({"fellow", "NAME", expectFellow});
}

} // namespace ps::client
