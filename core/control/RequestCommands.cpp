#include "core/base/Error.h"
#include "core/client/Features.h"
#include "core/control/ConsoleCommand.h"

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
        return untilSettled(context, context.session.post(make(context.state(), *context.session.assets())));
    };
}

} // namespace

std::vector<ConsoleCommand> requestCommands() {
    std::vector<ConsoleCommand> commands;
    for (const client::ConsoleWord& word : client::allFeatures().words) {
        commands.push_back(
            {.help = word.help,
             .read = [&word](const client::Arguments& arguments) { return asRequest(word.read(arguments)); },
             .freeText = word.freeText,
             .looksLikeCheating = word.looksLikeCheating});
    }
    return commands;
}

} // namespace ps::control
