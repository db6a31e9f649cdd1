#pragma once

#include "core/dat/records/Mappers.h"
#include "core/dat/records/PlayTables.h"
#include "core/dat/records/Skills.h"
#include "core/dat/records/Spells.h"
#include "core/net/messages/Chat.h"
#include "core/net/messages/Items.h"
#include "core/server/GameServer.h"
#include "core/server/traits/ItemTraits.h"
#include "tests/support/TestWorld.h"

namespace ps::test {

/// A local server on a meadow, spoken to only in messages. Fill `population`, and then enter().
class TownRig {
public:
    static constexpr std::uint32_t lifeMagic = 33;
    static constexpr std::uint32_t heavyWeapons = 44;
    static constexpr std::uint32_t scarabClass = 691;
    enum SpellId : std::uint32_t { Might = 1, Flame, TooHard };

    /// One player's end of the wire.
    struct Guest {
        TownRig* town = nullptr;
        net::SessionId session;
        ObjectId id;
        std::vector<net::Message> heard;

        /// Forgets what was heard before, and lets so many ticks pass after.
        template <class Body>
        void ask(const Body& body, int ticks = 20) {
            heard.clear();
            town->m_game->receive(session, net::Message::from(body));
            town->run(ticks);
        }

        template <class Body>
        std::vector<Body> all() const {
            std::vector<Body> bodies;
            for (const net::Message& message : heard) {
                if (const Body* const body = message.as<Body>()) {
                    bodies.push_back(*body);
                }
            }
            return bodies;
        }

        /// Throws if there was none.
        template <class Body>
        Body last() const {
            const std::vector<Body> bodies = all<Body>();
            return bodies.at(bodies.size() - 1);
        }

        template <class Body>
        bool got() const {
            return !all<Body>().empty();
        }

        /// As it was last told, or -1.
        int number(std::uint32_t property) const {
            int value = -1;
            for (const auto& update : all<net::PlayerProperty<std::int32_t>>()) {
                value = update.key == property ? update.value : value;
            }
            return value;
        }

        ObjectId created(const std::string& name) const {
            for (const net::CreateObject& each : all<net::CreateObject>()) {
                if (each.game.name == name) {
                    return each.object;
                }
            }
            return {};
        }

        /// Logs off if need be. What is heard is then the login's.
        void enter() {
            ask(net::LogOffRequest{id}, 0);
            ask(net::EnterWorld{id}, 0);
            town->m_game->receive(session, net::Message::from(net::LoginComplete{}));
        }
    };

    TownRig() {
        m_world.addLand(meadow);
        demo::RecordFactory& records = m_world.factory();
        records.add(dat::XpTable{.attributes = {0, 10, 30, 60},
                                 .vitals = {0, 5},
                                 .trainedSkills = {0, 7, 20},
                                 .specialisedSkills = {0, 3, 9},
                                 .levels = {0, 0, 100, 300, 9000},
                                 .skillCredits = {0, 0, 1, 2, 1}});
        const dat::AttributeFormula ofStrength{.firstWeight = 1, .first = 1};
        records.add(
            dat::SkillTable{.skills = {{.id = lifeMagic, .name = "Life Magic", .trainedCost = 3, .formula = ofStrength},
                                       {.id = heavyWeapons, .name = "Heavy Weapons", .formula = ofStrength}}});
        const auto spell = [](SpellId id, std::uint32_t flags, int power) {
            return dat::Spell{.id = id,
                              .name = "Spell",
                              .school = dat::MagicSchool::Life,
                              .flags = flags,
                              .mana = 10,
                              .baseRange = 20,
                              .power = power,
                              .kind = flags != 0 ? dat::SpellKind::Enchantment : dat::SpellKind::Projectile,
                              .duration = 10,
                              .formula = {1}};
        };
        constexpr std::uint32_t blessing = dat::Spell::Beneficial | dat::Spell::SelfTargeted;
        records.add(dat::SpellTable{
            .spells = {spell(Might, blessing, -200), spell(Flame, 0, -200), spell(TooHard, blessing, 900)}});
        records.add(
            dat::SpellComponentTable{.components = {{.id = 1, .name = "Scarab", .kind = dat::ComponentKind::Scarab}}});
        records.add(dat::DualDidMapper{.id = dat::DualDidMapper::componentsId, .weenies = {{{1, scarabClass}}}});
        coins = define({.game = {.name = "Coin", .value = 1, .maxStackSize = 1000}});
        population.traits.add(server::Currency{coins});
    }

    server::Population population;
    server::DefinitionId coins;

    template <class... Kinds>
    server::DefinitionId define(server::ObjectDefinition definition, Kinds... traits) {
        (definition.traits.add(std::move(traits)), ...);
        return population.define(std::move(definition));
    }

    /// So many metres east of where players stand.
    ObjectId place(server::DefinitionId kind, float east = 0.5F) {
        const ObjectId id(m_nextInstance++);
        population.place({id, kind, spot(east)});
        return id;
    }

    Guest& enter(const std::string& account = "ana") {
        if (!m_game) {
            const auto deliver = [this](net::SessionId to, const net::Message& message) {
                m_guests.at(to).heard.push_back(message);
            };
            m_game.emplace(
                server::HostedWorld{m_world.assets(), std::make_shared<server::Population>(population), spot(0)},
                deliver, deliver);
        }
        const net::SessionId session(static_cast<std::uint16_t>(m_guests.size() + 1));
        Guest& guest = m_guests[session] = {this, session};
        m_game->connect(session, {account, "secret"});
        guest.id = guest.last<net::CharacterList>().characters.front().id;
        guest.enter();
        return guest;
    }

    void run(int ticks) {
        for (int i = 0; i < ticks; ++i) {
            m_game->tick();
        }
    }

private:
    static constexpr LandblockId meadow{0x40, 0x40};

    static Position spot(float east) { return {CellId::land(meadow, 0, 0), {{9 + east, 9, TestWorld::landHeight}}}; }

    TestWorld m_world;
    std::map<net::SessionId, Guest> m_guests;
    std::optional<server::GameServer> m_game;
    std::uint32_t m_nextInstance = server::Population::firstInstanceId.value;
};

} // namespace ps::test
