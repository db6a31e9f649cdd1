#include "core/demo/adventure/Adventure.h"

#include "core/base/QtText.h"
#include "core/dat/records/Spells.h"
#include "core/demo/DemoPlaces.h"
#include "core/demo/DemoPopulation.h"
#include "core/physics/Placement.h"
#include "core/server/traits/Quests.h"
#include "core/server/traits/SpellEffects.h"
#include "core/world/Assets.h"
#include "core/world/Places.h"
#include "tests/support/DemoData.h"
#include "tests/support/Scripted.h"
#include "tests/support/TestSuite.h"

#include <QFile>

#include <set>

namespace ps::test {

class AdventureTest : public QObject {
    Q_OBJECT

    std::shared_ptr<const server::Population> m_population = demo::demoPopulation();

    /// In the order of their ids.
    std::vector<server::Instance> adventureInstances() const {
        std::vector<server::Instance> all;
        for (ObjectId id = demo::firstAdventureId; const auto block = m_population->landblockOf(id); ++id.value) {
            all.push_back(*std::ranges::find(m_population->instancesIn(*block), id, &server::Instance::id));
        }
        return all;
    }

private slots:
    void theScriptPlaysItToItsEnd() {
        QFile file(":/adventure.txt");
        QVERIFY(file.open(QIODevice::ReadOnly | QIODevice::Text));
        Scripted game;
        QCOMPARE(game.run(QString::fromUtf8(file.readAll()).replace('\n', ';')), "");
        QVERIFY(game.hasHeard("THE END"));
    }

    void whoeverSkipsAStepIsSentBackToIt() {
        Scripted game;
        QCOMPARE(game.run("teleport 0xA9B30025 [97 99 0.005]; wait; use Ferryman Osk; expect heard by the lifestone;"
                          "teleport 0xA9A50014 [63 84 6.005]; wait; start use Way into the Gloam; wait 60;"
                          "expect heard Ask Keeper Fulmar; expect cell 0xA9A50014"),
                 "");
    }

    void allThatIsPlacedStandsOnTheGround() {
        const world::Assets assets(demoData());
        world::World world;
        QVERIFY(adventureInstances().size() > 25);
        for (const server::Instance& each : adventureInstances()) {
            const std::string& name = m_population->definition(each.definition).game.name;
            if (name != "Beacon") { // which stands in its plinth
                world::loadAround(world, assets, each.position.landblock(), 0);
                const Position placed = physics::place(each.position, physics::BodyShape::human(), world).body.position;
                QVERIFY2(placed.cell == each.position.cell &&
                             glm::distance(placed.frame.origin, each.position.frame.origin) < 0.02F,
                         qPrintable(qformat("{} at {} became {}", name, each.position, placed)));
            }
        }
    }

    void everyKindHasItsRecordsAndEverySpellAnEffect() {
        for (const server::ObjectDefinition& kind : m_population->definitions()) {
            for (const DataId id :
                 {kind.game.icon, *kind.physics.setup, kind.physics.motionTable.value_or(kind.game.icon)}) {
                QVERIFY2(demoData()->entry(dat::FileKind::Portal, id), kind.game.name.c_str());
            }
        }
        const auto table = demoData()->read<dat::SpellTable>(dat::SpellTable::usualId);
        const auto& effects = m_population->traits.valueOf<server::SpellEffects>().bySpell;
        for (const dat::Spell& spell : table.spells) {
            QVERIFY2(effects.contains(spell.id) || spell.name == "Vitae", spell.name.c_str());
        }
    }

    void everyKindOfStackHasAClassOfItsOwn() {
        std::set<std::uint32_t> taken{0};
        for (const server::ObjectDefinition& kind : m_population->definitions()) {
            QVERIFY2(!kind.game.maxStackSize || taken.insert(kind.game.classId).second, kind.game.name.c_str());
        }
        QVERIFY(taken.size() > 10);
    }

    /// A script names an object by any part of its name, and most often by the start of a word.
    void onTheIslandNothingMeetsAnOlderScript() {
        QStringList olderWords{"healing", "draught"};
        for (const demo::DemoSpawn& spawn : demo::demoSpawns()) {
            olderWords += qstr(spawn.name).split(' ');
        }
        olderWords.removeIf([](const QString& word) { return word.size() < 3; });
        for (const server::Instance& each : adventureInstances()) {
            const LandblockId block = each.position.landblock();
            if (block == demo::demoIsletBlock || block == demo::demoGloamBlock) {
                continue;
            }
            const server::ObjectDefinition& kind = m_population->definition(each.definition);
            const auto matches = [&](const QString& word) {
                return qstr(kind.game.name).contains(word.left(3), Qt::CaseInsensitive);
            };
            const auto& reactions = kind.traits.valueOf<server::Reactions>().reactions;
            QVERIFY2(std::ranges::none_of(olderWords, matches), kind.game.name.c_str());
            QVERIFY2((kind.physics.state & net::physics_state::ethereal) != 0 && kind.walkSpeed == 0 &&
                         std::ranges::count(reactions, server::Cue::Approached, &server::Reaction::cue) == 0,
                     kind.game.name.c_str());
        }
    }
};

PS_TEST_SUITE(AdventureTest)

} // namespace ps::test

#include "AdventureTest.moc"
