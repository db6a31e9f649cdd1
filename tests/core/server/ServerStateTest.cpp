#include "core/server/ServerState.h"

#include "core/base/Error.h"
#include "core/net/messages/Chat.h"
#include "core/net/messages/Items.h"
#include "core/server/features/Creatures.h"
#include "core/server/features/Travel.h"
#include "tests/support/TestSuite.h"
#include "tests/support/TestWorld.h"

namespace ps::test {

class ServerStateTest : public QObject {
    Q_OBJECT

    static constexpr LandblockId meadow{0x40, 0x40};
    static constexpr ObjectId firstInstance = server::Population::firstInstanceId;

    static Position standingIn(LandblockId block) {
        return {CellId::land(block, 0, 0), {{9, 9, TestWorld::landHeight}}};
    }

    /// Has no model and no speed.
    static server::ObjectDefinition scarecrow() {
        return {.game = {.name = "Scarecrow", .flags = net::object_flag::attackable}, .maxHealth = 10};
    }

    /// A server with one player in the meadow, who is still in portal space and so is left in peace.
    struct Rig {
        explicit Rig(const server::Population& population, const server::Features& features = server::allFeatures())
            : state({made.assets(), std::make_shared<server::Population>(population), standingIn(meadow)}, features,
                    [this](net::SessionId, const net::Message& message) { sent.push_back(message); }) {
            server::WorldObject& character = state.objects.create(
                state.population().newCharacter.body, server::Population::firstCharacterId, standingIn(meadow));
            character.description.physics.state = net::physics_state::playerInPortalSpace;
            state.players.emplace(character.id(), server::Player{.character = character});
            state.look(player());
        }

        server::Player& player() { return state.players.begin()->second; }

        void run(int ticks) {
            for (int i = 0; i < ticks; ++i) {
                state.tick();
            }
        }

        std::int64_t visitsIn(int ticks) {
            const std::int64_t before = state.objectsVisited();
            run(ticks);
            return state.objectsVisited() - before;
        }

        std::vector<std::string> namesCreated() const {
            std::vector<std::string> names;
            for (const net::Message& message : sent) {
                if (const auto* const created = message.as<net::CreateObject>();
                    created != nullptr && created->object >= firstInstance) {
                    names.push_back(created->game.name);
                }
            }
            return names;
        }

        TestWorld made;
        std::vector<net::Message> sent;
        server::ServerState state;
    };

