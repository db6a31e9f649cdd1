#include "core/content/Content.h"
#include "core/net/messages/Combat.h"
#include "core/server/WeenieDefinition.h"
#include "core/server/traits/CreatureTraits.h"
#include "core/server/traits/SoundTraits.h"
#include "tests/core/server/TownRig.h"
#include "tests/support/TestSuite.h"

namespace ps::test {

// The cues are written as ACE's Sound enumeration numbers them.
class ServerSoundsTest : public QObject {
    Q_OBJECT

    using Cues = QList<std::uint32_t>;

    static Cues heardFrom(ObjectId source, const TownRig::Guest& listener) {
        Cues cues;
        for (const net::PlaySound& sound : listener.all<net::PlaySound>()) {
            if (sound.object == source) {
                cues += sound.sound;
            }
        }
        return cues;
    }

private slots:
    void handlingIsHeardByThoseNear() {
        TownRig town;
        const ObjectId anvil = town.place(town.define({.game = {.name = "Anvil", .burden = 27001}}));
        town.population.newCharacter.items = {
            {town.define({.game = {.name = "Shield", .validSlots = net::equip_slot::shield}})},
            {town.define({.game = {.name = "Bun", .flags = net::object_flag::food}})},
            {town.define({.game = {.name = "Ale", .flags = net::object_flag::food}}, server::Drink{})}};
        const TownRig::Guest& bo = town.enter("bo");
        TownRig::Guest& ana = town.enter();
        const ObjectId shield = ana.created("Shield");
        const ObjectId bun = ana.created("Bun");
        const ObjectId ale = ana.created("Ale");
        ana.ask(net::WieldItem{shield, net::equip_slot::shield});
        QCOMPARE(heardFrom(ana.id, ana), Cues{0x8C});
        ana.ask(net::PutItemInContainer{shield, ana.id});
        QCOMPARE(heardFrom(ana.id, ana), Cues{0x8D});
        ana.ask(net::DropItem{shield});
        ana.ask(net::PutItemInContainer{shield, ana.id});
        ana.ask(net::PutItemInContainer{anvil, ana.id}); // too heavy, and so silent
        ana.ask(net::Use{bun});
        ana.ask(net::Use{ale});
        QCOMPARE(heardFrom(ana.id, bo), (Cues{0x90, 0x8F, 0x40, 0x41}));
    }

    void aHardBlowBringsACry() {
        TownRig town;
        town.population.newCharacter.body.damage = 40;
        const ObjectId prey = town.place(town.define(
            {.game = {.name = "Beast", .itemType = net::item_type::creature, .flags = net::object_flag::attackable},
             .maxHealth = 81},
            server::Fighter{.temper = server::Fighter::Temper::Defensive, .attackSkill = -500, .defenceSkill = -500}));
        town.population.newCharacter.body.traits.add(server::Weapon{.variance = 0});
        TownRig::Guest& ana = town.enter();
        ana.ask(net::ChangeCombatMode{net::CombatMode::Melee});
        ana.ask(net::MeleeAttack{prey});
        const Cues cues = heardFrom(prey, ana);
        QCOMPARE(cues.size(), 2);
        QCOMPARE(cues[0], 0x30U);
        QVERIFY(cues[1] >= 0x0C && cues[1] <= 0x0E);
        QCOMPARE(ana.all<net::PlaySound>().front().volume, 0.5F);
    }

    void aPlayerWhoIsStruckCriesOut() {
        TownRig town;
        town.place(town.define(
            {.game = {.name = "Beast", .itemType = net::item_type::creature, .flags = net::object_flag::attackable},
             .maxHealth = 10,
             .damage = 24},
            server::Fighter{.attackSkill = 900, .damageType = net::damage_type::fire}));
        const TownRig::Guest& ana = town.enter();
        for (int tick = 0; tick < 300 && !ana.got<net::DefenderNotification>(); ++tick) {
            town.run(1);
        }
        QCOMPARE(heardFrom(ana.id, ana), (Cues{0x30, 0x0C}));
    }

    void contentKeepsItsTablesAndItsSwitchesSound() {
        const content::Weenie lever{.type = content::WeenieType::Switch,
                                    .floats = {{77, 0.5}},
                                    .strings = {{1, "Lever"}},
                                    .dataIds = {{3, DataId(0x20000014)}, {22, DataId(0x3400002B)}, {30, DataId(0x58)}}};
        TownRig town;
        const ObjectId id = town.place(town.define(server::definitionOf(lever)));
        TownRig::Guest& ana = town.enter();
        const std::vector<net::CreateObject> made = ana.all<net::CreateObject>();
        const auto found = std::ranges::find(made, id, &net::CreateObject::object);
        QVERIFY(found != made.end());
        QVERIFY(found->physics.soundTable == DataId(0x20000014) && found->physics.effectTable == DataId(0x3400002B));
        QVERIFY(found->physics.defaultScript == 0x58U && found->physics.defaultScriptIntensity == 0.5F);
        ana.ask(net::Use{id});
        QCOMPARE(heardFrom(ana.id, ana), Cues{0x95});
    }
};

PS_TEST_SUITE(ServerSoundsTest)

} // namespace ps::test

#include "ServerSoundsTest.moc"
