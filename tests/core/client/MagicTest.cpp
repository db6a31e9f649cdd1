#include "core/client/play/magic/Magic.h"

#include "core/base/Error.h"
#include "core/client/Features.h"
#include "core/client/play/magic/Enchantments.h"
#include "core/client/play/magic/Formula.h"
#include "core/client/play/magic/SpellTables.h"
#include "core/net/messages/Items.h"
#include "core/net/messages/Magic.h"
#include "tests/support/ClientRig.h"
#include "tests/support/DemoObjects.h"
#include "tests/support/TestSuite.h"
#include "tests/support/TestWorld.h"

namespace ps::test {

/// Spells, missiles and exhaustion.
class MagicTest : public QObject {
    Q_OBJECT

    static constexpr std::uint32_t vigour = 10;
    static constexpr std::uint32_t dart = 11;
    static constexpr std::uint32_t leadClass = 900;
    static constexpr ObjectId foeId{0x80000001};
    static constexpr ObjectId handId{0x80000002};
    static constexpr ObjectId otherId{0x80000003};

    static Position spot(float y) {
        return {CellId(LandblockId::fromKey(0x2020), 1), {{12, y, TestWorld::landHeight}}};
    }

    struct Mage : ClientRig {
        explicit Mage(TestWorld& made, std::uint32_t weaponSlot = net::equip_slot::held) : ClientRig(made.assets()) {
            logIn(spot(5));
            net::PlayerDescription description;
            description.spells.set(vigour, 2);
            description.spells.set(dart, 2);
            receive(description);
            net::CreateObject foe = demoCharacter(foeId, "Foe", spot(15));
            foe.game.flags = net::object_flag::stuck | net::object_flag::attackable;
            receive(foe);
            wield(handId, weaponSlot);
        }

        void wield(ObjectId id, std::uint32_t slot) {
            net::CreateObject item{.object = id};
            item.game.container = playerId;
            item.game.ammoType = 1;
            receive(item);
            receive(net::ItemWielded{id, slot});
        }

        void carry(ObjectId id, std::uint32_t classId) {
            net::CreateObject item{.object = id};
            item.game.container = playerId;
            item.game.classId = classId;
            receive(item);
        }

        void launch(std::uint32_t moreState, const Vec3& velocity) {
            net::CreateObject missile{.object = otherId};
            missile.physics.state = net::physics_state::missile | moreState;
            missile.physics.position = spot(6);
            missile.physics.velocity = velocity;
            receive(missile);
        }

        void enterMagicMode() {
            receive(net::PlayerProperty<std::int32_t>{.key = net::property::intCombatMode, .value = 8});
        }
        const client::Outcome& outcome() const { return state.slice<client::Requests>().recent.back().outcome; }
    };

    TestWorld m_made;

    void type(Mage& mage, std::string_view name, const QString& text) {
        const auto word = std::ranges::find(client::allFeatures().words, name,
                                            [](const client::ConsoleWord& each) { return each.help.name; });
        mage.apply(word->read({word->help, text})(mage.state, *m_made.assets()));
    }

private slots:
    void initTestCase() {
        m_made.addLand(spot(0).landblock(), 1);
        dat::SpellTable table;
        table.spells = {{.id = vigour,
                         .name = "Vigour on High",
                         .school = dat::MagicSchool::Life,
                         .flags = dat::Spell::SelfTargeted | dat::Spell::Beneficial,
                         .kind = dat::SpellKind::Enchantment,
                         .formula = {1, 7},
                         .targetTypes = net::item_type::creature},
                        {.id = dart, .name = "Dart", .formula = {1}, .targetTypes = net::item_type::creature}};
        m_made.factory().add(table);
        m_made.factory().add(dat::SpellComponentTable{
            .components = {{.id = 1, .name = "Lead"}, {.id = 7, .name = "Hyssop"}, {.id = 188, .name = "Prism"}}});
        m_made.factory().add(
            dat::DualDidMapper{.id = dat::DualDidMapper::componentsId, .weenies = {.items = {{1, leadClass}}}});
    }

