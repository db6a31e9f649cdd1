#pragma once

#include "core/net/messages/Housekeeping.h"
#include "core/net/messages/Login.h"
#include "core/server/ServerState.h"
#include "core/world/Problem.h"

namespace ps::server {

/// The local server without a socket or a clock. It keeps accounts and characters, and hands the messages of those in
/// the world to the features. It is a test bench for the client.
class GameServer {
public:
    /// `refuse` sends a last message and ends the session. Neither function may call back into this.
    GameServer(const HostedWorld& hosted, ServerState::Deliver deliver, ServerState::Deliver refuse,
               const Features& features = allFeatures());

    /// An account is made, with one character, the first time that its name is used.
    void connect(net::SessionId session, const net::Credentials& credentials);
    void receive(net::SessionId session, const net::Message& message);
    void disconnect(net::SessionId session);

    /// A thirtieth of a second.
    void tick() { m_state.tick(); }

    const ServerState& state() const { return m_state; }

private:
    struct Account {
        std::string password;
        std::vector<ObjectId> characters;
    };

    struct Connection {
        std::string account;
        ObjectId playing;
    };

    ObjectId addCharacter(Account& account, const net::CharacterCreate& choices);
    void sendCharacters(net::SessionId session);
    void checkData(net::SessionId session, const net::DatInterrogationResponse& response);
    bool isNameTaken(const std::string& name);
    void createCharacter(net::SessionId session, const net::CharacterCreate& choices);
    void enter(net::SessionId session, ObjectId character);
    void leave(net::SessionId session);

    // CharacterDeletion.cpp
    void deleteCharacter(net::SessionId session, const net::DeleteCharacter& request);
    void restoreCharacter(net::SessionId session, ObjectId character);
    void dropDeletedCharacters(Account& account);
    std::uint32_t secondsUntilDeleted(ObjectId character) const;
    std::int64_t uptime() const; ///< In seconds.

    template <class Body>
    void send(net::SessionId session, const Body& body) {
        m_deliver(session, net::Message::from(body));
    }

    ServerState m_state;
    Position m_start;
    ServerState::Deliver m_deliver;
    ServerState::Deliver m_refuse;
    std::map<std::string, Account> m_accounts;
    std::map<net::SessionId, Connection> m_connections;
    std::map<ObjectId, world::Problems> m_dressingProblems; ///< Told to each character as it enters.
    std::map<ObjectId, std::int64_t> m_deletions;           ///< The uptime until which each can be restored.
    std::uint32_t m_nextCharacter = Population::firstCharacterId.value;
};

} // namespace ps::server
