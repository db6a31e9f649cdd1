#include "views/panels/export/AssetExport.h"

#include "core/base/Files.h"
#include "core/world/Assets.h"
#include "tests/support/TestSuite.h"
#include "tests/views/WindowFixture.h"

#include <QAction>
#include <QLabel>
#include <QLineEdit>

namespace ps::test {

class AssetExportTest : public QObject {
    Q_OBJECT

private slots:
    void exportsTheSelectedObjectWithItsMotions() {
        WindowFixture fixture;
        workbench::Workbench& bench = fixture.bench();
        QVERIFY(panels::exportChoices(bench).at(0).subject.id ==
                fixture.state().position().landblock().terrainRecord());
        const QAction* const action = bench.actions().find("file.export");
        bench.selection().select(DataId(0x13000000));
        QVERIFY(!action->isEnabled());

        bench.selection().select(fixture.state().player.id);
        QVERIFY(action->isEnabled());
        panels::AssetDialog dialog(bench.data().assets->sharedData(), panels::exportChoices(bench), nullptr);
        QVERIFY(dialog.subject().dressed == fixture.state().avatar()->model);
        const formats::ExportOptions options = dialog.options();
        QVERIFY(options.motionTable);

        dialog.findChild<QLineEdit*>()->setText("0x09007777");
        dialog.accept();
        QCOMPARE(dialog.result(), QDialog::Rejected);
        QVERIFY(dialog.findChild<QLabel*>("note")->text().contains("0x09007777"));

        const QTemporaryDir folder;
        QString announced;
        connect(&bench, &workbench::Workbench::announced, &dialog,
                [&announced](const workbench::Announcement& news) { announced = news.text; });
        panels::AssetExport exporter(bench, fixture.viewport());
        exporter.start(dialog.subject(), options, folder.filePath("player.glb"));
        QTRY_VERIFY_WITH_TIMEOUT(announced.startsWith("Saved"), 30'000);
        const Bytes file = readFile(folder.filePath("player.glb"));
        QVERIFY(std::string(file.begin(), file.end()).find("NonCombat RunForward") != std::string::npos);
    }
};

PS_TEST_SUITE(AssetExportTest)

} // namespace ps::test

#include "AssetExportTest.moc"