    /// The expected formulas are those that ACE asks of this account.
    void tapersFollowTheAccount() {
        const auto formula = [](std::uint32_t version, std::array<std::uint32_t, 8> stored) {
            return client::formulaFor({.formulaVersion = version, .formula = stored}, "fouthaen4");
        };
        QCOMPARE(formula(1, {2, 63, 55, 39, 16, 11}), (client::Formula{2, 73, 55, 39, 16, 11}));
        QCOMPARE(formula(1, {3, 63, 55, 63, 39, 16, 11}), (client::Formula{3, 74, 55, 70, 39, 16, 11}));
        QCOMPARE(formula(2, {5, 72, 43, 70, 44, 16, 70, 11}), (client::Formula{5, 72, 43, 64, 44, 16, 63, 11}));
        QCOMPARE(formula(3, {6, 68, 55, 70, 39, 16, 70, 11}), (client::Formula{6, 68, 55, 74, 39, 16, 64, 11}));
        QCOMPARE(formula(2, {1}), client::Formula{1});
    }

    void aCastWaitsForMagicMode() {
        Mage mage(m_made);
        type(mage, "cast", "\"vigour on high\"");
        QCOMPARE(mage.sent<net::ChangeCombatMode>().size(), 1U);
        QVERIFY(mage.sent<net::CastOnTarget>().empty());
        mage.enterMagicMode();
        QVERIFY(mage.sent<net::CastOnTarget>().at(0).target == ClientRig::playerId);
        mage.receive(net::UseDone{});
        QVERIFY(mage.outcome().status == client::RequestStatus::Done);
    }

    void aCastNeedsACasterAndATarget() {
        Mage fighter(m_made, net::equip_slot::meleeWeapon);
        type(fighter, "cast", "vigour");
        QVERIFY(fighter.outcome().text.starts_with("Wield a wand"));
        Mage mage(m_made);
        type(mage, "cast", "dart");
        QVERIFY(mage.outcome().text == "Select a target for Dart.");
        QVERIFY(mage.sent<net::ChangeCombatMode>().empty());
        QVERIFY_THROWS_EXCEPTION(Error, type(mage, "cast", "r"));
    }

    void aSecondCastWaitsItsTurn() {
        Mage mage(m_made);
        mage.enterMagicMode();
        type(mage, "cast", "vigour");
        mage.receive(net::HearSpeech{.sender = ClientRig::playerId, .type = net::ChatType::Spellcasting});
        type(mage, "cast", "dart on foe");
        mage.receive(net::UseDone{net::ErrorCode::TooBusy}); // as for a potion drunk meanwhile
        mage.tick(30);
        QCOMPARE(mage.sent<net::CastOnTarget>().size(), 1U);
        mage.receive(net::UseDone{});
        QCOMPARE(mage.sent<net::CastOnTarget>().at(1).spell, dart);
        QVERIFY(mage.outcome().status == client::RequestStatus::Pending);
    }

    void aFizzleIsNoSuccess() {
        Mage mage(m_made);
        mage.enterMagicMode();
        type(mage, "cast", "vigour");
        mage.receive(net::WeenieError{net::ErrorCode{0x402}});
        QVERIFY(mage.outcome().status == client::RequestStatus::Pending);
        mage.receive(net::UseDone{});
        QVERIFY(mage.outcome().text == "Your spell fizzled.");
    }

    void missingComponentsAreNamedAndAFocusChangesThem() {
        Mage mage(m_made);
        mage.enterMagicMode();
        mage.carry(otherId, leadClass);
        for (const char* const missing : {"Missing: Hyssop.", "Missing: Prism."}) {
            type(mage, "cast", "vigour");
            mage.receive(net::UseDone{net::ErrorCode{0x400}});
            QVERIFY2(mage.outcome().text.ends_with(missing), mage.outcome().text.c_str());
            mage.carry(ObjectId{0x80000004}, 15270);
        }
    }

