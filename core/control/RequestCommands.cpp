#include "core/base/Error.h"
#include "core/client/Features.h"
#include "core/client/motion/MotionCommands.h"
#include "core/control/ConsoleCommand.h"

#include <array>
#include <tuple>

namespace ps::control {
namespace {

/// The request itself knows how long it may take.
Wait untilSettled(ConsoleContext context, client::RequestId id) {
    return {[context, id](const session::Entry&) {
        const client::ClientState& state = context.state();
        const client::Request* const request = state.slice<client::Requests>().find(id);
        if (request == nullptr || request->pending()) {
            return request == nullptr && state.lastRequest >= id;
        }
        if (request->outcome.status == client::RequestStatus::Refused) {
            throw Error("{}", request->outcome.text);
        }
        if (!request->outcome.text.empty()) {
            context.print(request->outcome.text);
        }
        return true;
    }};
}

Action asRequest(client::CommandMaker make) {
    return [make = std::move(make)](ConsoleContext context) {
        if (!context.session.source().takesCommands()) {
            throw Error("a replay cannot be steered; go back to the local server to play");
        }
        if (context.state().login.phase != client::Login::Phase::InWorld) {
            throw Error("no character is in the world");
        }
        context.task.lastPosted = context.session.post(make(context.state(), *context.session.assets()));
        return untilSettled(context, context.task.lastPosted);
    };
}

Action asInput(const client::Command& command) {
    return asRequest([command](const client::ClientState&, const world::Assets&) { return command; });
}

Action readKeys(const client::Arguments& arguments) {
    arguments.expectCount(1);
    client::Controls keys;
    const std::array axes{std::tuple("forward", "back", &keys.forward), std::tuple("right", "left", &keys.sidestep),
                          std::tuple("turn-right", "turn-left", &keys.turn)};
    for (int index = 0; index < arguments.count(); ++index) {
        const QString word = arguments.word(index);
        bool known = word == "walk" || word == "none";
        keys.gait = word == "walk" ? physics::Gait::Walk : keys.gait;
        for (const auto& [positive, negative, axis] : axes) {
            if (word == positive || word == negative) {
                *axis = word == positive ? 1 : -1;
                known = true;
            }
        }
        if (!known) {
            arguments.reject();
        }
    }
    return asInput(client::command::Steer{keys});
}

Action readFace(const client::Arguments& arguments) {
    arguments.expectCount(1, 1);
    return asInput(client::command::Face{arguments.number(0, "HEADING", -3600, 3600)});
}

Action readJump(const client::Arguments& arguments) {
    if (arguments.count() != 1 || (arguments.word(0) != "charge" && arguments.word(0) != "release")) {
        arguments.reject();
    }
    return asInput(client::command::JumpKey{arguments.word(0) == "charge"});
}

} // namespace

Action withoutWaiting(Action request) {
    return [request = std::move(request)](ConsoleContext context) {
        request(context);
        return Wait{
            [context](const session::Entry&) { return context.state().lastRequest >= context.task.lastPosted; }};
    };
}

std::vector<ConsoleCommand> requestCommands() {
    std::vector<ConsoleCommand> commands;
    for (const client::ConsoleWord& word : client::allFeatures().words) {
        commands.push_back(
            {.help = word.help,
             .read = [&word](const client::Arguments& arguments) { return asRequest(word.read(arguments)); },
             .freeText = word.freeText,
             .looksLikeCheating = word.looksLikeCheating,
             .isRequest = true});
    }
    commands.push_back({{"keys", "none | [forward | back] [left | right] [turn-left | turn-right] [walk]",
                         "Hold these movement keys, and let the others go"},
                        readKeys,
                        {"none", "forward", "back", "left", "right", "turn-left", "turn-right"}});
    commands.push_back({{"face", "HEADING", "Turn at once, as the mouse does"}, readFace});
    commands.push_back({{"jump", "charge | release", "Press or let go the jump key"}, readJump, {"charge", "release"}});
    commands.push_back(
        {{"start", "COMMAND", "Give a command, and go on without waiting for its outcome"},
         [](const client::Arguments& arguments) -> Action { arguments.reject(); }}); // if it stands alone
    return commands;
}

} // namespace ps::control
