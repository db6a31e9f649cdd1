#include "core/client/login/LoginRules.h"

#include "core/base/QtText.h"
#include "core/client/login/Deletion.h"
#include "core/client/login/LoginCommands.h"
#include "core/client/login/Patching.h"
#include "core/client/motion/MotionRules.h"
#include "core/client/travel/TravelRules.h"

#include <algorithm>

namespace ps::client {
namespace {

using Phase = Login::Phase;

void refuseLogin(Step& step, const std::string& reason) {
    if (std::exchange(step.state.login.problem, reason) != reason) {
        step.complain(reason);
    }
}

void leaveWorld(Step& step) {
    for (const auto rule : allFeatures().logOffRules) {
        rule(step);
    }
    step.state.slices.resetAtLogOff();
}

void enterAs(Step& step, ObjectId character) {
    Login& login = step.state.login;
    if (login.phase == Phase::ChoosingCharacter) {
        login.chosen = character;
        login.phase = Phase::Entering;
        login.problem.clear();
        step.send(net::EnterWorldRequest{});
    }
}

/// A server puts a + before the names of its staff.
bool sameCharacterName(std::string_view listed, std::string_view wanted) {
    const auto bare = [](std::string_view name) { return qstr(name.substr(name.starts_with('+') ? 1 : 0)); };
    return bare(listed).compare(bare(wanted), Qt::CaseInsensitive) == 0;
}

void followPlan(Step& step) {
    Login& login = step.state.login;
    // Only once: after logging off, or a refusal, the user chooses.
    const LoginPlan::Choice choice = std::exchange(login.plan.choice, LoginPlan::Choice::Ask);
    std::vector<std::string> names;
    for (const net::CharacterSummary& character : login.characters.characters) {
        const bool named =
            choice == LoginPlan::Choice::Named && sameCharacterName(character.name, login.plan.characterName);
        if (character.secondsUntilDeleted == 0 && (named || choice == LoginPlan::Choice::First)) {
            enterAs(step, character.id);
            return;
        }
        names.push_back(character.name);
    }
    if (choice == LoginPlan::Choice::Named) {
        refuseLogin(step, fmt::format("This account has no character named {}. It has {}.", login.plan.characterName,
                                      names.empty() ? "none" : fmt::to_string(fmt::join(names, ", "))));
    }
}

void onCharacterList(Step& step, const net::CharacterList& list) {
    leaveWorld(step);
    step.state.login.characters = list;
    step.state.login.phase = Phase::ChoosingCharacter;
    followPlan(step);
}

void onServerName(Step& step, const net::ServerName& server) {
    step.state.login.serverName = server.name;
}

void onServerReady(Step& step, const net::EnterWorldServerReady& /*ready*/) {
    enterWhenSettled(step);
}

void onPlayerCreate(Step& step, const net::PlayerCreate& created) {
    step.state.player.id = created.object;
    step.state.login.phase = Phase::InWorld;
    beginTeleport(step, Teleport::Kind::Login, 0, "The server named the player's object.");
}

void onCharacterCreated(Step& step, const net::CharacterCreateResponse& response) {
    if (response.result != net::CreationResult::Created) {
        refuseLogin(step, explain(response.result));
        return;
    }
    std::vector<net::CharacterSummary>& listed = step.state.login.characters.characters;
    if (const auto restored = std::ranges::find(listed, response.character.id, &net::CharacterSummary::id);
        restored != listed.end()) {
        *restored = response.character;
        return;
    }
    listed.push_back(response.character);
    enterAs(step, response.character.id);
}

void onLogOffDone(Step& step, const net::LogOffDone& /*done*/) {
    leaveWorld(step);
    step.state.login.phase = Phase::ChoosingCharacter;
}

template <class Refusal>
void onLoginRefusal(Step& step, const Refusal& refusal) {
    refuseLogin(step, explain(refusal));
    if (step.state.login.phase == Phase::Entering) {
        step.state.login.phase = Phase::ChoosingCharacter;
    }
}

bool followLogin(Step& step, const net::Message& message) {
    ClientState& state = step.state;
    // A capture that starts in the middle names its player only as the recipient of events.
    if (step.observing() && state.login.phase == Phase::Connecting && message.recipient()) {
        state.player.id = message.recipient();
        state.login.phase = Phase::InWorld;
    }
    return state.login.phase != Phase::Closed;
}

Outcome beginSession(Step& step, const command::Begin& begin) {
    step.state.login.plan = begin.plan;
    return Outcome::done();
}

std::optional<Outcome> untilEntered(Step& step) {
    const Login& login = step.state.login;
    if (login.phase == Phase::InWorld) {
        return Outcome::done();
    }
    return login.problem.empty() ? std::nullopt : std::optional(Outcome::refused(login.problem));
}

Outcome refusedForPhase(const Login& login) {
    return Outcome::refused(fmt::format("That cannot be done while {}.", login.phase));
}

Outcome chooseCharacter(Step& step, const command::ChooseCharacter& choice) {
    if (step.state.login.phase != Phase::ChoosingCharacter) {
        return refusedForPhase(step.state.login);
    }
    enterAs(step, choice.object);
    return Outcome::pending("the server to let the character in", untilEntered);
}

Outcome createCharacter(Step& step, const command::CreateCharacter& creation) {
    Login& login = step.state.login;
    if (login.phase != Phase::ChoosingCharacter) {
        return refusedForPhase(login);
    }
    net::CharacterCreate request = creation.request;
    request.account = login.characters.account;
    request.slot = static_cast<std::uint32_t>(login.characters.characters.size());
    login.problem.clear();
    step.send(request);
    return Outcome::pending("the server to make the character", untilEntered);
}

Outcome logOff(Step& step, const command::LogOff& /*command*/) {
    beginLogOff(step);
    return Outcome::pending("the server to confirm the log-off", [](Step& later) {
        return later.state.login.phase == Phase::ChoosingCharacter ? std::optional(Outcome::done()) : std::nullopt;
    });
}

std::string describeLogin(const ClientState& state) {
    const Login& login = state.login;
    return fmt::format("{} on '{}' as {} of {}, role {}, choice {}. {}{}\n", login.phase, login.serverName,
                       login.chosen, counted(std::ssize(login.characters.characters), "character"),
                       static_cast<int>(login.plan.role), static_cast<int>(login.plan.choice), login.problem,
                       login.dataDifference);
}

} // namespace

void addLogin(Features& features) {
    features.messageFilters.push_back(followLogin);
    addPatching(features);
    features.onMessage(onCharacterList, onServerName, onServerReady, onPlayerCreate, onCharacterCreated, onLogOffDone,
                       onLoginRefusal<net::CharacterError>, onLoginRefusal<net::AccountBoot>,
                       onLoginRefusal<net::AccountBanned>);
    features.onCommand(beginSession, chooseCharacter, createCharacter, logOff);
    features.addWord("logoff", "Leave the world for the character list", command::LogOff{});
    features.descriptions.push_back(describeLogin);
    addDeletion(features);
}

void beginLogOff(Step& step) {
    if (step.state.login.phase == Phase::InWorld) {
        reportPosition(step);
        holdCapturedPosition(step);
        abandonTeleport(step);
        step.send(net::LogOffRequest{step.state.player.id});
        step.state.login.phase = Phase::LoggingOff;
    }
}

void disconnected(Step& step, const std::string& reason) {
    holdCapturedPosition(step);
    abandonTeleport(step);
    step.state.login.phase = Phase::Closed;
    if (!reason.empty()) {
        refuseLogin(step, reason);
    }
}

} // namespace ps::client
