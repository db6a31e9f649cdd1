#include "core/base/Files.h"
#include "core/base/QtText.h"
#include "core/client/login/Patching.h"
#include "core/dat/Overlay.h"
#include "core/net/messages/Patches.h"
#include "core/session/Journal.h"
#include "core/session/Patcher.h"
#include "core/session/Recording.h"
#include "core/session/Replay.h"
#include "core/session/Session.h"
#include "tests/support/DemoObjects.h"
#include "tests/support/TestSuite.h"
#include "tests/support/TestWorld.h"

#include <QFileInfo>
#include <QtEndian>

namespace ps::test {
namespace {

/// A server that the test speaks for, on simulated time.
class PatchingServer : public session::Source {
public:
    explicit PatchingServer(std::string address) : m_name(std::move(address)) {}

    Traits traits() const override { return {.wire = Wire::OutsideServer}; }
    std::string name() const override { return m_name; }
    void send(const net::Message& message) override { heard.push_back(message); }

    std::vector<net::Message> heard;

private:
    std::string m_name;
};

struct PatchLogin {
    static constexpr ObjectId player{0x50000001};

    PatchLogin(TestWorld& made, const QString& folder, const std::string& address = "one:9000")
        : server(new PatchingServer(address)),
          session(made.assets(), std::unique_ptr<session::Source>(server), {.patchFolder = folder}) {
        say(net::CharacterList{.characters = {{player, "Tamsin"}}});
        say(net::DatInterrogation{});
        say(net::EnterWorldServerReady{});
    }

    void wait(std::int64_t ticks) {
        const std::int64_t until = session.present().ticks + ticks;
        session.runUntil([&] { return session.present().ticks >= until; });
    }

    template <class Body>
    void say(const Body& body) {
        emit server->received(net::Message::from(body));
        wait(1);
    }

    template <class Body>
    std::vector<Body> heard() const {
        std::vector<Body> bodies;
        for (const net::Message& message : server->heard) {
            if (const Body* const body = message.as<Body>()) {
                bodies.push_back(*body);
            }
        }
        return bodies;
    }

    void enterAt(CellId cell) {
        say(net::DatCheckDone{});
        say(net::PlayerCreate{player});
        say(demoCharacter(player, "Tamsin", {cell, {}}));
    }

    int reported(std::size_t file) const { return heard<net::DatInterrogationResponse>().at(0).dats.at(file).count; }
    const dat::GameData& data() const { return session.assets()->data(); }
    QString problem() const { return qstr(session.present().login.problem); }

    PatchingServer* server;
    session::Session session;
};

} // namespace

class PatchTest : public QObject {
    Q_OBJECT

    static constexpr LandblockId dungeon{0x01, 0x02};
    static constexpr CellId room{dungeon, 0x100};
    static constexpr DataId first{0x01FF0001};
    static constexpr DataId second{0x01FF0002};

    TestWorld m_made;

    static net::PatchRecord record(DataId id, const Bytes& bytes, net::DatKey file = net::portalDat) {
        QByteArray packed = qCompress(bytes.data(), std::ssize(bytes));
        qToLittleEndian(static_cast<quint32>(bytes.size()), packed.data());
        return {.dat = file, .id = id, .compressed = true, .data = Bytes(packed.begin(), packed.end())};
    }

    static net::DatPatchOffer twoIterations() {
        return {64, {{net::portalDat, 2073, {first}}, {net::portalDat, 2074, {second}}}};
    }

    static net::DatPatchOffer purge() { return {0, {{net::cellDat, 983, {}, {room.record()}}}}; }

    void patchWhole(const QString& folder) {
        PatchLogin login(m_made, folder);
        login.say(twoIterations());
        login.say(record(first, {1}));
        login.say(record(second, {2, 2}));
    }

private slots:
    void initTestCase() { m_made.add(m_made.corridor(dungeon, 2)); }

    void aPatchIsKeptForItsServerAloneAndReportedNextTime() {
        const QTemporaryDir folder;
        const Bytes own = readFile(m_made.assets()->data().path(dat::FileKind::Portal));
        PatchLogin login(m_made, folder.path(), "../One:9000");
        login.say(twoIterations());
        login.say(record(DataId(0x01FF0003), {9})); // not offered
        login.say(record(second, {2, 2}));
        login.wait(600);
        QCOMPARE(login.session.present().slice<client::Patching>().received, 1U);
        QVERIFY(login.heard<net::DatCheckAcknowledged>().empty());
        login.say(record(first, {1}));
        QCOMPARE(login.heard<net::DatCheckAcknowledged>().size(), 1U);
        QVERIFY(login.heard<net::EnterWorld>().empty());
        login.say(net::DatCheckDone{});
        QCOMPARE(login.heard<net::EnterWorld>().size(), 1U);

        const auto added = login.data().entries(dat::FileKind::Portal, {first, DataId(0x01FFFFFF)});
        QCOMPARE(added.size(), 2U);
        QCOMPARE(login.data().bytes(added[1]), Bytes({2, 2}));
        QCOMPARE(originOf(login.data(), added[1]), "patches from ../one:9000");
        QCOMPARE(dat::Overlay::filesIn(folder.path()).size(), 1);
        QVERIFY(!m_made.assets()->data().locate(first));
        QCOMPARE(readFile(login.data().path(dat::FileKind::Portal)), own);
        QCOMPARE(PatchLogin(m_made, folder.path(), "../one:9000").reported(0), 2074);
        QCOMPARE(PatchLogin(m_made, folder.path(), "two:9000").reported(0), 2072);
    }