    /// Three scarecrows in the meadow, and a hundred in each of so many distant landblocks.
    static server::Population scarecrows(int distantBlocks) {
        server::Population population;
        const server::DefinitionId kind = population.define(scarecrow());
        std::uint32_t id = firstInstance.value;
        for (int i = 0; i < 3; ++i) {
            population.place({ObjectId(id++), kind, standingIn(meadow)});
        }
        for (int i = 0; i < distantBlocks * 100; ++i) {
            const auto key = static_cast<std::uint16_t>(0x8000 + i / 100 % 250 + i / 25'000 * 0x100);
            population.place({ObjectId(id++), kind, standingIn(LandblockId::fromKey(key))});
        }
        return population;
    }

private slots:
    void theWorkDependsOnWhatIsNearAndNotOnTheWorld() {
        Rig alone(scarecrows(0));
        Rig crowded(scarecrows(400));
        const std::int64_t usual = alone.visitsIn(100);
        QCOMPARE(usual, 4 * (100 + 20)); // four objects, in each tick and each look
        QCOMPARE(crowded.visitsIn(100), usual);
        QCOMPARE(crowded.state.objects.size(), 4U);

        server::teleport(crowded.state, crowded.player(), standingIn({0x80, 0x10}));
        QCOMPARE(crowded.player().inSight.size(), 601U); // six of the nine landblocks have scarecrows
        server::teleport(crowded.state, crowded.player(), standingIn(meadow));
        QCOMPARE(crowded.state.objects.size(), 604U);
        QCOMPARE(crowded.visitsIn(100), usual);
    }

    void anObjectIsSeenWhereItHasMovedTo() {
        Rig rig(scarecrows(1));
        const ObjectId distant(firstInstance.value + 3);
        rig.state.objects.moveTo(rig.state.objects.at(distant), standingIn({0x41, 0x3F}));
        rig.state.objects.moveTo(rig.state.objects.at(firstInstance), standingIn({0x42, 0x40}));
        rig.run(5);
        QVERIFY(rig.player().inSight.contains(distant));
        QVERIFY(!rig.player().inSight.contains(firstInstance));
        QCOMPARE(rig.state.objects.inLandblock({0x80, 0x00}).size(), 99U);
    }

    void aCreatureLeavesItsOwnLootAndComesBack() {
        server::Population population;
        server::ObjectDefinition stuffed = scarecrow();
        stuffed.loot = {population.define({.game = {.name = "Straw"}}), population.define({.game = {.name = "Hat"}})};
        population.place({firstInstance, population.define(stuffed), standingIn(meadow)});
        population.place({ObjectId(firstInstance.value + 1), population.define(scarecrow()), standingIn(meadow)});
        Rig rig(population);
        rig.sent.clear();
        server::slay(rig.state, rig.state.objects.at(firstInstance));
        server::slay(rig.state, rig.state.objects.at(ObjectId(firstInstance.value + 1)));
        rig.run(1800);
        QCOMPARE(rig.namesCreated(), (std::vector<std::string>{"Straw", "Hat", "Scarecrow", "Scarecrow"}));
    }

    void aDestroyedObjectTakesItsTimersAndWhatItHoldsWithIt() {
        Rig rig(scarecrows(0));
        const ObjectId held(firstInstance.value + 1);
        server::WorldObject& doomed = rig.state.objects.at(firstInstance);
        rig.state.objects.equip(rig.state.objects.at(held), doomed.id(), net::equip_slot::meleeWeapon);
        server::slay(rig.state, doomed);
        rig.state.destroy(doomed);
        rig.sent.clear();
        rig.run(1900);
        QVERIFY(rig.sent.empty());
        QVERIFY(rig.state.objects.find(firstInstance) == nullptr);
        QVERIFY(rig.state.objects.find(held) == nullptr);
        QCOMPARE(rig.player().inSight.size(), 2U);
    }

    void aFeatureBringsItsHandlersRulesAndState() {
        struct Pokes {
            int count = 0;
        };
        server::Features features;
        features.onMessage<net::Use>([](server::ServerState& state, server::Player&, const net::Use& use) {
            ++state.objects.at(use.object).state.get<Pokes>().count;
        });
        features.objectTick.emplace_back([](server::ServerState& state, server::WorldObject& object) {
            if (object.state.get<Pokes>().count == 2) {
                state.destroy(object);
            }
        });
        features.objectTick.emplace_back([](server::ServerState&, server::WorldObject& object) { ++object.health; });
        Rig rig(scarecrows(0), features);
        for (const net::Message& message :
             {net::Message::from(net::Use{firstInstance}), net::Message::from(net::Talk{"Hello"})}) {
            features.handle(rig.state, rig.player(), message);
        }
        rig.run(3);
        QCOMPARE(rig.state.objects.at(firstInstance).health, 13);
        features.handle(rig.state, rig.player(), net::Message::from(net::Use{firstInstance}));
        rig.run(1);
        QVERIFY(rig.state.findObject(firstInstance) == nullptr);
    }

    void rangeFollowsTheCellsRecords() {
        TestWorld made;
        const auto room = [&](std::uint16_t number, std::uint32_t flags, std::vector<std::uint16_t> visible) {
            const CellId cell(meadow, number);
            made.factory().add(dat::EnvCell{.id = cell.record(),
                                            .flags = flags,
                                            .environment = DataId(0x0D000001),
                                            .visibleCells = std::move(visible)});
            return cell;
        };
        const CellId porch = room(0x100, dat::EnvCell::SeenOutside, {0x101});
        const CellId cellar = room(0x101, 0, {0x100});
        const CellId vault = room(0x102, 0, {});
        const CellId nextDoor = CellId::land({0x41, 0x41}, 0, 0);
        server::SightRange range(made.assets());
        QVERIFY(range.reaches(nextDoor, porch) && range.reaches(porch, nextDoor));
        QVERIFY(range.reaches(porch, cellar) && range.reaches(cellar, porch) && range.reaches(vault, vault));
        QVERIFY(!range.reaches(nextDoor, cellar) && !range.reaches(cellar, nextDoor));
        QVERIFY(!range.reaches(porch, vault) && !range.reaches(cellar, vault));
        QVERIFY(!range.reaches(cellar, CellId({0x41, 0x40}, 0x100)));
        QVERIFY(!range.reaches(porch, CellId::land({0x42, 0x40}, 0, 0)));
    }

    void aPopulationRefusesWhatTheServerCouldNotRun() {
        server::Population population = scarecrows(0);
        const server::DefinitionId known(1);
        const server::DefinitionId unknown(2);
        const Position spot = standingIn(meadow);
        QVERIFY_THROWS_EXCEPTION(Error, population.place({firstInstance, known, spot}));
        QVERIFY_THROWS_EXCEPTION(Error, population.place({server::Population::firstCharacterId, known, spot}));
        QVERIFY_THROWS_EXCEPTION(Error, population.place({server::Population::firstDynamicId, known, spot}));
        QVERIFY_THROWS_EXCEPTION(Error, population.place({ObjectId(0x70000100), unknown, spot}));
        QVERIFY_THROWS_EXCEPTION(Error, population.define({.loot = {unknown}}));
        QCOMPARE(population.instancesIn(meadow).size(), 3U);
    }
};

PS_TEST_SUITE(ServerStateTest)

} // namespace ps::test

#include "ServerStateTest.moc"
