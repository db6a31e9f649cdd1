#include "core/base/QtText.h"
#include "core/client/travel/TeleportHistory.h"
#include "core/control/EventJson.h"
#include "core/control/export/ChromeTrace.h"
#include "core/control/export/Subject.h"
#include "core/control/export/TeleportReport.h"
#include "core/demo/DemoPopulation.h"
#include "core/net/capture/Summaries.h"
#include "core/net/messages/Login.h"
#include "core/server/LocalSource.h"
#include "core/session/CaptureSource.h"
#include "core/session/Journal.h"
#include "core/session/Replay.h"
#include "tests/support/DemoData.h"
#include "tests/support/Scripted.h"
#include "tests/support/TestSuite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace ps::test {
namespace {

using namespace std::chrono_literals;

/// The local server on a wall clock that the test owns, on which each event takes a millisecond.
class ServerOnTestClock : public session::Source {
public:
    explicit ServerOnTestClock(client::Time& wall) : m_wall(wall) {
        connect(m_local.get(), &Source::received, this, &Source::received);
    }

    Traits traits() const override { return {.clock = Clock::Real}; }
    std::string name() const override { return "Test clock"; }
    void start() override { m_local->start(); }
    void tick() override { m_local->tick(); }
    void send(const net::Message& message) override { m_local->send(message); }
    void passOn(const client::Event& /*event*/) override { m_wall += 1ms; }

private:
    client::Time& m_wall;
    std::unique_ptr<session::Source> m_local = server::simulatedSource(demo::hostedWorld(demoAssets()));
};

/// Another client's visit, a frame and a second for each message.
class CapturedVisit {
public:
    CapturedVisit() { capture.sessions.emplace_back(); }

    template <class Body>
    void add(const Body& body) {
        const net::Message message = net::Message::from(body);
        const auto frame = static_cast<std::uint32_t>(capture.messages.size() + 1);
        capture.messages.push_back({.time = std::chrono::seconds(frame),
                                    .frame = frame,
                                    .direction = message.direction(),
                                    .bytes = message.bytes()});
        capture.sessions.front().lastTime = capture.messages.back().time + 3s;
    }

    void logIn() {
        add(net::PlayerCreate{ClientRig::playerId});
        add(net::CreateObject{.object = ClientRig::playerId,
                              .physics = {.position = demoPlace("Waking chamber"), .setup = DataId(0x02000001)}});
        add(net::LoginComplete{});
    }

    void leapTo(const char* place) {
        ++m_leaps;
        add(net::UpdatePosition{.object = ClientRig::playerId,
                                .position = demoPlace(place),
                                .sequences = {.position = m_leaps, .teleport = m_leaps}});
    }

    net::Capture capture;

private:
    net::Sequence m_leaps = 0;
};

} // namespace

/// Traces, reports, and the numbers and times of teleports in them.
class ExportTest : public QObject {
    Q_OBJECT

    /// The events of the track of that name.
    static QList<QJsonObject> trackOf(const session::Session& session, const QString& name) {
        const QByteArray trace = QByteArray::fromStdString(chromeTrace(control::Subject(session)));
        const QJsonArray events = QJsonDocument::fromJson(trace).object().value("traceEvents").toArray();
        QList<QJsonObject> found;
        int track = -1;
        for (const auto& event : events) {
            const QJsonObject each = event.toObject();
            if (each["name"] == "thread_name" && each["args"]["name"] == name) {
                track = each["tid"].toInt();
            } else if (each["tid"].toInt() == track && each["ph"] != "M") {
                found << each;
            }
        }
        return found;
    }

    /// "name start+length", in seconds.
    static QString outline(const QList<QJsonObject>& events) {
        QStringList lines;
        for (const QJsonObject& each : events) {
            lines << qformat("{} {}+{}", each["name"].toString(), each["ts"].toInteger() / 1'000'000,
                             each["dur"].toInteger() / 1'000'000);
        }
        return lines.join(", ");
    }

    static net::Capture stuckVisit() {
        CapturedVisit visit;
        visit.logIn();
        visit.add(net::PlayerTeleport{1});
        visit.leapTo("Library");
        visit.add(net::LoginComplete{});
        visit.add(net::PlayerTeleport{2});
        return visit.capture;
    }

private slots:
    void onlyThePartOfAPauseThatOverlapsIsLeftOut() {
        session::Pauses pauses;
        for (const auto& [paused, at] : {std::pair(true, 2s), {true, 3s}, {false, 5s}, {false, 6s}, {true, 9s}}) {
            pauses.setPaused(paused, at);
        }
        QVERIFY(pauses.runningBetween(0s, 2s) == 2s && pauses.runningBetween(3s, 4s) == 0s);
        QVERIFY(pauses.runningBetween(4s, 7s) == 2s && pauses.runningBetween(1s, 60s) == 5s);
    }

