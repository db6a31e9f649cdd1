#include "core/base/QtText.h"
#include "core/client/play/chat/Chat.h"
#include "core/demo/DemoPopulation.h"
#include "core/net/capture/Capture.h"
#include "core/net/messages/Chat.h"
#include "core/server/LocalSource.h"
#include "core/session/Journal.h"
#include "core/session/Replay.h"
#include "tests/support/DemoData.h"
#include "tests/support/Scripted.h"
#include "tests/support/SimulatedLink.h"
#include "tests/support/TestSuite.h"

#include <QTemporaryDir>

namespace ps::test {
namespace {

/// No feature has a rule for it, so applying it throws.
struct UnruledCommand {
    static constexpr client::CommandKind kind{"unruled", client::Private::Nothing};

    static std::string describe() { return "Unruled"; }
};

/// The local server, over a link whose figures the test sets. It hears nothing while it counts as silent.
class HeldServer : public session::Source {
public:
    HeldServer() { connect(m_local.get(), &Source::received, this, &Source::received); }

    Traits traits() const override { return m_local->traits(); }
    std::string name() const override { return "Held"; }
    std::optional<net::LinkFigures> figures() const override { return m_figures; }
    void start() override { m_local->start(); }
    void tick() override { m_local->tick(); }

    void send(const net::Message& message) override {
        if (!m_figures.timeLeft) {
            m_local->send(message);
        }
    }

    void report(const net::LinkFigures& latest) {
        m_figures = latest;
        emit figuresChanged();
    }

private:
    std::unique_ptr<session::Source> m_local = server::simulatedSource(demo::hostedWorld(demoAssets()));
    net::LinkFigures m_figures;
};

template <class Kind>
int countInJournal(const session::Session& session) {
    int count = 0;
    session.journal().forEachEvent([&](const client::Event& event) { count += event.as<Kind>() != nullptr ? 1 : 0; });
    return count;
}

} // namespace

class EventFlowTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static void letTimePass(Scripted& play, std::chrono::seconds time) {
        play.session.runUntil([] { return false; }, time);
    }

private slots:
    void entriesAreShownAsTheyPlayAndNotAsTheyAreRead() {
        std::vector<client::EventNumber> shown;
        const auto watch = [&](session::Session& session) {
            shown.clear();
            connect(&session, &session::Session::shown, [&](const session::Entry& entry) {
                shown.push_back(entry.event.number == session.state().event ? entry.event.number : -1);
            });
        };
        Scripted play;
        watch(play.session);
        QCOMPARE(play.run("say hello; wait 10"), "");
        const std::vector<client::EventNumber> live = shown;
        QVERIFY(std::ssize(live) == play.session.journal().last() && std::ranges::count(live, -1) == 0);
        const QString path = m_folder.filePath("shown.psrec");
        saveRecording(path, play.session.journal(), demoData()->identity());

        Scripted replay(session::openReplay(path, *demoData()).source);
        watch(replay.session);
        QVERIFY(replay.readAll());
        replay.session.seek(20);
        replay.session.seek(0);
        QVERIFY(shown.empty());
        replay.session.resume();
        replay.session.runUntil([] { return false; });
        QCOMPARE(shown, live);
    }

    void theServersClockRunsOnAndIsAnEventOnlyWhenItIsOff() {
        auto source = std::make_unique<HeldServer>();
        HeldServer& held = *source;
        Scripted play(std::move(source));
        QCOMPARE(play.run("wait 1"), "");
        QVERIFY(!play.state().serverTime());
        held.report({.serverTime = 1000});
        QCOMPARE(play.run("wait 600"), "");
        QVERIFY(std::abs(play.state().serverTime().value() - 1020) < 0.1);
        held.report({.serverTime = 1020.3});
        QCOMPARE(play.run("wait 1"), "");
        QCOMPARE(countInJournal<client::event::ServerClock>(play.session), 1);
        held.report({.serverTime = 5000});
        QCOMPARE(play.run("wait 30"), "");
        QVERIFY(std::abs(play.state().serverTime().value() - 5001) < 0.1);
    }

