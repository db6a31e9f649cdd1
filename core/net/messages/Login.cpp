#include "core/net/messages/Login.h"

#include "core/base/Format.h"

namespace ps::net {
namespace {

std::string sentenceEndingWith(std::string_view start, const std::optional<std::string>& reason) {
    std::string text(start);
    if (reason && !reason->empty()) {
        text += (reason->starts_with(' ') ? "" : ": ") + *reason;
    }
    return text.ends_with('.') ? text : text + ".";
}

} // namespace

DatIterations DatIterations::whole(DatKey dat, std::int32_t count) {
    return count > 0 ? DatIterations{dat, count, {-count, 1}} : DatIterations{dat};
}

std::string explain(const CharacterError& error) {
    using enum CharacterErrorCode;
    switch (error.code) {
    case AccountInUse:
        return "This account is logged in somewhere else. The server ends both sessions, so try again in a moment.";
    case AccountLoginFailed:
    case AccountMissing: return "The server could not read this account.";
    case ServerCrashed:
    case ServerDown: return "The server is shutting down or has failed. Try again later.";
    case LogOffFailed: return "The server could not log the character off.";
    case DeleteFailed: return "The server could not delete the character.";
    case AccountInvalid: return "The server does not accept that account name.";
    case NoSuchAccount: return "The server has no account of that name, and does not make new ones at login.";
    case EnterFailed: return "The server could not put the character into the world.";
    case StressAccount: return "That character is for load tests and cannot be played.";
    case CharacterInWorld:
    case CharacterStillInWorld: return "A character of this account is still in the world. Try again in a minute.";
    case CharacterNotOwned: return "That character does not belong to this account.";
    case CharacterTooOld:
    case CharacterCorrupt: return "The server cannot load that character's saved data. Ask the server's operator.";
    case StartServerDown:
    case CouldNotPlace: return "The server could not place the character where it last stood. Try again later.";
    case ServerFull: return "The server is full or closed. Try again later.";
    case CharacterLocked: return "The server is still saving that character. Try again in a moment.";
    case SubscriptionExpired: return "The server says that this account's subscription has run out.";
    }
    return fmt::format("The server refused with error {}.", static_cast<std::uint32_t>(error.code));
}

std::string explain(const AccountBoot& boot) {
    return sentenceEndingWith("The server ended the session", boot.reason);
}

std::string explain(const AccountBanned& ban) {
    constexpr long long hour = 3600;
    const std::string left = counted((ban.secondsLeft + hour - 1) / hour, "more hour");
    return sentenceEndingWith("This account is banned for " + left, ban.reason);
}

std::string explain(const DatPatchOffer& offer) {
    return fmt::format("The server's DAT files are newer than yours, and it offers a patch of {}. Portalscope never "
                       "changes your files: get the set that this server uses from its operator.",
                       byteSize(offer.totalBytes));
}

std::string explain(CreationResult result) {
    switch (result) {
    case CreationResult::Created: return "The character was created.";
    case CreationResult::Pending:
        return "The server does not allow that kind of character, or is still making another.";
    case CreationResult::NameInUse: return "That name is taken. Choose another.";
    case CreationResult::NameBanned: return "The server does not allow that name. Choose another.";
    case CreationResult::Corrupt: return "The server found the character's attributes, skills or looks invalid.";
    case CreationResult::DatabaseDown: return "The server could not save the character. Try again later.";
    case CreationResult::NotPrivileged: return "This account may not create an administrator.";
    }
    return fmt::format("The server refused the character with code {}.", static_cast<std::uint32_t>(result));
}

} // namespace ps::net
