#include "tests/support/TestSuite.h"
#include "tests/views/WindowFixture.h"

#include <QDockWidget>

namespace ps::test {
namespace {

struct BlankPanel : workbench::Panel {
    explicit BlankPanel(workbench::Workbench& bench) : Panel(bench) {}
    void refresh() override {}
};

/// A window with only these panels, each seated at the left.
struct BareDocks {
    BareDocks(const QString& settingsFolder, const QStringList& ids) : bench(settingsFolder) {
        std::vector<workbench::PanelSpec> panels;
        for (const QString& id : ids) {
            panels.push_back({.id = id,
                              .title = id,
                              .panel = new BlankPanel(bench),
                              .seats = {{workbench::Layout::Teleport, workbench::Side::Left, 0, 0}}});
        }
        window.setCentralWidget(new QWidget);
        docks.emplace(window, bench, panels).restore();
        window.show();
    }

    QDockWidget* dock(const QString& id) const { return window.findChild<QDockWidget*>(id); }

    workbench::Workbench bench;
    QMainWindow window;
    std::optional<shell::Docks> docks;
};

} // namespace

class DocksTest : public QObject {
    Q_OBJECT

    static QList<QRect> dockAreas(const QMainWindow& window) {
        QList<QRect> areas;
        for (const char* const id : {"teleport", "landblocks", "debugger", "console"}) {
            areas.append(window.findChild<QDockWidget*>(id)->geometry());
        }
        return areas;
    }

private slots:
    void aPanelIsMadeWhenItsDockIsFirstOpened() {
        const QTemporaryDir folder;
        workbench::Workbench bench(folder.path());
        QMainWindow window;
        QStringList made;
        const auto spec = [&](const QString& id, bool open) {
            const auto make = [&bench, &made, id] {
                made.append(id);
                return new BlankPanel(bench);
            };
            return workbench::PanelSpec{
                .id = id, .make = make, .seats = {{workbench::Layout::Teleport, workbench::Side::Left, 0, 0, open}}};
        };
        shell::Docks docks(window, bench, {spec("open", true), spec("asked", false), spec("shown", false)});
        docks.restore();
        window.show();
        QCOMPARE(made, QStringList({"open"}));

        bench.showPanel("asked");
        auto* const dock = window.findChild<QDockWidget*>("shown");
        for (const bool shown : {true, false, true}) {
            dock->setVisible(shown);
        }
        QCOMPARE(made, QStringList({"open", "asked", "shown"}));
        QVERIFY(docks.panel("shown")->isVisible());
    }

    void sizesComeBackAtTheNextStart() {
        const QTemporaryDir settings;
        QList<QRect> chosen;
        {
            WindowFixture fixture(settings.path());
            fixture.window().resizeDocks({fixture.window().findChild<QDockWidget*>("teleport")}, {400}, Qt::Horizontal);
            QTRY_COMPARE(dockAreas(fixture.window()).first().width(), 400);
            chosen = dockAreas(fixture.window());
            fixture.window().close();
        }
        workbench::Workbench bench(settings.path());
        shell::MainWindow window(bench);
        window.show();
        QVERIFY(QTest::qWaitForWindowExposed(&window));
        QTRY_COMPARE(dockAreas(window), chosen);
        window.docks().switchTo(workbench::Layout::Play);
        window.docks().switchTo(workbench::Layout::Teleport);
        QTRY_COMPARE(dockAreas(window), chosen);
    }

    void keysTakeTheFocusIntoAFloatingPanelAndOut() {
        WindowFixture fixture;
        fixture.window().findChild<QDockWidget*>("console")->setFloating(true);
        auto* line = fixture.window().findChild<QWidget*>("commandLine");
        QVERIFY(QTest::qWaitForWindowExposed(line->window()));
        fixture.trigger("window.focus-viewport");
        QTRY_VERIFY(fixture.viewport().hasFocus());
        fixture.trigger("panel.console");
        QTRY_VERIFY(line->hasFocus());
        QTest::keyClick(line, Qt::Key_Escape);
        QTRY_VERIFY(fixture.viewport().hasFocus());
    }

    void anArrangementOutlivesPanelsBeingAddedAndRemoved() {
        const QTemporaryDir settings;
        {
            BareDocks earlier(settings.path(), {"kept", "removed"});
            earlier.window.addDockWidget(Qt::RightDockWidgetArea, earlier.dock("kept"));
            earlier.docks->save();
        }
        const BareDocks later(settings.path(), {"added", "kept"});
        QCOMPARE(later.window.dockWidgetArea(later.dock("kept")), Qt::RightDockWidgetArea);
        QCOMPARE(later.window.dockWidgetArea(later.dock("added")), Qt::LeftDockWidgetArea);
        QVERIFY(later.dock("added")->isVisible());
    }
};

PS_TEST_SUITE(DocksTest)

} // namespace ps::test

#include "DocksTest.moc"
