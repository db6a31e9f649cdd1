#include "core/session/Replay.h"

#include "core/client/objects/Posing.h"
#include "core/client/travel/Gate.h"
#include "core/net/capture/Capture.h"
#include "core/session/Journal.h"
#include "core/session/Session.h"
#include "core/world/Assets.h"
#include "tests/support/ClientRig.h"
#include "tests/support/ConformanceKit.h"
#include "tests/support/TestSuite.h"

namespace ps::test {

class ReplayTest : public QObject {
    Q_OBJECT

    std::shared_ptr<const world::Assets> m_assets;

    std::unique_ptr<session::Session> replayed(const QString& capture) const {
        auto session = std::make_unique<session::Session>(
            m_assets, session::openReplay(conformancePath("net/captures/" + capture), m_assets->data()).source);
        session->pause();
        session->runUntil([&] { return session->fullyRead(); }, std::chrono::hours(1));
        return session;
    }

private slots:
    void initTestCase() {
        PS_REQUIRE_CONFORMANCE_KIT();
        m_assets =
            std::make_shared<world::Assets>(std::make_shared<dat::GameData>(conformancePath("worlds/reference")));
    }

    void everyCaptureGoesThroughWithoutAProblem_data() {
        QTest::addColumn<QString>("capture");
        QTest::addColumn<int>("teleports");
        QTest::newRow("real") << "real.pcap" << 0;
        QTest::newRow("respawn") << "respawn.pcap" << 6;
        QTest::newRow("lossy") << "lossy.pcap" << 6;
        QTest::newRow("midsession") << "midsession.pcap" << 6;
    }

    void everyCaptureGoesThroughWithoutAProblem() {
        QFETCH(const QString, capture);
        QFETCH(const int, teleports);
        const auto session = replayed(capture);
        std::size_t messages = 0;
        int decided = 0;
        for (client::EventNumber number = 1; number <= session->journal().last(); ++number) {
            const session::Entry& entry = session->journal()[number];
            messages += entry.event.as<client::event::Message>() != nullptr ? 1 : 0;
            decided += entry.find<client::effect::TeleportDecided>() != nullptr ? 1 : 0;
            QVERIFY(entry.find<client::effect::Problem>() == nullptr &&
                    entry.find<client::effect::Violation>() == nullptr);
            QVERIFY(entry.find<client::effect::Send>() == nullptr);
        }
        QCOMPARE(messages, net::readCapture(conformancePath("net/captures/" + capture)).messages.size());
        QCOMPARE(decided, teleports);
    }

    void theObjectsOfARealLoginGoThroughWithoutTheirModels() {
        ClientRig rig(m_assets);
        int creations = 0;
        for (const QJsonObject& row : conformanceRows("net/real-messages.jsonl")) {
            const QByteArray bytes = QByteArray::fromHex(row["hex"].toString().toLatin1());
            const auto direction = row["direction"] == "c2s" ? net::Direction::ToServer : net::Direction::ToClient;
            const net::Message message = net::Message::decode(direction, Bytes(bytes.begin(), bytes.end()));
            rig.apply(client::event::Message{message});
            rig.tick();
            if (const auto* const creation = message.as<net::CreateObject>()) {
                ++creations;
                QVERIFY(rig.state.object(creation->object) != nullptr);
            }
        }
        QCOMPARE(creations, 140);
        QVERIFY(rig.all<client::effect::Problem>().empty());
        std::vector<client::PosedObject> posed;
        poseObjects(rig.state, 0.5F, posed);
        QVERIFY(!posed.empty());
    }

    void theStuckPlayerNeverGotADestination() {
        QVERIFY(diagnose(replayed("stuck.pcap")->present())->kind == client::Diagnosis::Kind::NoDestination);
    }

    void aCapturedClientAboutToAcknowledgeIsStillInTheTunnel() {
        const auto session = replayed("respawn.pcap");
        const client::Teleport& respawn = *session->present().earlierTeleports->at(1);
        session->seek(respawn.mark(client::Stage::Acknowledged).event - 2);
        QVERIFY(diagnose(session->state())->kind == client::Diagnosis::Kind::InTunnel);
    }
};

PS_TEST_SUITE(ReplayTest)

} // namespace ps::test

#include "ReplayTest.moc"
