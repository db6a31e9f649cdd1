#include "views/shell/CaptureChooser.h"

#include "core/base/Files.h"
#include "tests/support/CaptureFiles.h"
#include "tests/support/TestSuite.h"
#include "tests/views/WindowFixture.h"
#include "views/panels/replay/ReplayTools.h"
#include "views/shell/Banner.h"
#include "views/shell/Opener.h"

#include <QLineEdit>
#include <QTreeWidget>

namespace ps::test {

class CaptureChooserTest : public QObject {
    Q_OBJECT

private slots:
    void anArchiveOfSeveralOffersThemAndTheChoiceOpensAgain() {
        WindowFixture fixture;
        const QTemporaryDir folder;
        // What an entry holds is told from its bytes, so a recording serves as something to replay.
        panels::saveSessionRecording(fixture.bench(), folder.filePath("visit.psrec"), session::Privacy::KeepAll);
        const QString archive = folder.filePath("many.zip");
        writeFile(archive, zipOf({{"a.pcap", Bytes(9)},
                                  {"notes.txt", Bytes(9)},
                                  {"day 2/b.pcap", readFile(folder.filePath("visit.psrec"))}}));
        shell::Opener& opener = fixture.window().opener();
        opener.openAny(archive);
        auto* chooser = fixture.window().findChild<shell::CaptureChooser*>();
        QVERIFY(chooser);
        QTRY_VERIFY(chooser->isVisible());
        QCOMPARE(chooser->findChild<QTreeWidget*>()->topLevelItemCount(), 2);

        auto* filter = chooser->findChild<QLineEdit*>();
        filter->setText("nothing");
        QTest::keyClick(filter, Qt::Key_Return);
        QVERIFY(chooser->isVisible());
        filter->setText("DAY");
        QTest::keyClick(filter, Qt::Key_Return);
        const QString chosen = archive + "/day 2/b.pcap";
        QTRY_COMPARE(fixture.bench().replayPath(), chosen);

        fixture.trigger("file.local");
        QVERIFY(fixture.bench().replayPath().isEmpty());
        opener.openAny(fixture.bench().recents().list(workbench::RecentKind::File).value(0));
        QCOMPARE(fixture.bench().replayPath(), chosen);
        opener.openAny(archive + "/c.pcap");
        QVERIFY(fixture.window().banner().text().contains("no file named"));
    }
};

PS_TEST_SUITE(CaptureChooserTest)

} // namespace ps::test

#include "CaptureChooserTest.moc"
