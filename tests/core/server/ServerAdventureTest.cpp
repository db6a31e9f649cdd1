#include "core/net/messages/Growth.h"
#include "core/net/messages/Magic.h"
#include "core/net/messages/Questions.h"
#include "core/server/features/GameNumbers.h"
#include "core/server/traits/CreatureTraits.h"
#include "core/server/traits/Quests.h"
#include "core/server/traits/SpellEffects.h"
#include "tests/core/server/TownRig.h"
#include "tests/support/TestSuite.h"

namespace ps::test {

class ServerAdventureTest : public QObject {
    Q_OBJECT

    static server::ObjectDefinition beast(int health, int damage = 0) {
        return {.game = {.name = "Beast", .flags = net::object_flag::stuck | net::object_flag::attackable},
                .maxHealth = health,
                .damage = damage};
    }

    static server::Fighter docile(std::uint64_t experience = 0) {
        return {.temper = server::Fighter::Temper::Passive, .experience = experience, .defenceSkill = -900};
    }

    static TownRig::Guest& enterAsMage(TownRig& town, std::optional<DataId> boltScripts = {}) {
        const auto wand = town.define({.game = {.name = "Wand", .validSlots = net::equip_slot::held}});
        const auto scarab = town.define({.game = {.name = "Scarab", .classId = TownRig::scarabClass}});
        const server::effect::Enchant might{.key = 1, .value = 20};
        const server::effect::Bolt flame{
            .projectile = town.define({.game = {.name = "Flame"}, .physics = {.effectTable = boltScripts}}),
            .least = 10,
            .most = 10};
        town.population.traits.add(
            server::SpellEffects{{{TownRig::Might, might}, {TownRig::Flame, flame}, {TownRig::TooHard, might}}});
        town.population.newCharacter.items = {{wand}, {scarab}};
        town.population.newCharacter.spells = {TownRig::Might, TownRig::Flame, TownRig::TooHard};
        TownRig::Guest& mage = town.enter();
        mage.ask(net::WieldItem{mage.created("Wand"), net::equip_slot::held}, 0);
        mage.ask(net::ChangeCombatMode{net::CombatMode::Magic}, 0);
        return mage;
    }

private slots:
    void aKillBringsLevelsACorpseAndSomethingToLose() {
        TownRig town;
        const ObjectId prey = town.place(town.define(beast(1), docile(300), server::Contents{{{town.coins, 9}}}));
        TownRig::Guest& ana = town.enter();
        ana.ask(net::ChangeCombatMode{net::CombatMode::Melee});
        ana.ask(net::MeleeAttack{prey}, 70);
        QCOMPARE(ana.number(net::property::intLevel), 3);
        QCOMPARE(ana.number(net::property::intSkillCredits), 3);
        ana.ask(net::Use{ana.created("Corpse of Beast")});
        ana.ask(net::PutItemInContainer{ana.created("Coin"), ana.id});
        QCOMPARE(ana.number(net::property::intCoins), 9);

        ana.ask(net::RaiseAttribute{net::AttributeId::Focus, 61}, 0);
        QVERIFY(ana.heard.empty()); // beyond the last rank
        ana.ask(net::RaiseAttribute{net::AttributeId::Focus, 35});
        QCOMPARE(ana.last<net::UpdateAttribute>().attribute.ranks, 2U);
        ana.ask(net::TrainSkill{TownRig::lifeMagic, 2}, 0);
        QVERIFY(ana.heard.empty());
        ana.ask(net::TrainSkill{TownRig::lifeMagic, 3});
        ana.ask(net::Suicide{}, 70);
        ana.enter();
        const auto sheet = ana.last<net::PlayerDescription>();
        QCOMPARE(sheet.properties.int64s.valueOr(net::property::int64UnassignedExperience, 0), 265);
        QCOMPARE(sheet.skills->valueOr(TownRig::lifeMagic, {}).training, net::Training::Trained);
        QCOMPARE(sheet.enchantments.value().vitae.value().modifierValue, 0.95F);
    }

