#include "core/net/messages/Housing.h"
#include "tests/support/ClientRig.h"
#include "tests/support/DemoObjects.h"
#include "tests/support/TestSuite.h"
#include "tests/support/TestWorld.h"

namespace ps::test {

class HouseBarrierTest : public QObject {
    Q_OBJECT

    static constexpr LandblockId village{0x40, 0x40};
    static constexpr LandblockId flats{0x01, 0x02};
    static constexpr ObjectId houseId{0x74040001};
    static constexpr ObjectId king{0x50000009};

    TestWorld m_made;
    const CellId m_yard = CellId::land(village, 2, 1); // from 48 m east
    const Position m_lane{CellId::land(village, 1, 1), {{44, 30, TestWorld::landHeight}}};

    static void tellOfHouse(ClientRig& rig, const net::HouseRestrictions& rules = {},
                            ObjectId owner = ObjectId(0x50000002)) {
        net::CreateObject house = demoCharacter(houseId, "Cottage", rig.state.position());
        house.physics.state = net::physics_state::ethereal;
        house.game.houseOwner = owner;
        house.game.houseRestrictions = rules;
        rig.receive(house);
    }

    static Vec3 walk(ClientRig& rig, float heading, std::optional<float> jump = {}) {
        rig.apply(client::command::Move{{heading, 4, 60, jump}});
        rig.tick(90);
        return rig.state.position().frame.origin;
    }

    bool getsIntoYard(const std::function<void(ClientRig&)>& prepare) {
        ClientRig rig(m_made.assets());
        rig.logIn(m_lane);
        prepare(rig);
        walk(rig, 90);
        return rig.state.position().cell == m_yard;
    }

private slots:
    void initTestCase() {
        m_made.addLand(village, 1);
        demo::SiteRecords plots = demo::Site(village).records();
        plots.info.restrictions = {{m_yard, houseId}};
        m_made.add(plots);
        demo::SiteRecords rooms = m_made.corridor(flats, 2).records();
        rooms.cell(CellId(flats, 0x101)).restriction = houseId;
        m_made.add(rooms);
    }

    void aStrangerSlidesAlongAYardUntilItIsOpened() {
        ClientRig rig(m_made.assets());
        rig.logIn(m_lane);
        tellOfHouse(rig);
        PS_VERIFY_NEAR(walk(rig, 90).x, 47.4F, 0.15F);
        PS_VERIFY_NEAR(walk(rig, 90, 6).x, 47.3F, 0.4F);
        QVERIFY(rig.state.grounded());
        const Vec3 slid = walk(rig, 45);
        QVERIFY(slid.x < 47.6F && slid.y > 35);
        rig.receive(net::HouseRestrictionsChanged{1, houseId, {.open = true}});
        QVERIFY(walk(rig, 90).x > 54);
        rig.receive(net::HouseRestrictionsChanged{2, houseId, {}});
        walk(rig, 270);
        QVERIFY(walk(rig, 270).x < 44);
    }

    void onlyStrangersToAnOwnedHouseAreKeptOut() {
        QVERIFY(getsIntoYard([](ClientRig&) {}));
        QVERIFY(getsIntoYard([](ClientRig& rig) { tellOfHouse(rig, {}, {}); }));
        QVERIFY(getsIntoYard([](ClientRig& rig) { tellOfHouse(rig, {}, ClientRig::playerId); }));
        QVERIFY(getsIntoYard([](ClientRig& rig) {
            net::HouseRestrictions rules;
            rules.guests.entries.push_back({ClientRig::playerId.value, 0});
            tellOfHouse(rig, rules);
        }));
        QVERIFY(!getsIntoYard([](ClientRig& rig) { tellOfHouse(rig, {.monarch = king}); }));
        QVERIFY(getsIntoYard([](ClientRig& rig) {
            tellOfHouse(rig, {.monarch = king});
            rig.receive(net::PlayerProperty<ObjectId>{.key = 26, .value = king});
        }));
    }

    void aRoomIsBarredToo() {
        ClientRig rig(m_made.assets());
        rig.logIn({CellId(flats, 0x100), {}});
        tellOfHouse(rig);
        PS_VERIFY_NEAR(walk(rig, 90).x, 4.4F, 0.15F);
        QVERIFY(rig.state.player.lastHit.value().object == houseId);
    }
};

PS_TEST_SUITE(HouseBarrierTest)

} // namespace ps::test

#include "HouseBarrierTest.moc"
