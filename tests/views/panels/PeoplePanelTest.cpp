#include "core/client/play/people/Fellowship.h"
#include "tests/support/TestSuite.h"
#include "tests/views/WindowFixture.h"
#include "views/panels/hud/ChatBox.h"

#include <QPushButton>
#include <QTreeView>

namespace ps::test {

class PeoplePanelTest : public QObject {
    Q_OBJECT

    using Tab = panels::hud::ChatBox::Tab;

private slots:
    void aFellowshipIsFoundedInThePanelAndSpokenToFromItsTab() {
        WindowFixture game;
        game.trigger("layout.play");
        QWidget& panel = game.panel("people");
        auto* const name = panel.findChild<QLineEdit*>("Fellowship's name");
        QTest::keyClicks(name, "Lamps");
        QTest::keyClick(name, Qt::Key_Return);
        QVERIFY(game.runUntil([&] { return game.state().slice<client::Fellowship>().exists(); }));
        const QAbstractItemModel& fellows =
            *name->parentWidget()->parentWidget()->parentWidget()->findChild<QTreeView*>()->model();
        QTRY_COMPARE(fellows.rowCount(), 1);
        QVERIFY(textAt(fellows, 0, 0).endsWith("(leader)"));
        QVERIFY(!panel.findChild<QPushButton*>("Dismiss")->isEnabled());

        auto& chat = dynamic_cast<panels::hud::ChatBox&>(*game.viewport().findChild<QLineEdit*>("chatBox"));
        game.picture();
        QTest::mouseClick(&game.viewport(), Qt::LeftButton, {}, chat.areaOf(Tab::Group).center());
        QVERIFY(chat.isVisible());
        QTest::keyClicks(&chat, "onward");
        QTest::keyClick(&chat, Qt::Key_Return);
        QVERIFY(game.runTicks(5));
        game.picture();
        QCOMPARE(chat.shown().value(0), "[Fellowship] You say, \"onward\"");
        chat.selectTab(Tab::Combat);
        game.picture();
        QVERIFY(chat.shown().isEmpty());
        QVERIFY(!chat.hasUnread(Tab::Group));
    }
};

PS_TEST_SUITE(PeoplePanelTest)

} // namespace ps::test

#include "PeoplePanelTest.moc"