    void aSpellCostsManaAndRunsOnlyWhileOneIsInTheWorld() {
        TownRig town;
        TownRig::Guest& mage = enterAsMage(town);
        mage.ask(net::CastUntargeted{TownRig::Might}, 45);
        QCOMPARE(mage.last<net::UpdateVitalLevel>().current, 50U);
        QCOMPARE(mage.last<net::UpdateEnchantment>().enchantment.modifierValue, 20.0F);
        mage.ask(net::CastUntargeted{TownRig::TooHard}, 45);
        QCOMPARE(mage.last<net::WeenieError>().code, server::error_code::fizzled);
        mage.ask(net::LogOffRequest{mage.id}, 900);
        mage.enter();
        QVERIFY(mage.last<net::PlayerDescription>().enchantments.value().adding.at(0).start > -3);
        mage.ask(net::DropItem{mage.created("Scarab")}, 270);
        QVERIFY(mage.got<net::RemoveEnchantment>());
        mage.ask(net::ChangeCombatMode{net::CombatMode::Magic});
        mage.ask(net::CastUntargeted{TownRig::Might});
        QCOMPARE(mage.last<net::UseDone>().error, server::error_code::noComponents);
    }

    void aBoltFliesBeforeItBurns() {
        TownRig town;
        const ObjectId prey = town.place(town.define(beast(40), docile()), 10);
        TownRig::Guest& mage = enterAsMage(town);
        mage.ask(net::CastOnTarget{prey, TownRig::Flame}, 25);
        QVERIFY(mage.created("Flame") && !mage.got<net::UpdateHealth>());
        town.run(20);
        QCOMPARE(mage.last<net::UpdateHealth>().fraction, 0.75F);
        QVERIFY(mage.last<net::DeleteObject>().object == mage.created("Flame"));
    }

    void aBoltWithScriptsExplodesAndLingersUnseen() {
        TownRig town;
        const ObjectId prey = town.place(town.define(beast(40), docile()), 10);
        TownRig::Guest& mage = enterAsMage(town, DataId(0x34000005));
        mage.ask(net::CastOnTarget{prey, TownRig::Flame}, 25);
        const ObjectId bolt = mage.created("Flame");
        QVERIFY(mage.last<net::PlayEffect>().object == bolt);
        QCOMPARE(mage.last<net::PlayEffect>().script, server::effect_cue::launch);
        town.run(20);
        QVERIFY(mage.last<net::PlayEffect>().object == bolt);
        QCOMPARE(mage.last<net::PlayEffect>().script, server::effect_cue::explode);
        QVERIFY((mage.last<net::SetState>().state & net::physics_state::noDraw) != 0);
        QVERIFY(mage.last<net::VectorUpdate>().velocity == Vec3(0));
        QVERIFY(!mage.got<net::DeleteObject>());
        town.run(150);
        QVERIFY(mage.last<net::DeleteObject>().object == bolt);
    }

    void aBlowSplattersWhereItLandsUnlessItKills() {
        TownRig town;
        const ObjectId sturdy = town.place(town.define(beast(400), docile()));
        const ObjectId frail = town.place(town.define(beast(1), docile()));
        TownRig::Guest& ana = town.enter();
        ana.ask(net::ChangeCombatMode{net::CombatMode::Melee});
        ana.ask(net::MeleeAttack{frail}, 70);
        QVERIFY(ana.got<net::KillerNotification>() && !ana.got<net::PlayEffect>());
        ana.ask(net::MeleeAttack{sturdy, net::AttackHeight::Low}, 30);
        const auto splatter = ana.all<net::PlayEffect>().at(0);
        QVERIFY(splatter.object == sturdy);
        QCOMPARE(splatter.script, 0x5CU); // SplatterLowLeftFront: it faces north, and she is due west
    }

