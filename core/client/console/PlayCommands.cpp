#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/client/console/ConsoleCommand.h"
#include "core/net/messages/Appraisal.h"
#include "core/net/messages/Items.h"

#include <algorithm>

namespace ps::client {
namespace {

using ActVerb = command::Act::Verb;

void throwIfActionFailed(const Entry& entry) {
    // An action makes a line of chat only when the client itself turns it down.
    if (const auto* const refusal = entry.find<effect::Heard>();
        refusal != nullptr && std::get_if<command::Act>(entry.event.as<Command>()) != nullptr) {
        throw Error("{}", refusal->line.text);
    }
    const auto* const received = entry.event.as<event::Message>();
    if (received == nullptr) {
        return;
    }
    const auto* const move = received->message.as<net::ItemMoveFailed>();
    const auto* const use = received->message.as<net::UseDone>();
    if (move != nullptr || (use != nullptr && use->error != net::ErrorCode::None)) {
        const std::string reason = explain(move != nullptr ? move->error : use->error);
        throw Error("the server refused. {}", reason.empty() ? "It gave no reason; the way may be blocked." : reason);
    }
}

bool hasHappened(const ClientState& state, const command::Act& action, const Object& before) {
    const Object* const now = state.object(action.object);
    if (now == nullptr) {
        return true;
    }
    const bool movesItem = before.canBePickedUp() && (before.inWorld() || before.game().validSlots.value_or(0) != 0);
    switch (action.verb) {
    case ActVerb::Select: return true;
    case ActVerb::Use:
        if (before.has(net::object_flag::portal)) { // as `teleport` does, whether or not UseDone has come
            return state.inPortalSpace() && state.teleport->destination;
        }
        return movesItem ? now->container != before.container : !state.player.inUse;
    case ActVerb::Examine: return state.player.appraisal && state.player.appraisal->object == action.object;
    case ActVerb::PickUp:
    case ActVerb::Unwield: return now->container == state.player.id;
    case ActVerb::Drop: return now->inWorld();
    case ActVerb::Wield: return now->wielder == state.player.id;
    case ActVerb::Attack: break;
    }
    return !state.player.attacking;
}

template <ActVerb Verb>
Action readAct(const Arguments& arguments) {
    arguments.expectCount(1, std::numeric_limits<int>::max());
    return [name = arguments.from(0)](Desk desk) {
        requirePlayer(desk);
        const bool outward = Verb == ActVerb::Attack || Verb == ActVerb::PickUp;
        const Object before = objectNamed(desk.state(), name, outward ? Prefer::InWorld : Prefer::Carried);
        const command::Act action{Verb, before.id()};
        desk.session.post(action);
        const auto over = [desk, action, before](const Entry& entry) {
            throwIfActionFailed(entry);
            return hasHappened(desk.state(), action, before);
        };
        return untilApplied<command::Act>(over, [name] { return fmt::format("the answer to: {} {}", Verb, name); });
    };
}

Action readCombat(const Arguments& arguments) {
    arguments.expectCount(0, 0);
    return [](Desk desk) {
        requirePlayer(desk);
        desk.session.post(command::ToggleCombat{});
        return untilApplied<command::ToggleCombat>();
    };
}

Action readSay(const Arguments& arguments) {
    arguments.expectCount(1, std::numeric_limits<int>::max());
    return [text = arguments.text()](Desk desk) {
        requirePlayer(desk);
        desk.session.post(command::Say{text});
        // On simulated time the answer is already waiting, and a script that ends here should still hear it.
        return untilApplied<command::Say>([desk](const Entry&) {
            return desk.session.source().kind() != Source::Kind::Simulation ||
                   std::ranges::none_of(desk.session.waiting(),
                                        [](const Event& event) { return event.as<event::Message>() != nullptr; });
        });
    };
}

/// Gives what is so instead, or nothing if the expectation holds.
using Expectation = std::function<std::string(const ClientState&)>;

Expectation readExpectation(const Arguments& arguments) {
    const QString kind = arguments.word(0);
    const std::string rest = arguments.from(1);
    if (kind == "grounded" && rest.empty()) {
        return [](const ClientState& state) { return state.grounded() ? "" : "the player is not on the ground"; };
    }
    if (kind == "cell" && arguments.count() == 2) {
        return [cell = parseCellId(rest)](const ClientState& state) {
            return state.position().cell == cell ? "" : fmt::format("the player is in {}", state.position().cell);
        };
    }
    if (kind == "wielding" && !rest.empty()) {
        return [rest](const ClientState& state) {
            return objectNamed(state, rest).wielder == state.player.id ? "" : "it is not wielded";
        };
    }
    if (kind == "heard" && !rest.empty()) {
        return [rest](const ClientState& state) {
            const auto says = [&](const ChatLine& line) { return line.text.find(rest) != std::string::npos; };
            return std::ranges::any_of(*state.chat, says) ? "" : "no line of chat has that";
        };
    }
    arguments.reject();
}

Action readExpect(const Arguments& arguments) {
    return [expectation = readExpectation(arguments), text = arguments.from(0)](Desk desk) {
        if (const std::string instead = expectation(desk.state()); !instead.empty()) {
            throw Error("expected {}, but {}", text, instead);
        }
        return std::nullopt;
    };
}

} // namespace

std::vector<ConsoleCommand> playCommands() {
    return {
        {{"say", "TEXT", "Speak, or give the server an @ command"}, readSay, {}},
        {{"select", "OBJECT", "Select the nearest object of that name, or the one with that id"},
         readAct<ActVerb::Select>,
         {}},
        {{"use", "OBJECT", "Walk to it and use it"}, readAct<ActVerb::Use>, {}},
        {{"examine", "OBJECT", "Ask the server about it"}, readAct<ActVerb::Examine>, {}},
        {{"pickup", "OBJECT", "Walk to it and pick it up"}, readAct<ActVerb::PickUp>, {}},
        {{"drop", "OBJECT", "Put it on the ground"}, readAct<ActVerb::Drop>, {}},
        {{"wield", "OBJECT", "Wield or wear it"}, readAct<ActVerb::Wield>, {}},
        {{"unwield", "OBJECT", "Put it in the pack"}, readAct<ActVerb::Unwield>, {}},
        {{"attack", "OBJECT", "Fight it in melee"}, readAct<ActVerb::Attack>, {}},
        {{"combat", "", "Enter or leave combat mode"}, readCombat, {}},
        {{"expect", "cell ID | grounded | wielding OBJECT | heard TEXT", "Fail if it is not so"},
         readExpect,
         {"cell", "grounded", "wielding", "heard"}},
    };
}

} // namespace ps::client