    void aBoltCanBeResistedAfterTheCastHasEnded() {
        Mage mage(m_made);
        mage.enterMagicMode();
        type(mage, "cast", "dart on foe");
        mage.launch(0, {0, 5, 0});
        mage.receive(net::UseDone{});
        QVERIFY(mage.outcome().status == client::RequestStatus::Pending);
        mage.receive(net::SystemChat{"Foe resists your spell", net::ChatType::Magic});
        QVERIFY(mage.outcome().status == client::RequestStatus::Refused);
    }

    void barsInsertMoveAndLoseWhatIsForgotten() {
        Mage mage(m_made);
        const auto bar = [&mage] { return mage.state.slice<client::SpellBars>().bars[1]; };
        type(mage, "spellbar", "2 add vigour");
        type(mage, "spellbar", "2 add dart at 1");
        QCOMPARE(bar(), (std::vector{dart, vigour}));
        type(mage, "spellbar", "2 add dart");
        QCOMPARE(bar(), (std::vector{vigour, dart}));
        type(mage, "forget", "dart");
        mage.receive(net::SpellForgotten{{dart, 0}});
        QCOMPARE(bar(), std::vector{vigour});
        QCOMPARE(mage.sent<net::RemoveFromSpellBar>().size(), 2U);
    }

    void timeLeftCountsFromWhenItWasTold() {
        Mage mage(m_made);
        const auto left = [&] {
            return client::countdownText(*activeEnchantments(mage.state, client::SpellTables()).at(0).secondsLeft -
                                         0.5);
        };
        mage.tick(60);
        mage.receive(net::UpdateEnchantment{{.spell = {vigour, 1}, .start = -20, .duration = 90}});
        mage.tick(150);
        QVERIFY(left() == "1:05");
        mage.receive(net::UpdateEnchantment{{.spell = {vigour, 1}, .duration = 90}});
        QVERIFY(left() == "1:30");
    }

    void aBowShootsByTheAimUntilItsArrowsAreGone() {
        Mage archer(m_made, net::equip_slot::missileWeapon);
        archer.wield(otherId, net::equip_slot::ammunition);
        type(archer, "aim", "low 0.25");
        type(archer, "attack", "foe");
        QVERIFY(archer.sent<net::MissileAttack>().at(0).height == net::AttackHeight::Low);
        type(archer, "aim", "high");
        QVERIFY(archer.sent<net::MissileAttack>().at(1).height == net::AttackHeight::High);
        QCOMPARE(archer.sent<net::MissileAttack>().at(1).accuracy, 0.25F);
        archer.receive(net::DeleteObject{.object = otherId});
        archer.receive(net::AttackDone{net::ErrorCode::ActionCancelled});
        QVERIFY(archer.all<client::effect::RequestChanged>().back().text == "You are out of ammunition.");
        type(archer, "attack", "foe");
        QVERIFY(archer.outcome().status == client::RequestStatus::Refused);
    }

    void anArrowFliesInAnArcPointFirst() {
        Mage archer(m_made);
        archer.launch(net::physics_state::gravity | 0x100, {0, 9.8F, 9.8F});
        archer.tick(60);
        const Frame& frame = archer.state.object(otherId)->position().frame;
        QVERIFY(std::abs(frame.origin.z - TestWorld::landHeight) < 0.05F);
        QVERIFY(glm::distance(frame.directionToParent({0, 1, 0}), glm::normalize(Vec3(0, 1, -1))) < 0.01F);
    }

    void noStaminaMeansNoRunOrJumpSkill() {
        Mage mage(m_made);
        net::PlayerDescription description{.attributes =
                                               net::Attributes{.health = {.current = 5}, .stamina = {.current = 1}}};
        description.skills.emplace().set(net::skill_id::run, {.ranks = 50, .training = net::Training::Trained});
        mage.receive(description);
        QVERIFY(mage.state.player.athletics.runSkill >= 50);
        mage.receive(net::UpdateVitalLevel{.id = net::VitalId::Stamina, .current = 0});
        QCOMPARE(mage.state.player.athletics.runSkill, 0);
        QCOMPARE(mage.state.player.athletics.jumpSkill, 0);
    }
};

PS_TEST_SUITE(MagicTest)

} // namespace ps::test

#include "MagicTest.moc"
