#pragma once

#include "core/net/transport/Packet.h"

namespace ps::net {

/// What a client sends until a server answers its login, without knowing which kind of server that is.
class LoginAttempt {
public:
    /// Throws Error if the credentials cannot be sent.
    LoginAttempt(const Credentials& credentials, std::uint32_t timestamp);

    /// The request to send, each time that the one before has gone unanswered.
    std::optional<Bytes> nextRequest();

    /// Whether a failure may be our own doing: a slow ACE reads a request and its repeat together, and ends the
    /// session.
    bool mayBeSpoiled() const { return wasRepeated() && !m_sentOldRequest; }
    bool mayBeSpoiled(const Message& refusal) const;

    /// From here on there is one more request, which is never repeated.
    void startOver();

    /// A server that sends any packet at all has read the usual request, and is never sent the old one.
    void noteSignOfLife() { m_oldRequest.clear(); }

    bool wasRepeated() const { return m_requests > 1; }

    /// Whether this may be ACE's answer to the old request, and so no verdict on the account.
    bool mayRefuseOldRequest(const Message& refusal) const;

private:
    Bytes m_usualRequest;
    Bytes m_oldRequest; ///< Empty if it is not to be sent.
    int m_requests = 0;
    bool m_sentOldRequest = false;
    bool m_repeats = true;
};

/// Why the server says no, in whole sentences, if that is what the message is for.
std::optional<std::string> refusalIn(const Message& message);

/// The reason in a packet's `error` or `errorDisconnect` header, as a sentence.
std::string explainHeaderError(std::uint64_t error);

/// Whether that reason is that the account is logged in already.
bool meansAccountInUse(std::uint64_t error);

} // namespace ps::net
