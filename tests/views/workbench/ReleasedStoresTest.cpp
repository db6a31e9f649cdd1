#include "core/audit/reports/Baseline.h"
#include "core/base/Files.h"
#include "tests/support/TestSuite.h"
#include "views/panels/connect/SavedServers.h"
#include "views/shell/Docks.h"
#include "views/shell/MainWindow.h"
#include "views/workbench/Workbench.h"

#include <QAction>
#include <QDockWidget>
#include <QTemporaryDir>

namespace ps::test {

/// These are the shapes in which release 0.1 stored things. Users have such files, so the texts must never be edited to
/// suit a change.
class ReleasedStoresTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    void store(const QString& name, const QString& text) { writeFile(m_folder->filePath(name), text.toStdString()); }

    /// Qt's own state of a window, with the docks' names and the version number that release 0.1 gave it.
    static QString withPlaceholdersFilled(const QString& settings) {
        QMainWindow window;
        window.resize(1010, 707);
        auto* dock = new QDockWidget;
        dock->setObjectName("network");
        window.addDockWidget(Qt::LeftDockWidgetArea, dock);
        return settings.arg(QString(window.saveState(1).toBase64()), QString(window.saveGeometry().toBase64()));
    }

    static Location exactly(std::uint32_t cell, const Vec3& origin, const Quat& turn = {1, 0, 0, 0}) {
        return {Location::Kind::Exact, {CellId(cell), {origin, turn}}};
    }

private slots:
    void init() { m_folder.emplace(); }

    void settings() {
        store("settings.json", withPlaceholdersFilled(R"({
            "auditOffer": "declined",
            "gameDataOffer": "declined",
            "hasWalked": true,
            "hud.everywhere": true,
            "hud.keys": false,
            "hud.names": false,
            "hud.show": false,
            "keys": {"file.quit": [], "server.connect": ["Ctrl+Alt+K", "Ctrl+F9"]},
            "layout": "layout.teleport",
            "layout.teleport": "%1",
            "saveFolder": "/home/tamsin/Reports",
            "theme": "light",
            "version": 1,
            "viewDistance": "High",
            "window": "%2"
        })"));
        workbench::Workbench bench(m_folder->path());
        const shell::MainWindow window(bench);

        const auto action = [&bench](const char* id) { return bench.actions().find(id); };
        for (const char* const id : {"hud.everywhere", "layout.teleport", "theme.light", "view.distance.high"}) {
            QVERIFY2(action(id) != nullptr && action(id)->isChecked(), id);
        }
        for (const char* const id : {"hud.keys", "hud.names", "hud.show"}) {
            QVERIFY2(action(id) != nullptr && !action(id)->isChecked(), id);
        }
        QVERIFY(action("file.quit")->shortcuts().isEmpty());
        QCOMPARE(action("server.connect")->shortcuts(), (QList{QKeySequence("Ctrl+Alt+K"), QKeySequence("Ctrl+F9")}));
        QCOMPARE(window.dockWidgetArea(window.findChild<QDockWidget*>("network")), Qt::LeftDockWidgetArea);
        QCOMPARE(window.size(), QSize(1010, 707));
        QCOMPARE(bench.settings().value("auditOffer").toString(), "declined");
        QCOMPARE(bench.settings().value("gameDataOffer").toString(), "declined");
        QCOMPARE(bench.settings().value("saveFolder").toString(), "/home/tamsin/Reports");
        QVERIFY(bench.settings().value("hasWalked").toBool());
    }

