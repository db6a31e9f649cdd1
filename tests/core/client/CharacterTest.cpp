#include "tests/support/ClientRig.h"
#include "tests/support/TestSuite.h"

namespace ps::test {

class CharacterTest : public QObject {
    Q_OBJECT

    /// 100 in every attribute, with 50 ranks in Run, which is specialised.
    struct Sheet : ClientRig {
        Sheet() {
            constexpr net::Attribute hundred{.start = 100};
            net::PlayerDescription description{
                .attributes = net::Attributes{hundred, hundred, hundred, hundred, hundred, hundred}};
            description.skills.emplace().set(net::skill_id::run, {.ranks = 50, .training = net::Training::Specialised});
            receive(description);
        }

        void set(std::uint32_t property, int value) {
            receive(net::PlayerProperty<std::int32_t>{.key = property, .value = value});
        }

        const client::Character& character() const { return state.slice<client::Character>(); }
        int run() const { return character().athletics().runSkill; }
    };

    /// Adds `points` to Run. They are also its power and its spell number.
    static net::Enchantment sprint(int points) {
        return {.spell = {static_cast<std::uint16_t>(std::abs(points)), 1},
                .category = static_cast<std::uint16_t>(points > 0 ? 77 : 78),
                .power = static_cast<std::uint32_t>(std::abs(points)),
                .duration = 1800,
                .modifierType =
                    net::modifier::skill | net::modifier::adding | (points > 0 ? net::modifier::beneficial : 0),
                .modifierKey = net::skill_id::run,
                .modifierValue = static_cast<float>(points)};
    }

    /// As ACE sends it.
    static net::Enchantment vitae(float share) {
        return {.spell = {666, 0}, .category = 204, .power = 30, .modifierType = 0x806012, .modifierValue = share};
    }

private slots:
    void onlyTheStrongestOfACategoryCounts() {
        Sheet sheet;
        QCOMPARE(sheet.run(), 150);
        sheet.receive(net::UpdateEnchantments{{sprint(40), sprint(10), sprint(-25)}});
        QCOMPARE(sheet.run(), 165);
        sheet.receive(net::RemoveEnchantment{sprint(40).spell});
        QCOMPARE(sheet.run(), 135);
        sheet.receive(net::DispelEnchantments{{sprint(10).spell, sprint(-25).spell}});
        QCOMPARE(sheet.run(), 150);
    }

    void anAttributeCarriesItsSkillsAndVitalsWithIt() {
        Sheet sheet;
        net::Enchantment everyAttribute = sprint(20);
        everyAttribute.modifierType = net::modifier::attribute | net::modifier::adding | net::modifier::multipleStats;
        everyAttribute.modifierKey = 0;
        sheet.receive(net::UpdateEnchantment{everyAttribute});
        QCOMPARE(sheet.run(), 170);
        QCOMPARE(sheet.character().athletics().jumpSkill, 120);
        QCOMPARE(sheet.character().health().maximum, 60);
        QCOMPARE(sheet.character().mana().maximum, 120);
    }

    void vitaeScalesWhatWasEarnedButNotWhatIsAdded() {
        Sheet sheet;
        sheet.set(net::property::intAuraOfAllSkills, 8);
        sheet.set(net::property::intEnlightenment, 2);
        sheet.set(net::property::intJackOfAllTrades, 1);
        sheet.set(net::property::intAuraOfSpecialisation, 3);
        sheet.receive(net::UpdateEnchantments{{vitae(0.95F), vitae(0.9F), sprint(40)}});
        QCOMPARE(sheet.run(), 144 + 5 + 6 + 40);
        QCOMPARE(sheet.character().stamina().maximum, 90);
        sheet.receive(net::RemoveEnchantment{{666, 1}});
        QCOMPARE(sheet.character().stamina().maximum, 100);
    }

    void aPurgeSparesVitaeAndWhatItemsGive() {
        Sheet sheet;
        net::Enchantment fromBoots = sprint(10);
        fromBoots.duration = -1;
        sheet.receive(net::UpdateEnchantments{{vitae(0.9F), fromBoots, sprint(40), sprint(-25)}});
        sheet.receive(net::PurgeBadEnchantments{});
        QCOMPARE(sheet.run(), 135 + 40);
        sheet.receive(net::PurgeEnchantments{});
        QCOMPARE(sheet.run(), 135 + 10);
    }

    void augmentsLightenTheLoad() {
        Sheet sheet;
        sheet.set(net::property::intBurden, 15'000);
        QCOMPARE(sheet.character().athletics().burden, 1.0F);
        sheet.set(net::property::intCarryingAugments, 5);
        QCOMPARE(sheet.character().athletics().burden, 0.5F);
    }

    void anAbsurdEnchantmentGivesABoundedSkill() {
        for (const auto& [value, skill] : {std::pair(std::nanf(""), 0), std::pair(1e30F, 1'000'000)}) {
            Sheet sheet;
            sheet.receive(net::UpdateEnchantment{vitae(value)});
            QCOMPARE(sheet.run(), skill);
        }
    }
};

PS_TEST_SUITE(CharacterTest)

} // namespace ps::test

#include "CharacterTest.moc"