    void steppingAddsNothingToTheStagesLiveOrRecorded() {
        client::Time wall{};
        Scripted play(std::make_unique<ServerOnTestClock>(wall),
                      {.viewDistance = {1, 2}, .wallClock = [&wall] { return wall; }});
        QVERIFY(play.session.runUntil([&] { return play.state().playing(); }));
        play.session.post(client::command::TeleportTo{demoPlace("Town square")});
        for (std::size_t step = 0; step < client::allStages.size(); ++step) {
            play.session.stepStage();
            QVERIFY(play.session.runUntil([&] { return play.session.paused(); }));
            wall += 20s;
        }
        const QTemporaryDir folder;
        saveRecording(folder.filePath("stepped.psrec"), play.session.journal(), demoData()->identity());
        Scripted replay(session::openReplay(folder.filePath("stepped.psrec"), *demoData()).source);
        QVERIFY(replay.readAll());
        for (const session::Session* each : {&play.session, &replay.session}) {
            const client::Teleport& teleport = *each->present().teleport;
            const session::StageTimes times = stageTimesOf(teleport, wall, each->journal().pauses());
            QVERIFY(teleport.number == 2 && !teleport.underWay() && times.paused == 180s);
            const QList<QJsonObject> spans = trackOf(*each, "Our client: teleports").last(client::allStages.size());
            for (std::size_t stage = 0; stage + 1 < client::allStages.size(); ++stage) {
                const client::Time expected = 1ms * (teleport.marks[stage + 1].event - teleport.marks[stage].event);
                QCOMPARE(times.stages[stage].length.count(), expected.count());
                QCOMPARE(spans[static_cast<qsizetype>(stage)]["dur"].toInteger(), qint64{expected.count()});
            }
            const QJsonObject row =
                control::withElapsed({{"event", "stage"}}, each->present(), each->journal().pauses());
            QCOMPARE(row["elapsed"].toDouble(), control::secondsJson(times.total));
            const control::Subject subject(*each);
            QVERIFY(qstr(teleportReport(subject, subject.teleport(2), {})).contains("without 3 min"));
        }
    }

    void aTraceKeepsTheObservedClientApartFromOurReRun() {
        Scripted watch(session::captureSource("made.pcap", stuckVisit()));
        QVERIFY(watch.readAll());
        QCOMPARE(outline(trackOf(watch.session, "Observed: teleports").mid(4)),
                 "Teleport 2: completed 3+2, announced 3+1, destination received 4+1, acknowledged 5+0, "
                 "Teleport 3: no destination 6+3, announced 6+3");
        QCOMPARE(outline(trackOf(watch.session, "Observed: client to server")), "LoginComplete 2+0, LoginComplete 5+0");
        QCOMPARE(outline(trackOf(watch.session, "Observed: findings")), "error: server, no-destination 6+0");
        QVERIFY(outline(trackOf(watch.session, "Our re-run: teleports")).contains("gate open"));
        QVERIFY(trackOf(watch.session, "Our re-run: client to server").isEmpty());
    }

    void aReportHasTheFramesAndTheDiagnosisAndTextStaysText() {
        Scripted watch(session::captureSource("<i>.pcap", stuckVisit()));
        QVERIFY(watch.readAll());
        const control::Subject subject(watch.session);
        const QString html = qstr(teleportReport(subject, subject.mostTelling(),
                                                 {.note = "<script>\n@passwd old hunter2", .caption = "\"><img>"}));
        for (const char* const part : {"Teleport 3: no destination", "No destination came", "frame 7", "PlayerTeleport",
                                       "&lt;script&gt;\n@passwd", "no picture"}) {
            QVERIFY2(html.contains(part), part);
        }
        for (const char* const part : {"<script", "<i>", "<img", "hunter2"}) {
            QVERIFY2(!html.contains(part), part);
        }
        QVERIFY(!qstr(teleportReport(subject, subject.teleport(2), {})).contains("no-destination"));
        PS_VERIFY_ERROR(subject.teleport(4), "has 1 to 3");
        PS_VERIFY_ERROR(control::checkPicture(Bytes(20), "note.txt"), "note.txt is neither");
    }

    void aTraceHasCommandsAndBuildsButNoPassword() {
        Scripted play;
        play.session.post(client::command::Say{"my @passwd old hunter2"});
        QCOMPARE(play.run("wait 30; say @passwd old hunter2; wait 30"), "");
        const QString trace = qstr(chromeTrace(control::Subject(play.session)));
        QVERIFY(trace.contains("@passwd") && trace.contains("builds, worker") && !trace.contains("hunter2"));
    }

    void theListOfACaptureHasTheReplaysNumbersAndWords() {
        CapturedVisit visit;
        visit.logIn();
        visit.add(net::PlayerTeleport{1});
        visit.leapTo("Library");
        visit.leapTo("Library"); // a hand-over
        visit.add(net::LoginComplete{});
        visit.leapTo("Town square"); // never announced
        visit.add(net::LoginComplete{});
        visit.add(net::PlayerTeleport{4});
        visit.leapTo("Library");
        visit.add(net::PlayerTeleport{5});
        Scripted watch(session::captureSource("made.pcap", visit.capture));
        QVERIFY(watch.readAll());
        const control::Subject subject(watch.session);
        QStringList listed;
        for (const net::CapturedTeleport& teleport : net::teleportsIn(visit.capture)) {
            const control::TeleportStory& story = subject.teleport(teleport.number);
            QCOMPARE(story.wire.announced.value().frame, visit.capture.messages[teleport.message].frame);
            QCOMPARE(qstr(story.outcome), qstr(teleport.outcome).replace('_', ' '));
            listed << qformat("{} {}", teleport.number, teleport.outcome);
        }
        QCOMPARE(listed.join(", "), "2 completed, 4 superseded, 5 no_destination");
    }
};
PS_TEST_SUITE(ExportTest)

} // namespace ps::test

#include "ExportTest.moc"
