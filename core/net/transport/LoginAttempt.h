#pragma once

#include "core/net/transport/Packet.h"

namespace ps::net {

/// What a client sends until a server answers its login, without knowing which kind of server that is.
class LoginAttempt {
public:
    /// Throws Error if the credentials cannot be sent.
    LoginAttempt(const Credentials& credentials, std::uint32_t timestamp);

    /// The request to send, each time that the one before has gone unanswered.
    Bytes nextRequest();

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
};

/// The reason in a packet's `error` or `errorDisconnect` header, as a sentence.
std::string explainHeaderError(std::uint64_t error);

/// Whether that reason is that the account is logged in already.
bool meansAccountInUse(std::uint64_t error);

} // namespace ps::net