    void nothingLosesPatienceWhileTheServerIsSilent() {
        auto source = std::make_unique<HeldServer>();
        HeldServer& held = *source;
        Scripted play(std::move(source));
        QCOMPARE(play.run("wait 5"), "");
        held.report({.timeLeft = std::chrono::seconds(130)});
        QString failure;
        connect(&play.console, &control::Console::failed, [&](const std::string& why) { failure += qstr(why); });
        play.console.run("examine door");
        play.console.run("pause at stage announced");
        letTimePass(play, std::chrono::seconds(100));
        QVERIFY(play.console.busy() && failure.isEmpty());
        held.report({});
        letTimePass(play, std::chrono::seconds(31));
        QVERIFY(failure.contains("Waited"));
    }

    void aCaptureGivesTheClockAndEndsAsItsFileDoes() {
        for (const bool closed : {false, true}) {
            SimulatedLink link;
            link.connect();
            link.server->send(net::Message::from(net::SystemChat{"Hello"}));
            link.run(std::chrono::seconds(50));
            if (closed) {
                link.client.disconnect(link.now);
                link.run(std::chrono::milliseconds(50));
            }
            const QString path = m_folder.filePath("traffic.pcap");
            net::writeCapture(path, link.log);
            Scripted replay(session::openReplay(path, *demoData()).source);
            QVERIFY(replay.readAll());
            QCOMPARE(countInJournal<client::event::Disconnected>(replay.session), closed ? 1 : 0);
            QCOMPARE(countInJournal<client::event::CaptureEnded>(replay.session), closed ? 0 : 1);
            QCOMPARE(countInJournal<client::event::ServerClock>(replay.session), 1);
            const double clock = replay.session.present().serverTime().value();
            QVERIFY(std::abs(clock - (SimulatedLink::handshake.serverTime + 50)) < 2.5);
        }
    }

    void aFullQueueAppliesItsOldestAndKeepsThePausedMoment() {
        Scripted play(nullptr, {.viewDistance = {1, 2}, .queueLimit = 10});
        QCOMPARE(play.run("wait 5"), "");
        int warnings = 0;
        connect(&play.session, &session::Session::warned, [&] { ++warnings; });
        play.session.pause();
        const QString paused = fingerprint(play.state());
        for (int line = 0; line < 30; ++line) {
            play.session.post(client::command::Say{fmt::format("line {}.", line)});
            play.session.catchUp();
        }
        QTRY_COMPARE(play.session.waitingCount(), 10U);
        QVERIFY(warnings == 1 && play.session.paused() && play.session.waiting(3).size() == 3);
        QCOMPARE(fingerprint(play.state()), paused);
        play.session.resume();
        letTimePass(play, std::chrono::seconds(1));
        for (int line = 0; line < 30; ++line) {
            QVERIFY(play.hasHeard(fmt::format("line {}.", line)));
        }
    }

    void runsToAWaitingEventAmongItsLikes() {
        Scripted play;
        QCOMPARE(play.run("wait 5"), "");
        play.session.pause();
        const std::size_t before = play.session.waitingCount();
        play.session.post(client::command::Say{"again"});
        const client::RequestId second = play.session.post(client::command::Say{"again"});
        play.session.post(client::command::Say{"again"});
        play.session.runToWaiting(before + 1);
        play.session.runUntil([&] { return play.session.paused(); });
        QVERIFY(play.state().lastRequest == second);
    }

    void aRuleThatThrowsCostsOneEventAlsoWhenSeeking() {
        Scripted play;
        QCOMPARE(play.run("use door; move 0 4 20"), "");
        const client::RequestId id = play.session.post(UnruledCommand{});
        const Position before = play.state().position();
        QVERIFY(play.session.runUntil([&] { return play.state().lastRequest == id; }));
        const client::EventNumber skipped = play.state().event;
        const QString after = fingerprint(play.state());
        QVERIFY(qstr(play.session.journal()[skipped].find<client::effect::Problem>()->text).contains("was skipped"));
        QVERIFY(play.state().position() == before);
        QVERIFY(play.state().slice<client::Requests>().find(id)->outcome.status == client::RequestStatus::Refused);
        QCOMPARE(play.run("teleport 0xA9B40022; wait"), "");
        play.session.seek(skipped);
        QCOMPARE(fingerprint(play.state()), after);
    }
};

PS_TEST_SUITE(EventFlowTest)

} // namespace ps::test

#include "EventFlowTest.moc"
