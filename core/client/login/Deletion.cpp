#include "core/client/login/Deletion.h"

#include "core/client/Features.h"
#include "core/net/messages/Housekeeping.h"

#include <algorithm>

namespace ps::client {
namespace {

std::optional<std::size_t> slotOfCharacter(const Login& login, ObjectId id) {
    const std::vector<net::CharacterSummary>& listed = login.characters.characters;
    const auto found = std::ranges::find(listed, id, &net::CharacterSummary::id);
    return found != listed.end() ? std::optional(static_cast<std::size_t>(found - listed.begin())) : std::nullopt;
}

bool canBePlayed(const Login& login, ObjectId id) {
    const std::optional<std::size_t> slot = slotOfCharacter(login, id);
    return slot && login.characters.characters[*slot].secondsUntilDeleted == 0;
}

/// A deletion names a place in the list, so nothing else may be about to change the list.
std::string whyListIsFixed(const ClientState& state) {
    if (state.login.phase != Login::Phase::ChoosingCharacter) {
        return fmt::format("That cannot be done while {}.", state.login.phase);
    }
    return std::ranges::any_of(state.slice<Requests>().recent, &Request::pending)
               ? "The server has yet to answer the last request."
               : "";
}

Outcome::Watch untilPlayable(ObjectId id, bool wanted) {
    return [id, wanted](Step& later) -> std::optional<Outcome> {
        const Login& login = later.state.login;
        if (canBePlayed(login, id) == wanted) {
            return Outcome::done();
        }
        return login.problem.empty() ? std::nullopt : std::optional(Outcome::refused(login.problem));
    };
}

Outcome deleteCharacter(Step& step, const command::DeleteCharacter& wish) {
    Login& login = step.state.login;
    if (std::string reason = whyListIsFixed(step.state); !reason.empty()) {
        return Outcome::refused(std::move(reason));
    }
    const std::optional<std::size_t> slot = slotOfCharacter(login, wish.object);
    if (!slot || !canBePlayed(login, wish.object)) {
        return Outcome::refused(slot ? "That character is being deleted already."
                                     : "This account has no such character.");
    }
    login.problem.clear();
    step.send(net::DeleteCharacter{login.characters.account, static_cast<std::uint32_t>(*slot)});
    return Outcome::pending("the server to delete the character", untilPlayable(wish.object, false));
}

Outcome restoreCharacter(Step& step, const command::RestoreCharacter& wish) {
    Login& login = step.state.login;
    if (std::string reason = whyListIsFixed(step.state); !reason.empty()) {
        return Outcome::refused(std::move(reason));
    }
    if (!slotOfCharacter(login, wish.object) || canBePlayed(login, wish.object)) {
        return Outcome::refused("No such character is being deleted.");
    }
    login.problem.clear();
    step.send(net::RestoreCharacter{wish.object});
    return Outcome::pending("the server to restore the character", untilPlayable(wish.object, true));
}

} // namespace

void addDeletion(Features& features) {
    features.onCommand(deleteCharacter, restoreCharacter);
}

} // namespace ps::client
