#include "core/net/transport/LoginAttempt.h"

#include "core/base/Error.h"
#include "core/net/messages/Login.h"

namespace ps::net {
namespace {

constexpr std::size_t longestAccountName = 50;

/// The old request is a last resort: ACE refuses it, and writes it to its log with the password.
constexpr int usualRequestsFirst = 5;

/// The first word of an error header, which names a text in the original client's tables.
enum class HeaderError : std::uint32_t {
    WrongVersion = 0x00A7E948,
    ServerFull = 0x00F9982C,
    LoginFailed = 0x04DF9C54,
    BadAuthentication = 0x082E3779,
    AccountInUse = 0x0C559B1E,
};

HeaderError headerErrorIn(std::uint64_t header) {
    return static_cast<HeaderError>(static_cast<std::uint32_t>(header));
}

Bytes loginDatagram(std::uint32_t authType, const Credentials& credentials, std::uint32_t timestamp) {
    return encodePacket({.iteration = 0,
                         .login = LoginRequest{.authType = authType,
                                               .timestamp = timestamp,
                                               .account = credentials.account,
                                               .password = credentials.password}});
}

} // namespace

LoginAttempt::LoginAttempt(const Credentials& credentials, std::uint32_t timestamp) {
    if (credentials.account.empty() || credentials.account.size() > longestAccountName) {
        throw Error("An account name must have from 1 to {} characters.", longestAccountName);
    }
    m_usualRequest = loginDatagram(LoginRequest::byPassword, credentials, timestamp);
    if (credentials.account.find(':') == std::string::npos) { // or it would name another account
        m_oldRequest = loginDatagram(LoginRequest::byJoinedPassword, credentials, timestamp);
    }
}

std::optional<Bytes> LoginAttempt::nextRequest() {
    if (!m_repeats && m_requests > 0) {
        return std::nullopt;
    }
    const int sinceUsual = m_requests++ - usualRequestsFirst;
    if (m_oldRequest.empty() || sinceUsual < 0 || sinceUsual % 2 != 0) {
        return m_usualRequest;
    }
    m_sentOldRequest = true;
    return m_oldRequest;
}

bool LoginAttempt::mayBeSpoiled(const Message& refusal) const {
    using enum CharacterErrorCode;
    const auto* const error = refusal.as<CharacterError>();
    return mayBeSpoiled() && error != nullptr && (error->code == ServerCrashed || error->code == AccountInUse);
}

void LoginAttempt::startOver() {
    m_requests = 0;
    m_repeats = false;
}

bool LoginAttempt::mayRefuseOldRequest(const Message& refusal) const {
    using enum CharacterErrorCode;
    const auto* const error = refusal.as<CharacterError>();
    // The second is what ACE says when it works on two requests at once.
    return m_sentOldRequest && error != nullptr && (error->code == AccountInvalid || error->code == ServerCrashed);
}

std::optional<std::string> refusalIn(const Message& message) {
    if (const auto* const boot = message.as<AccountBoot>()) {
        return explain(*boot);
    }
    if (const auto* const ban = message.as<AccountBanned>()) {
        return explain(*ban);
    }
    if (const auto* const error = message.as<CharacterError>()) {
        return explain(*error);
    }
    return std::nullopt;
}

std::string explainHeaderError(std::uint64_t error) {
    switch (headerErrorIn(error)) {
    case HeaderError::WrongVersion: return "It needs another version of the client.";
    case HeaderError::ServerFull: return "It is full. Try again later.";
    case HeaderError::LoginFailed:
        return "The password is wrong, or there is no such account. Some servers make accounts only on their web site.";
    case HeaderError::BadAuthentication: return "It does not take logins by account and password.";
    case HeaderError::AccountInUse: return "This account is logged in already. Try again in a minute.";
    }
    return fmt::format("Its reason is code 0x{:08X}, which Portalscope does not know.",
                       static_cast<std::uint32_t>(error));
}

bool meansAccountInUse(std::uint64_t error) {
    return headerErrorIn(error) == HeaderError::AccountInUse;
}

} // namespace ps::net
