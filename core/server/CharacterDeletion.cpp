#include "core/net/messages/Housekeeping.h"
#include "core/server/GameServer.h"

#include <algorithm>

namespace ps::server {

void GameServer::deleteCharacter(net::SessionId session, const net::DeleteCharacter& request) {
    constexpr std::int64_t secondsToRestore = 3600;
    const std::string& account = m_connections.at(session).account;
    const std::vector<ObjectId>& owned = m_accounts.at(account).characters;
    if (request.account != account || request.slot >= owned.size() ||
        !m_deletions.try_emplace(owned[request.slot], uptime() + secondsToRestore).second) {
        send(session, net::CharacterError{net::CharacterErrorCode::DeleteFailed});
        return;
    }
    send(session, net::CharacterDeleted{});
    sendCharacters(session);
}

void GameServer::restoreCharacter(net::SessionId session, ObjectId character) {
    const std::vector<ObjectId>& owned = m_accounts.at(m_connections.at(session).account).characters;
    if (std::ranges::count(owned, character) == 0 || secondsUntilDeleted(character) == 0) {
        send(session, net::CharacterError{net::CharacterErrorCode::CharacterNotOwned});
        return;
    }
    m_deletions.erase(character);
    send(session, net::CharacterCreateResponse{.character = {character, m_state.objects.at(character).name()}});
}

/// Only as the list is about to be sent, since a client names a character by its place in the last one.
void GameServer::dropDeletedCharacters(Account& account) {
    std::erase_if(account.characters,
                  [this](ObjectId id) { return secondsUntilDeleted(id) == 0 && m_deletions.erase(id) != 0; });
}

std::uint32_t GameServer::secondsUntilDeleted(ObjectId character) const {
    const auto due = m_deletions.find(character);
    return due != m_deletions.end() && due->second > uptime() ? static_cast<std::uint32_t>(due->second - uptime()) : 0;
}

std::int64_t GameServer::uptime() const {
    return m_state.ticks() / 30;
}

} // namespace ps::server