    void savedServers() {
        store("settings.json", R"({
            "inKeychain": ["tamsin@play.example.org:9050"],
            "servers": [
                {"account": "Tamsin", "host": "play.example.org", "port": 9050},
                {"account": "zoë", "host": "127.0.0.1", "port": 9000}
            ],
            "version": 1
        })");
        workbench::Workbench bench(m_folder->path());
        const panels::SavedServers saved(bench.settings(), [](const QString& problem) { QFAIL(qPrintable(problem)); });
        const std::vector<panels::SavedServer> servers = saved.list();
        QCOMPARE(servers.size(), 2U);
        QCOMPARE(servers[0].title(), "Tamsin on play.example.org:9050");
        QCOMPARE(servers[1].title(), "zoë on 127.0.0.1:9000");
        QVERIFY(saved.hasPassword(servers[0]) && !saved.hasPassword(servers[1]));
    }

    void bookmarks() {
        store("bookmarks.json", R"({
            "in /home/tamsin/ac": [
                {"location": "0xA9B40019 [84 7.5 94.005] 0 0 0 1", "name": "Café"},
                {"location": "0x01D90108 [30 -60 -6] 1 0 0 0", "name": "Stuck here"}
            ],
            "in the demo world": [{"location": "0x8C040105 [20.5 -10 0.005] 1 0 0 0", "name": "Stairs"}],
            "version": 1
        })");
        workbench::Workbench bench(m_folder->path());
        using Places = std::vector<workbench::Bookmark>;
        QCOMPARE(bench.bookmarks().in("/home/tamsin/ac"),
                 (Places{{"Café", exactly(0xA9B40019, {84, 7.5F, 94.005F}, {0, 0, 0, 1})},
                         {"Stuck here", exactly(0x01D90108, {30, -60, -6})}}));
        QCOMPARE(bench.bookmarks().in(workbench::OpenData().key()),
                 (Places{{"Stairs", exactly(0x8C040105, {20.5F, -10, 0.005F})}}));
    }

    void recents() {
        store("recents.json", R"({
            "commands": ["where", "teleport 8c04"],
            "files": ["/home/tamsin/trip.psrec", "/home/tamsin/login.pcap"],
            "folders": ["/home/tamsin/ac"],
            "last place in /home/tamsin/ac": "0x01D90108 [30 -60 -6] 1 0 0 0",
            "last place in the demo world": "0x8C040105 [20.5 -10 0.005] 0 0 0 1",
            "places": ["42.1N, 33.6E"],
            "version": 1
        })");
        workbench::Workbench bench(m_folder->path());
        const workbench::Recents& recent = bench.recents();
        using enum workbench::RecentKind;
        QCOMPARE(recent.list(ConsoleCommand), (QStringList{"where", "teleport 8c04"}));
        QCOMPARE(recent.list(File), (QStringList{"/home/tamsin/trip.psrec", "/home/tamsin/login.pcap"}));
        QCOMPARE(recent.list(Folder), QStringList{"/home/tamsin/ac"});
        QCOMPARE(recent.list(Place), QStringList{"42.1N, 33.6E"});
        QVERIFY(recent.lastPlaceIn("/home/tamsin/ac") == exactly(0x01D90108, {30, -60, -6}));
        QVERIFY(recent.lastPlaceIn(workbench::OpenData().key()) ==
                exactly(0x8C040105, {20.5F, -10, 0.005F}, {0, 0, 0, 1}));
    }

    void auditBaseline() {
        const std::string_view text =
            "portalscope audit baseline 1\n"
            "0x0230FFFF portal-target-missing cell=0x02300100 portal=2 record=0x02300140  # Portal 2 leads nowhere.\n"
            "0x0230FFFF portal-side-wrong cell=0x02300101 portal=0  # Portal 0 has flag 0x2 clear.\n"
            "0x0230FFFF cell-unreachable cell=0x02300102  # No portal leads to 0x02300102.\n"
            "0x0230FFFF destination-wrong-cell cell=0x02300103 at=500.00,-30.40,0.00  # Line 2: the point is "
            "outside.\n";
        using enum audit::FindingKind;
        constexpr LandblockId block{0x02, 0x30};
        const audit::Finding fresh{.kind = PortalSideWrong, .landblock = block, .cell = {block, 0x101}, .portal = 1};
        audit::AuditResult result{.landblocks = {block}, .inspected = {block}};
        result.findings = {
            {.kind = PortalTargetMissing,
             .landblock = block,
             .cell = {block, 0x100},
             .portal = 2,
             .record = DataId(0x02300140)},
            {.kind = PortalSideWrong, .landblock = block, .cell = {block, 0x101}, .portal = 0},
            {.kind = CellUnreachable, .landblock = block, .cell = {block, 0x102}},
            {.kind = DestinationWrongCell, .landblock = block, .cell = {block, 0x103}, .focus = {500, -30.4F, 0}},
            fresh};
        applyBaseline(result, Bytes(text.begin(), text.end()));
        QCOMPARE(std::ssize(result.known), 4);
        QVERIFY(result.findings == audit::Findings{fresh} && result.fixed.empty());
    }
};

PS_TEST_SUITE(ReleasedStoresTest)

} // namespace ps::test

#include "ReleasedStoresTest.moc"