    void anOverlayCutAnywhereClaimsOnlyWhatItHas() {
        const QTemporaryDir folder;
        patchWhole(folder.path());
        const QString path = dat::Overlay::filesIn(folder.path()).at(0);
        std::set<int> claimed;
        for (int cut = 0; cut < 60; ++cut) {
            QVERIFY(QFile::resize(path, QFileInfo(path).size() - 1));
            const dat::Overlay overlay(path);
            const int iteration = overlay.iteration(dat::FileKind::Portal);
            claimed.insert(iteration);
            QCOMPARE(overlay.decides(dat::FileKind::Portal, first), iteration == 2073);
            QVERIFY(!overlay.decides(dat::FileKind::Portal, second));
        }
        QVERIFY(claimed == std::set({0, 2073}));
        patchWhole(folder.path());
        QCOMPARE(PatchLogin(m_made, folder.path()).reported(0), 2074);
    }

    void aLandblockWaitsForItsPurgedRecords() {
        const QTemporaryDir folder;
        const dat::GameData& own = m_made.assets()->data();
        PatchLogin(m_made, folder.path()).say(purge());
        PatchLogin login(m_made, folder.path());
        QCOMPARE(login.reported(1), 983);
        QCOMPARE(login.data().entries(dat::FileKind::Cell).size(), own.entries(dat::FileKind::Cell).size() - 1);
        // Simulated time stands still for a build, so from here on no tick passes until the record comes.
        login.say(net::DatCheckDone{});
        emit login.server->received(net::Message::from(net::PlayerCreate{PatchLogin::player}));
        emit login.server->received(net::Message::from(demoCharacter(PatchLogin::player, "Tamsin", {room, {}})));
        QVERIFY(login.session.runUntil([&] { return !login.heard<net::RequestRecord>().empty(); }));
        QVERIFY(login.heard<net::RequestRecord>().at(0).type == net::ResourceType::EnvCell);
        QVERIFY(login.session.present().inPortalSpace() && login.session.present().world.landblocks().empty());
        login.say(record(room.record(), own.bytes(own.locate(room.record()).value()), net::cellDat));
        QVERIFY(login.session.runUntil([&] { return login.session.present().playing(); }));
        QVERIFY(login.session.present().world.cell(room) != nullptr);
        QVERIFY(PatchLogin(m_made, folder.path()).data().locate(room.record()));
    }

    void aBuildGoesAheadWithoutARecordThatNeverComes() {
        const QTemporaryDir folder;
        session::Patcher patcher(folder.path(), "one", m_made.assets()->data().identity());
        patcher.take(net::Message::from(purge()));
        QCOMPARE(patcher.request({1, 0, dungeon, world::Detail::Terrain}).builds.size(), 1U);
        QVERIFY(patcher.request({2, 0, dungeon}).builds.empty());
        for (int tick = 0; tick < session::Patcher::ticksOfPatience; ++tick) {
            QVERIFY(patcher.tick().builds.empty());
        }
        QCOMPARE(patcher.tick().builds.size(), 1U);
        QCOMPARE(patcher.request({3, 0, dungeon}).after.size(), 1U);
        PS_VERIFY_ERROR(patcher.take(net::Message::from(twoIterations())), "after the character had entered");
    }

    void aRecordThatUnpacksTooFarEndsTheLoginAndClaimsNothing() {
        const QTemporaryDir folder;
        PatchLogin login(m_made, folder.path());
        login.say(twoIterations());
        login.say(record(second, {2}));
        net::PatchRecord swollen = record(first, Bytes(64));
        swollen.data.resize(1 << 16);
        swollen.data[3] = 3; // 48 MiB
        login.say(swollen);
        QVERIFY2(login.problem().contains("the limit is 32"), qPrintable(login.problem()));
        QCOMPARE(PatchLogin(m_made, folder.path()).reported(0), 2072);
    }

    void anOverlayOfALaterVersionIsLeftAlone() {
        const QTemporaryDir folder;
        patchWhole(folder.path());
        const QString path = dat::Overlay::filesIn(folder.path()).at(0);
        Bytes later = readFile(path);
        ++later.at(8);
        writeFile(path, later);
        PatchLogin login(m_made, folder.path());
        login.say(twoIterations());
        QVERIFY(login.problem().contains("later version"));
        QCOMPARE(readFile(path), later);
    }

    void aRecordingFindsItsOverlayOrSaysThatItNeedsOne() {
        const QTemporaryDir folder;
        const QTemporaryDir elsewhere;
        const QString path = folder.filePath("patched.psrec");
        PatchLogin login(m_made, folder.path());
        login.say(net::DatPatchOffer{8, {{net::portalDat, 2073, {first}}}});
        login.say(record(first, {1}));
        login.enterAt(room);
        QVERIFY(login.session.runUntil([&] { return login.session.present().playing(); }));
        saveRecording(path, login.session.journal(), login.data().identity(), std::nullopt, session::Privacy::KeepAll);

        const session::Replay found = session::openReplay(path, m_made.assets()->data(), folder.path());
        QVERIFY(found.overlay && found.source->warnings().empty());
        session::Session bare(m_made.assets(), session::openReplay(path, m_made.assets()->data()).source,
                              {.patchFolder = elsewhere.path()});
        QVERIFY(qstr(bare.source().warnings().at(0)).contains("server's patches"));
        QVERIFY(bare.runUntil([&] { return bare.fullyRead(); }));
        QVERIFY(bare.present().playing());
        QVERIFY(dat::Overlay::filesIn(elsewhere.path()).isEmpty());
    }
};

PS_TEST_SUITE(PatchTest)

} // namespace ps::test

#include "PatchTest.moc"
