#include "core/base/Files.h"
#include "core/content/Content.h"
#include "tests/support/Compare.h"
#include "tests/support/TestSuite.h"
#include "tests/views/WindowFixture.h"
#include "views/panels/content/ContentOpener.h"
#include "views/panels/dungeons/DungeonsPanel.h"
#include "views/panels/inspector/InspectorPanel.h"
#include "views/panels/objects/ObjectTable.h"
#include "views/panels/objects/ObjectsPanel.h"
#include "views/shell/Banner.h"
#include "views/shell/Opener.h"

#include <QSignalSpy>

namespace ps::test {

class ServerContentTest : public QObject {
    Q_OBJECT

    static constexpr ObjectId portal{0x78C04001};
    static constexpr ObjectId stranger{0x78C04002};

    static std::string sqlAround(const Position& feet) {
        const Vec3 at = feet.frame.origin;
        return fmt::format(R"(INSERT INTO weenie (class_Id, class_Name, type) VALUES (5, 'mine', 7);
INSERT INTO weenie_properties_string (object_Id, type, value) VALUES (5, 1, 'Old Mine Portal');
INSERT INTO weenie_properties_position (object_Id, position_Type, {0}) VALUES (5, 2, 0x8D040100, 0, 0, 0, 1, 0, 0, 0);
INSERT INTO landblock_instance (guid, weenie_Class_Id, {0}) VALUES (0x78C04001, 5, {1}, 1, 0, 0, 0);
INSERT INTO landblock_instance (guid, weenie_Class_Id, {0}) VALUES (0x78C04002, 6, {1}, 1, 0, 0, 0);
INSERT INTO landblock_instance_link (parent_GUID, child_GUID) VALUES (0x78C04001, 0x78C04002);
)",
                           "obj_Cell_Id, origin_X, origin_Y, origin_Z, angles_W, angles_X, angles_Y, angles_Z",
                           fmt::format("{}, {}, {}, {}", feet.cell, at.x, at.y + 2, at.z));
    }

    static QString detail(const panels::InspectorPage& page, const QString& name) {
        const auto found =
            std::ranges::find(page.details, name, [](const workbench::Row& row) { return row.items.front().text; });
        return found == page.details.end() ? QString() : found->items.back().text;
    }

private slots:
    void aDroppedFolderIsShownKeptAndClosed() {
        WindowFixture fixture;
        const Position feet = fixture.state().position();
        const QTemporaryDir folder;
        writeFile(folder.filePath("mine.sql"), sqlAround(feet));
        QSignalSpy opened(&fixture.bench(), &workbench::Workbench::dataChanged);
        fixture.window().opener().openDropped({QUrl::fromLocalFile(folder.path())});
        QVERIFY(opened.wait());
        QVERIFY(fixture.finishTeleport(1));
        PS_COMPARE(fixture.state().position().cell, feet.cell);
        QVERIFY(fixture.state().object(portal));
        QVERIFY(fixture.panel<panels::ObjectsPanel>("objects").table().rowOf(stranger) >= 0);

        fixture.bench().selection().select(stranger);
        const panels::InspectorPage& page = fixture.panel<panels::InspectorPanel>("inspector").page();
        QCOMPARE(detail(page, "Parent"), "Old Mine Portal");
        QCOMPARE(detail(page, "Placed by"), "mine.sql:5");
        const auto& dungeons = fixture.panel<panels::DungeonsPanel>("dungeons").rows();
        QTRY_VERIFY(dungeons.rowCount() > 0);
        QVERIFY(textAt(dungeons, rowWith(dungeons, "0x8D04FFFF"), 3).startsWith("Old Mine"));

        writeFile(folder.filePath("more.sql"), std::string("DELETE FROM weenie WHERE class_Id = 5;"));
        fixture.window().findChild<panels::ContentOpener*>()->checkFiles();
        QTRY_COMPARE(fixture.window().banner().text(), "The server content has changed on disk.");

        fixture.trigger("file.reload");
        QVERIFY(fixture.bench().data().content);
        fixture.trigger("content.close");
        QVERIFY(fixture.finishTeleport(1));
        QVERIFY(!fixture.state().object(portal));
    }
};

PS_TEST_SUITE(ServerContentTest)

} // namespace ps::test

#include "ServerContentTest.moc"
