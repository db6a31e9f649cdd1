#include "tests/support/TestSuite.h"
#include "tests/support/TestWorld.h"
#include "tests/views/WindowFixture.h"
#include "views/panels/replay/ReplayTools.h"
#include "views/shell/Banner.h"
#include "views/shell/Opener.h"

#include <QAction>
#include <QApplication>
#include <QDropEvent>
#include <QFileDialog>
#include <QKeySequenceEdit>
#include <QLineEdit>
#include <QMimeData>
#include <QScrollBar>
#include <QTimer>
#include <QToolTip>
#include <QTreeView>

namespace ps::test {
namespace {

/// False if the window turned it down.
bool dropOnViewport(WindowFixture& fixture, const QUrl& url) {
    QMimeData dragged;
    dragged.setUrls({url});
    const QPoint middle = fixture.viewport().rect().center();
    QDragEnterEvent enter(middle, Qt::CopyAction | Qt::MoveAction, &dragged, Qt::LeftButton, {});
    QApplication::sendEvent(&fixture.viewport(), &enter);
    if (!enter.isAccepted()) {
        return false;
    }
    QDropEvent drop(middle, Qt::CopyAction | Qt::MoveAction, &dragged, Qt::LeftButton, {});
    QApplication::sendEvent(&fixture.viewport(), &drop);
    QApplication::processEvents();
    return drop.dropAction() == Qt::CopyAction;
}

/// Gives the folder that the dialog started in.
QString savePictureAs(WindowFixture& fixture, const QString& typed) {
    QString folder;
    QTimer::singleShot(0, &fixture.window(), [&] {
        auto* dialog = fixture.window().findChild<QFileDialog*>();
        folder = dialog->directory().absolutePath();
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(typed);
        static_cast<QDialog*>(dialog)->accept();
    });
    fixture.trigger("file.picture");
    return folder;
}

} // namespace

class DesktopHabitsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void aDroppedRecordingOrFolderIsOpened() {
        TestWorld island;
        island.addLand({0x21, 0x43});
        const QTemporaryDir folder;
        WindowFixture fixture;
        const QString recording = folder.filePath("séance 1.psrec");
        panels::saveSessionRecording(fixture.bench(), recording, session::Privacy::KeepAll);

        QVERIFY(!dropOnViewport(fixture, QUrl("about:blank")));
        QVERIFY(dropOnViewport(fixture, QUrl::fromLocalFile(recording)));
        QVERIFY(fixture.session().source().hasEnd());
        QVERIFY(dropOnViewport(fixture, QUrl::fromLocalFile(island.folder())));
        QVERIFY(!fixture.bench().data().demo && !fixture.session().source().hasEnd());
    }

    void theEdgeOfASmallWorldIsNoWarningAndTheAuditOfferEndsWithTheSession() {
        TestWorld island;
        island.addLand({0x21, 0x43});
        WindowFixture fixture;
        fixture.window().opener().openFolder(island.folder());
        QVERIFY(fixture.finishTeleport(1));
        fixture.picture();
        QVERIFY(fixture.state().window.blocks().size() > 1);
        for (const workbench::Log::Line& line : fixture.bench().log().lines()) {
            QVERIFY2(!line.text.contains("LandBlock"), qPrintable(line.text));
        }
        QVERIFY(fixture.window().banner().text().contains("holes"));
        fixture.trigger("file.local");
        QCOMPARE(fixture.window().banner().text(), "");
    }

    void savingAddsTheSuffixAndRemembersTheFolder() {
        const QTemporaryDir folder;
        WindowFixture fixture;
        savePictureAs(fixture, folder.filePath("first"));
        QVERIFY(!QImage(folder.filePath("first.png")).isNull());
        QVERIFY(fixture.window().banner().text().endsWith("first.png"));
        QCOMPARE(savePictureAs(fixture, "second.png"), folder.path());
        QVERIFY(QFile::exists(folder.filePath("second.png")));
    }

    void rebindingTakesOneKeyAndEscapeTakesNone() {
        WindowFixture fixture;
        fixture.trigger("help.shortcuts");
        auto* box = fixture.window().findChild<QKeySequenceEdit*>();
        QWidget* dialog = box->window();
        auto* list = dialog->findChild<QTreeView*>();
        list->setCurrentIndex(list->model()->index(rowWith(*list->model(), "Noon"), 0));
        const auto press = [dialog](Qt::Key key) { QTest::keyClick(dialog->focusWidget(), key); };
        list->setFocus();
        for (const Qt::Key key : {Qt::Key_K, Qt::Key_Escape}) {
            emit list->activated(list->currentIndex());
            QCOMPARE(dialog->focusWidget(), box);
            press(key);
            QCOMPARE(dialog->focusWidget(), list);
            QCOMPARE(fixture.bench().actions().find("view.noon")->shortcut(), QKeySequence("K"));
        }
    }

    void columnsThatDoNotFitMoveToTheToolTip() {
        WindowFixture fixture;
        auto* table = fixture.panel("landblocks").findChild<QTreeView*>();
        QTRY_COMPARE(table->horizontalScrollBar()->maximum(), 0);
        QVERIFY(table->isColumnHidden(table->model()->columnCount() - 1));
        const QPoint row = table->visualRect(table->model()->index(0, 2)).center();
        QHelpEvent hover(QEvent::ToolTip, row, table->viewport()->mapToGlobal(row));
        QApplication::sendEvent(table->viewport(), &hover);
        QVERIFY2(QToolTip::text().contains("Generation"), qPrintable(QToolTip::text()));
        QToolTip::hideText();
    }
};

PS_TEST_SUITE(DesktopHabitsTest)

} // namespace ps::test

#include "DesktopHabitsTest.moc"
