#include "core/sandbox/server/Realm.h"

#include "core/base/QtText.h"
#include "core/dat/GameData.h"
#include "core/net/messages/Player.h"
#include "core/sandbox/demo/DemoPlaces.h"
#include "core/sandbox/demo/DemoWorld.h"
#include "core/sandbox/server/Customs.h"
#include "core/sandbox/server/Dressing.h"
#include "core/world/Assets.h"
#include "core/world/Places.h"

#include <algorithm>

namespace ps::sandbox {
namespace {

net::PlayerDescription characterSheet(const Commons& commons, const Thing& character) {
    constexpr std::uint32_t attribute = 60;
    const auto whole = [](int number) { return static_cast<std::uint32_t>(number); };
    const net::Attribute each{.start = attribute};
    const net::Skill athletic{.training = net::Training::Trained, .start = characterRunSkill - attribute};
    net::PlayerDescription sheet;
    sheet.properties.strings.set(net::property::stringName, character.name());
    sheet.properties.ints.set(net::property::intLevel, 1);
    sheet.properties.ints.set(net::property::intBurden, loadOf(commons, character));
    sheet.attributes = {each,
                        each,
                        each,
                        each,
                        each,
                        each,
                        {.start = whole(character.maxHealth) - attribute / 2, .current = whole(character.health)},
                        {.current = attribute},
                        {.current = attribute}};
    sheet.skills.emplace().set(net::skill_id::run, athletic);
    sheet.skills->set(net::skill_id::jump, athletic);
    return sheet;
}

} // namespace

Position startingPosition(const world::Assets& assets, const std::optional<Location>& start) {
    if (!start && isDemoWorld(assets.data())) {
        return demoPlaces().front().position;
    }
    return world::resolveLocation(assets, start ? *start : world::defaultStart(assets));
}

Realm::Realm(const std::shared_ptr<const world::Assets>& assets, const Position& start, Commons::Deliver deliver,
             Commons::Deliver refuse)
    : m_commons(assets, deliver),
      m_start(start),
      m_deliver(std::move(deliver)),
      m_refuse(std::move(refuse)),
      m_isDemo(isDemoWorld(assets->data())) {
    if (m_isDemo) {
        for (Thing& thing : makeDemoThings()) {
            m_commons.add(std::move(thing));
        }
    }
}

void Realm::connect(net::SessionId session, const net::Credentials& credentials) {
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

void Realm::receive(net::SessionId session, const net::Message& message) {
    const auto connection = m_connections.find(session);
    if (connection == m_connections.end()) {
        return;
    }
    Visitor* const visitor = m_commons.visitor(connection->second.playing);
    if (const auto* const response = message.as<net::DatInterrogationResponse>()) {
        checkData(session, *response);
    } else if (visitor != nullptr && message.is<net::LogOffRequest>()) {
        leave(session);
        send(session, net::LogOffDone{});
        sendCharacters(session);
    } else if (visitor != nullptr && message.is<net::PingRequest>()) {
        m_commons.tell(*visitor, net::PingResponse{});
    } else if (visitor != nullptr) {
        for (const auto rules : {travelRequest, handlingRequest, fightingRequest, talkingRequest}) {
            rules(m_commons, *visitor, message);
        }
    } else if (message.is<net::EnterWorldRequest>()) {
        send(session, net::EnterWorldServerReady{});
    } else if (const auto* const entry = message.as<net::EnterWorld>()) {
        enter(session, entry->character);
    } else if (const auto* const creation = message.as<net::CharacterCreate>()) {
        createCharacter(session, *creation);
    }
}

void Realm::disconnect(net::SessionId session) {
    if (m_connections.contains(session)) {
        leave(session);
        m_connections.erase(session);
    }
}

void Realm::tick() {
    m_commons.tick();
    for (auto& [id, visitor] : m_commons.visitors) {
        pursueErrand(m_commons, visitor);
        tickFighter(m_commons, visitor);
    }
    for (auto& [id, thing] : m_commons.things) {
        if (thing.has(net::object_flag::attackable)) {
            tickCreature(m_commons, thing);
        }
    }
}

ObjectId Realm::addCharacter(Account& account, const net::CharacterCreate& choices) {
    Thing& character = m_commons.add(makeCharacter(ObjectId(++m_lastCharacter), choices.name, m_start));
    m_dressingProblems[character.id()] = dress(character.told, m_commons.assets().data(), choices);
    return account.characters.emplace_back(character.id());
}

void Realm::sendCharacters(net::SessionId session) {
    net::CharacterList list{.account = m_connections.at(session).account};
    for (const ObjectId id : m_accounts.at(list.account).characters) {
        list.characters.push_back({id, m_commons.things.at(id).name()});
    }
    send(session, list);
    send(session, net::ServerName{static_cast<std::int32_t>(m_connections.size()), -1, "Portalscope"});
}

void Realm::checkData(net::SessionId session, const net::DatInterrogationResponse& response) {
    const dat::GameData& data = m_commons.assets().data();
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

void Realm::createCharacter(net::SessionId session, const net::CharacterCreate& choices) {
    const std::string& name = choices.name;
    const auto sameName = [&name](const auto& thing) {
        return qstr(thing.second.name()).toLower() == qstr(name).toLower();
    };
    if (std::ranges::any_of(m_commons.things, sameName)) {
        send(session, net::CharacterCreateResponse{net::CreationResult::NameInUse});
        return;
    }
    const ObjectId id = addCharacter(m_accounts.at(m_connections.at(session).account), choices);
    send(session, net::CharacterCreateResponse{.character = {id, name}});
}

void Realm::enter(net::SessionId session, ObjectId character) {
    Connection& connection = m_connections.at(session);
    const std::vector<ObjectId>& owned = m_accounts.at(connection.account).characters;
    if (std::ranges::find(owned, character) == owned.end()) {
        send(session, net::CharacterError{net::CharacterErrorCode::CharacterNotOwned});
        return;
    }
    connection.playing = character;
    Thing& self = m_commons.things.at(character);
    self.present = true;
    self.health = std::max(self.health, 1);
    self.told.physics.state = net::physics_state::playerInPortalSpace;
    self.told.physics.movement.reset();
    ++self.sequences().instance;

    Visitor& visitor = m_commons.visitors.emplace(character, Visitor{.session = session, .self = self}).first->second;
    m_commons.tell(visitor, characterSheet(m_commons, self));
    m_commons.tell(
        visitor,
        net::SystemChat{
            m_isDemo ? "Welcome to Portalscope's demo world. From the Waking chamber, a portal to town lies north."
                     : "This is Portalscope's local server. Only its demo world has objects."});
    for (const world::Problem& problem : m_dressingProblems.at(character)) {
        m_commons.tell(visitor, net::SystemChat{fmt::format("Part of your look is left out: {}", problem.message)});
    }
    m_commons.tell(visitor, net::PlayerCreate{character});
    m_commons.look(visitor);
}

void Realm::leave(net::SessionId session) {
    const ObjectId character = std::exchange(m_connections.at(session).playing, {});
    if (m_commons.visitors.erase(character) != 0) {
        m_commons.withdraw(m_commons.things.at(character));
    }
}

} // namespace ps::sandbox
