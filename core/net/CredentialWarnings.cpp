#include "core/net/CredentialWarnings.h"

#include "core/base/Format.h"
#include "core/net/GameText.h"

namespace ps::net {

std::string accountWarning(std::string_view account) {
    const std::string lost = unsendableCharacters(account);
    if (lost.empty()) {
        return {};
    }
    return fmt::format("The game cannot write “{}” in the account's name, and sends a question mark in place of each.",
                       lost);
}

std::string passwordWarning(std::string_view password) {
    if (unsendableCharacters(password).empty()) {
        return {};
    }
    return "The password has characters that the game cannot write. They are sent as question marks, which makes it "
           "easier to guess.";
}

} // namespace ps::net