    void shotsRepeatUntilTheArrowsRunOut() {
        TownRig town;
        const ObjectId prey = town.place(town.define(beast(400), docile()), 10);
        town.population.newCharacter.items = {
            {town.define({.game = {.name = "Bow", .validSlots = net::equip_slot::missileWeapon}})},
            {town.define({.game = {.name = "Arrow", .maxStackSize = 50, .validSlots = net::equip_slot::ammunition},
                          .damage = 8}),
             4}};
        TownRig::Guest& ana = town.enter();
        const ObjectId arrows = ana.created("Arrow");
        ana.ask(net::WieldItem{ana.created("Bow"), net::equip_slot::missileWeapon});
        ana.ask(net::ChangeCombatMode{net::CombatMode::Missile});
        ana.ask(net::MissileAttack{prey});
        QCOMPARE(ana.last<net::AttackDone>().error, server::error_code::outOfAmmunition);
        ana.ask(net::WieldItem{arrows, net::equip_slot::ammunition});
        ana.ask(net::SetOption{server::option_number::repeatAttacks, 0});
        ana.ask(net::MissileAttack{prey}, 200);
        QCOMPARE(ana.all<net::AttackerNotification>().size(), 1U);
        ana.ask(net::SetOption{server::option_number::repeatAttacks, 1});
        ana.ask(net::MissileAttack{prey}, 200);
        QCOMPARE(ana.all<net::AttackerNotification>().size(), 3U);
        QCOMPARE(ana.number(net::property::intCombatMode), 1);
    }

    void anArcherShootsFromWhereItStands() {
        TownRig town;
        town.place(town.define(beast(10, 4), server::Fighter{.attackSkill = 900},
                               server::Archer{town.define({.game = {.name = "Dart"}})}),
                   5);
        TownRig::Guest& ana = town.enter();
        town.run(50);
        QVERIFY(ana.created("Dart"));
        QCOMPARE(ana.all<net::DefenderNotification>().size(), 1U);
    }

    void aQuestOpensADoorAndPaysOnce() {
        using namespace server::deed;
        TownRig town;
        const auto token = town.define({.game = {.name = "Token"}});
        const server::Reactions talk{{
            {.cue = server::Cue::Given, .item = {token}, .deeds = {Title{7, "Friend"}, SetFlag{"trusted"}}},
            {.when = {.flags = {{"asked"}}}, .deeds = {Say{"Well, {name}?"}}},
            {.deeds = {Ask{"Help?", {Give{{token}}, Pause{900}, SetFlag{"asked"}}}}},
        }};
        const ObjectId elder = town.place(town.define({.game = {.name = "Elder"}}, talk));
        const ObjectId door = town.place(town.define({.game = {.name = "Door", .flags = net::object_flag::door}},
                                                     server::Restricted{{.flags = {{"trusted"}}}, "Keep out."}));
        TownRig::Guest& ana = town.enter();
        ana.ask(net::Use{door});
        QCOMPARE(ana.last<net::SystemChat>().text, "Keep out.");
        ana.ask(net::Use{elder});
        ana.ask(net::AnswerQuestion{net::QuestionKind::YesNo, ana.last<net::Question>().context, true});
        const ObjectId given = ana.created("Token");
        ana.ask(net::Use{elder});
        QCOMPARE(ana.last<net::HearTell>().text, "Well, Ana?");
        ana.ask(net::GiveItem{door, given});
        QCOMPARE(ana.last<net::WeenieErrorWithString>().code, server::error_code::unwanted);
        ana.ask(net::GiveItem{elder, given});
        ana.enter();
        QCOMPARE(ana.last<net::Titles>().shown, 7U);
        ana.ask(net::Use{door});
        QVERIFY(ana.last<net::SetState>().object == door);
    }

    void aNewCharacterHasWhatWasChosen() {
        TownRig town;
        TownRig::Guest& ana = town.enter();
        ana.ask(net::LogOffRequest{ana.id});
        net::CharacterCreate choices{.endurance = 90, .quickness = 35, .name = "Cy"};
        choices.skills.resize(net::CharacterCreate::skillCount);
        choices.skills[TownRig::heavyWeapons] = net::Training::Specialised;
        ana.ask(choices);
        ana.id = ana.last<net::CharacterCreateResponse>().character.id;
        ana.enter();
        const auto sheet = ana.last<net::PlayerDescription>();
        QCOMPARE(sheet.attributes->quickness.start, 35U);
        QCOMPARE(sheet.attributes->health.current, 45U);
        QCOMPARE(sheet.skills->valueOr(TownRig::heavyWeapons, {}).training, net::Training::Specialised);
    }
};

PS_TEST_SUITE(ServerAdventureTest)

} // namespace ps::test

#include "ServerAdventureTest.moc"
