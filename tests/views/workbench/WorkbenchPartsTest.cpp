#include "core/base/Files.h"
#include "tests/support/TestSuite.h"
#include "views/workbench/Panel.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/FactSheet.h"
#include "views/workbench/widgets/Models.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QLabel>
#include <QSignalSpy>
#include <QTemporaryDir>

#include <random>

namespace ps::test {
namespace {

using workbench::JsonStore;
using workbench::RecentKind;
using workbench::Row;
using workbench::Workbench;

class CountingPanel : public workbench::Panel {
public:
    explicit CountingPanel(Workbench& bench) : Panel(bench) { watch(bench.log(), &workbench::Log::grew); }

    int refreshes = 0;

protected:
    void refresh() override {
        ++refreshes;
        if (bench().log().lines().empty()) {
            showEmpty("Nothing yet", "Log something.");
        }
    }
};

void failOnProblem(const QString& problem) {
    QFAIL(qPrintable(problem));
}

Row keyedRow(std::uint64_t key) {
    return {{{QString::number(key)}}, key};
}

} // namespace

class WorkbenchPartsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_folder.emplace(); }

    void aNewDefaultKeyGivesWayToTheUsersOwn() {
        Workbench bench(m_folder->path());
        const QAction* older = bench.actions().add({.id = "older"}, [] {});
        bench.actions().rebind("older", {QKeySequence("F1")});
        const QAction* newer = bench.actions().add({.id = "newer", .keys = {"F1", "F2"}}, [] {});
        QCOMPARE(older->shortcuts(), {QKeySequence("F1")});
        QCOMPARE(newer->shortcuts(), {QKeySequence("F2")});
    }

    void twoRunningCopiesKeepEachOthersSettings() {
        JsonStore first(path(), 1, failOnProblem);
        JsonStore second(path(), 1, failOnProblem);
        first.setValue("theme", "light");
        second.setValue("layout", "play");
        const JsonStore later(path(), 1, failOnProblem);
        QCOMPARE(later.value("theme").toString(), "light");
        QCOMPARE(later.value("layout").toString(), "play");
    }

    void aRepeatedActionIdBreaksAContract() {
        Workbench bench(m_folder->path());
        bench.actions().add({.id = "bells.ring", .text = "Ring"}, [] {});
        QVERIFY_THROWS_EXCEPTION(std::logic_error, bench.actions().add({.id = "bells.ring", .text = "Toll"}, [] {}));
        QCOMPARE(bench.actions().find("bells.ring")->text(), "Ring");
    }

    void aDamagedStoreIsKeptAndNamed() {
        writeFile(path(), "{\"version\": 1, \"theme");
        QString problem;
        JsonStore store(path(), 1, [&](const QString& text) { problem = text; });
        store.setValue("theme", "light");
        QVERIFY2(problem.contains("store.json.damaged"), qPrintable(problem));
        QCOMPARE(readFile(path() + ".damaged").size(), 21U);
        QCOMPARE(JsonStore(path(), 1, failOnProblem).value("theme").toString(), "light");
    }

    void aNewerStoreIsNeverOverwritten() {
        writeFile(path(), R"({"version": 2, "theme": 7})");
        const Bytes before = readFile(path());
        QString problem;
        JsonStore store(path(), 1, [&](const QString& text) { problem = text; });
        store.setValue("theme", "light");
        QVERIFY2(problem.contains("newer"), qPrintable(problem));
        QCOMPARE(store.value("theme").toString(), "light");
        QCOMPARE(readFile(path()), before);
    }

    void bookmarksBelongToTheirData() {
        const workbench::Bookmark hall{"Hall", parseLocation("0x8C0401AD [12.5 -30.25 0] 1 0 0 0")};
        workbench::Bookmarks bookmarks(path(), failOnProblem);
        bookmarks.add("/a", {"hall", parseLocation("a9b4")});
        bookmarks.add("/a", hall);
        bookmarks.add("/b", {"Town", parseLocation("a9b4")});
        bookmarks.remove("/b", "Town");
        const workbench::Bookmarks later(path(), failOnProblem);
        QVERIFY(later.in("/a") == std::vector{hall});
        QVERIFY(later.in("/b").empty());
    }

    void recentsAreNewestFirstWithoutRepeats() {
        workbench::Recents recents(path(), failOnProblem);
        for (int number = 0; number < 15; ++number) {
            recents.add(RecentKind::Folder, QString::number(number));
        }
        recents.add(RecentKind::Folder, "12");
        QCOMPARE(workbench::Recents(path(), failOnProblem).list(RecentKind::Folder).join(' '),
                 "12 14 13 11 10 9 8 7 6 5");
        recents.clear(RecentKind::Folder);
        QVERIFY(recents.list(RecentKind::Folder).isEmpty());
    }

    void aReboundKeyLeavesItsOldActionAndIsRemembered() {
        const auto keysAfter = [this](const std::function<void(workbench::ActionRegistry&)>& change) {
            Workbench bench(m_folder->path());
            const QAction* first = bench.actions().add({.id = "first", .keys = {"F5", "F6"}}, [] {});
            const QAction* second = bench.actions().add({.id = "second", .keys = {"F7"}}, [] {});
            change(bench.actions());
            return QKeySequence::listToString(first->shortcuts()) + " | " +
                   QKeySequence::listToString(second->shortcuts());
        };
        QCOMPARE(keysAfter([](auto& actions) { actions.rebind("second", {QKeySequence("F5")}); }), "F6 | F5");
        QCOMPARE(keysAfter([](auto&) {}), "F6 | F5");
        QCOMPARE(keysAfter([](auto& actions) { actions.restoreDefaultKeys(); }), "F5; F6 | F7");
    }

    void twoRunningCopiesKeepEachOthersKeys() {
        Workbench one(m_folder->path());
        Workbench other(m_folder->path());
        for (Workbench* bench : {&one, &other}) {
            bench->actions().add({.id = "first"}, [] {});
            bench->actions().add({.id = "second"}, [] {});
        }
        one.actions().rebind("first", {QKeySequence("F5")});
        other.actions().rebind("second", {QKeySequence("F6")});
        QCOMPARE(Workbench(m_folder->path()).settings().value("keys").toObject().size(), 2);
    }

    void anActionsErrorIsAnnounced() {
        Workbench bench(m_folder->path());
        bench.actions().add({.id = "restart"}, [&bench] { bench.startLocalServer(); })->trigger();
        QVERIFY(bench.log().lines().back().text.contains("No game data is open"));
    }

    void aPanelRefreshesOnceForManySignalsAndNeverWhileHidden() {
        Workbench bench(m_folder->path());
        CountingPanel panel(bench);
        panel.setExposed(true);
        QCOMPARE(panel.refreshes, 0);
        QCoreApplication::processEvents();
        QCOMPARE(panel.refreshes, 1);
        QCOMPARE(panel.emptyTitle(), "Nothing yet");

        panel.setExposed(false);
        for (int line = 0; line < 100; ++line) {
            bench.log().add("line");
        }
        panel.refreshIfStale();
        QCOMPARE(panel.refreshes, 1);

        panel.setExposed(true);
        panel.refreshIfStale();
        panel.refreshIfStale();
        QCOMPARE(panel.refreshes, 2);
        QVERIFY(panel.emptyTitle().isNull());
    }

    void aRowModelEndsWithTheRowsGivenHoweverTheyChange() {
        workbench::RowModel model({{"Key"}}, nullptr);
        const QAbstractItemModelTester tester(&model);
        std::mt19937 random(1);
        for (int round = 0; round < 200; ++round) {
            std::vector<Row> rows;
            for (std::uint64_t key = 0; key < 12; ++key) {
                if (random() % 3 != 0) {
                    rows.push_back(keyedRow(round % 7 == 0 ? key / 2 : key));
                }
            }
            if (round % 3 == 0) {
                std::ranges::shuffle(rows, random);
            }
            model.setRows(rows);
            QCOMPARE(model.rowCount(), std::ssize(rows));
            for (int row = 0; row < model.rowCount(); ++row) {
                QCOMPARE(model.index(row, 0).data().toString(), rows[row].items[0].text);
            }
        }
    }

    void aRowThatStaysKeepsItsIndex() {
        workbench::RowModel model({{"Key"}}, nullptr);
        model.setRows({keyedRow(1), keyedRow(5), keyedRow(9)});
        const QPersistentModelIndex five = model.index(1, 0);
        const QSignalSpy changes(&model, &QAbstractItemModel::dataChanged);
        model.setRows({keyedRow(2), keyedRow(3), keyedRow(5)});
        QCOMPARE(five.row(), 2);
        QVERIFY(changes.isEmpty());
    }

    void fieldsBecomeATreeWhoseIdsAreLinks() {
        const Field cell{.name = "cell", .value = HexValue{0x8C0401AD, 8, HexValue::Names::Cell}};
        const Field portal{.name = "portal", .shape = Field::Shape::Group, .children = {cell}};
        workbench::RowModel model({{"Field"}, {"Value"}}, nullptr);
        model.setRows(workbench::fieldRows(std::make_shared<const Field>(Field{.children = {portal}})));
        model.fetchMore(model.index(0, 0));
        const QModelIndex value = model.index(0, 1, model.index(0, 0));
        QCOMPARE(value.data().toString(), "0x8C0401AD");
        QVERIFY(value.data(workbench::targetRole).value<workbench::Target>() == workbench::Target(CellId(0x8C0401AD)));
    }

    void outsideTextStaysPlain() {
        workbench::Selection selection;
        workbench::FactSheet sheet(selection);
        sheet.setFacts({{"<b>Name</b>", workbench::Item{.text = "<b>Tamsin</b>", .toolTip = "<b>bold</b>"}}});
        const QList<QLabel*> labels = sheet.findChildren<QLabel*>();
        QVERIFY(!labels.isEmpty());
        for (const QLabel* label : labels) {
            QCOMPARE(label->textFormat(), Qt::PlainText);
            QVERIFY(!label->toolTip().contains("<b>"));
        }
    }

    void aFactTakesItsToneAndGivesItUpAgain() {
        workbench::Selection selection;
        workbench::FactSheet sheet(selection);
        const auto inkFor = [&sheet](workbench::Tone tone) {
            sheet.setFacts({{"Gate", workbench::Item{"shut", tone}}});
            const QList<QLabel*> labels = sheet.findChildren<QLabel*>();
            const QLabel* const value = *std::ranges::find(labels, QString("shut"), &QLabel::text);
            value->ensurePolished();
            return value->palette().color(QPalette::WindowText);
        };
        QCOMPARE(inkFor(workbench::Tone::Bad), colourOf(workbench::Tone::Bad));
        QCOMPARE(inkFor(workbench::Tone::Plain), sheet.palette().color(QPalette::WindowText));
    }

private:
    QString path() const { return m_folder->filePath("store.json"); }

    std::optional<QTemporaryDir> m_folder;
};

PS_TEST_SUITE(WorkbenchPartsTest)

} // namespace ps::test

#include "WorkbenchPartsTest.moc"
