#include "core/server/GameServer.h"

#include "core/base/QtText.h"
#include "core/dat/GameData.h"
#include "core/net/messages/Chat.h"
#include "core/net/messages/Player.h"
#include "core/server/Dressing.h"
#include "core/server/features/Creation.h"
#include "core/world/Assets.h"

#include <algorithm>
#include <utility>

namespace ps::server {

GameServer::GameServer(const HostedWorld& hosted, ServerState::Deliver deliver, ServerState::Deliver refuse,
                       const Features& features)
    : m_state(hosted, features, deliver),
      m_start(hosted.start),
      m_deliver(std::move(deliver)),
      m_refuse(std::move(refuse)) {}

void GameServer::connect(net::SessionId session, const net::Credentials& credentials) {
    const QString name = qstr(credentials.account).toLower();
    const auto [account, isNew] = m_accounts.try_emplace(name.toStdString(), Account{credentials.password});
    if (account->second.password != credentials.password) {
        m_refuse(session, net::Message::from(
                              net::AccountBoot{" because the password entered for this account was not correct"}));
        return;
    }
    const auto sameAccount = [&name](const auto& other) { return qstr(other.second.account) == name; };
    if (std::ranges::any_of(m_connections, sameAccount)) {
        m_refuse(session, net::Message::from(net::CharacterError{net::CharacterErrorCode::AccountInUse}));
        return;
    }
    if (isNew) {
        addCharacter(account->second, {.name = (name.left(1).toUpper() + name.mid(1)).toStdString()});
    }
    m_connections[session] = {account->first};
    sendCharacters(session);
    send(session, net::DatInterrogation{});
}

void GameServer::receive(net::SessionId session, const net::Message& message) {
    const auto connection = m_connections.find(session);
    if (connection == m_connections.end()) {
        return;
    }
    Player* const player = m_state.findPlayer(connection->second.playing);
    if (const auto* const response = message.as<net::DatInterrogationResponse>()) {
        checkData(session, *response);
    } else if (player != nullptr && message.is<net::LogOffRequest>()) {
        leave(session);
        send(session, net::LogOffDone{});
        sendCharacters(session);
    } else if (player != nullptr && message.is<net::PingRequest>()) {
        m_state.send(*player, net::PingResponse{});
    } else if (player != nullptr) {
        m_state.features().handle(m_state, *player, message);
    } else if (message.is<net::EnterWorldRequest>()) {
        send(session, net::EnterWorldServerReady{});
    } else if (const auto* const entry = message.as<net::EnterWorld>()) {
        enter(session, entry->character);
    } else if (const auto* const creation = message.as<net::CharacterCreate>()) {
        createCharacter(session, *creation);
    } else if (const auto* const deletion = message.as<net::DeleteCharacter>()) {
        deleteCharacter(session, *deletion);
    } else if (const auto* const restoring = message.as<net::RestoreCharacter>()) {
        restoreCharacter(session, restoring->character);
    }
}

void GameServer::disconnect(net::SessionId session) {
    if (m_connections.contains(session)) {
        leave(session);
        m_connections.erase(session);
    }
}

ObjectId GameServer::addCharacter(Account& account, const net::CharacterCreate& choices) {
    WorldObject& character =
        m_state.objects.create(m_state.population().newCharacter.body, ObjectId(m_nextCharacter++), m_start);
    character.description.game.name = choices.name;
    character.present = false;
    m_dressingProblems[character.id()] = dress(character.description, m_state.assets().data(), choices);
    startCharacter(m_state, character, choices);
    return account.characters.emplace_back(character.id());
}

void GameServer::sendCharacters(net::SessionId session) {
    net::CharacterList list{.account = m_connections.at(session).account};
    dropDeletedCharacters(m_accounts.at(list.account));
    for (const ObjectId id : m_accounts.at(list.account).characters) {
        list.characters.push_back({id, m_state.objects.at(id).name(), secondsUntilDeleted(id)});
    }
    send(session, list);
    send(session, net::ServerName{static_cast<std::int32_t>(m_connections.size()), -1, "Portalscope"});
}

void GameServer::checkData(net::SessionId session, const net::DatInterrogationResponse& response) {
    const dat::GameData& data = m_state.assets().data();
    for (const net::DatIterations& theirs : response.dats) {
        const std::int32_t ours =
            data.iteration(theirs.dat == net::portalDat ? dat::FileKind::Portal : dat::FileKind::Cell);
        if ((theirs.dat == net::portalDat || theirs.dat == net::cellDat) && theirs.count != ours) {
            m_refuse(session,
                     net::Message::from(net::AccountBoot{fmt::format(" because your DAT files are {} than the server's",
                                                                     theirs.count > ours ? "newer" : "older")}));
            return;
        }
    }
    send(session, net::DatCheckDone{});
}

bool GameServer::isNameTaken(const std::string& name) {
    const auto same = [wanted = qstr(name).toLower()](const std::string& other) {
        return qstr(other).toLower() == wanted;
    };
    const auto characterHasIt = [&](ObjectId id) { return same(m_state.objects.at(id).name()); };
    return std::ranges::any_of(
               m_accounts,
               [&](const auto& account) { return std::ranges::any_of(account.second.characters, characterHasIt); }) ||
           std::ranges::any_of(m_state.population().definitions(),
                               [&](const ObjectDefinition& kind) { return same(kind.game.name); });
}

void GameServer::createCharacter(net::SessionId session, const net::CharacterCreate& choices) {
    const std::string& name = choices.name;
    if (isNameTaken(name)) {
        send(session, net::CharacterCreateResponse{net::CreationResult::NameInUse});
        return;
    }
    if (!isAffordable(m_state, choices)) {
        send(session, net::CharacterCreateResponse{net::CreationResult::Corrupt});
        return;
    }
    const ObjectId id = addCharacter(m_accounts.at(m_connections.at(session).account), choices);
    send(session, net::CharacterCreateResponse{.character = {id, name}});
}

void GameServer::enter(net::SessionId session, ObjectId character) {
    Connection& connection = m_connections.at(session);
    const std::vector<ObjectId>& owned = m_accounts.at(connection.account).characters;
    if (std::ranges::find(owned, character) == owned.end() || m_deletions.contains(character)) {
        send(session, net::CharacterError{net::CharacterErrorCode::CharacterNotOwned});
        return;
    }
    connection.playing = character;
    WorldObject& self = m_state.objects.at(character);
    self.present = true;
    self.health = std::max(self.health, 1);
    self.description.physics.state = net::physics_state::playerInPortalSpace;
    self.description.physics.movement.reset();
    ++self.sequences().instance;

    Player& player =
        m_state.players.emplace(character, Player{.session = session, .character = self, .account = connection.account})
            .first->second;
    net::PlayerDescription description;
    for (const auto& describe : m_state.features().describePlayer) {
        describe(m_state, player, description);
    }
    m_state.send(player, description);
    if (const std::string& welcome = m_state.population().welcome; !welcome.empty()) {
        m_state.send(player, net::SystemChat{welcome});
    }
    for (const world::Problem& problem : m_dressingProblems.at(character)) {
        m_state.send(player, net::SystemChat{fmt::format("Part of your look is left out: {}", problem.message)});
    }
    m_state.send(player, net::PlayerCreate{character});
    m_state.look(player);
    for (const PlayerRule& rule : m_state.features().entered) {
        rule(m_state, player);
    }
}

void GameServer::leave(net::SessionId session) {
    const ObjectId character = std::exchange(m_connections.at(session).playing, {});
    if (Player* const player = m_state.findPlayer(character)) {
        for (const PlayerRule& rule : m_state.features().leaving) {
            rule(m_state, *player);
        }
        m_state.players.erase(character);
        m_state.withdraw(m_state.objects.at(character));
    }
}

} // namespace ps::server
