#include "core/client/play/character/Character.h"
#include "core/client/play/character/Options.h"
#include "tests/support/TestSuite.h"
#include "tests/views/WindowFixture.h"

#include <QCheckBox>
#include <QTreeWidget>

namespace ps::test {

class CharacterPanelTest : public QObject {
    Q_OBJECT

private slots:
    void showsTheSheetAndChangesAnOption() {
        WindowFixture game;
        workbench::Panel& panel = game.panel("character");
        QVERIFY(panel.minimumSizeHint().width() <= 300 && panel.minimumSizeHint().height() <= 600);
        const QAbstractItemModel& rows = *panel.findChild<QTreeWidget*>("attributes")->model();
        const client::VitalLevel health = game.state().slice<client::Character>().health();
        QCOMPARE(textAt(rows, rowWith(rows, "Health"), 2), QString("%1 / %2").arg(health.current).arg(health.maximum));

        panel.findChild<QCheckBox*>("appear-offline")->click();
        QVERIFY(game.runUntil([&game] {
            return game.state().slice<client::CharacterOptions>().isOn(client::CharacterOption::AppearOffline);
        }));
    }
};

PS_TEST_SUITE(CharacterPanelTest)

} // namespace ps::test

#include "CharacterPanelTest.moc"
