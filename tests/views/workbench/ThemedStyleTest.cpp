#include "tests/support/TestSuite.h"
#include "tests/views/WindowFixture.h"
#include "views/workbench/widgets/Labels.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QDockWidget>
#include <QLabel>
#include <QProgressBar>
#include <QScrollBar>
#include <QStyleOptionSlider>

namespace ps::test {

class ThemedStyleTest : public QObject {
    Q_OBJECT

    static QRect handleOf(const QScrollBar& bar) {
        QStyleOptionSlider option;
        option.initFrom(&bar);
        option.orientation = bar.orientation();
        option.minimum = bar.minimum();
        option.maximum = bar.maximum();
        option.pageStep = bar.pageStep();
        option.sliderPosition = bar.value();
        return bar.style()->subControlRect(QStyle::CC_ScrollBar, &option, QStyle::SC_ScrollBarSlider, &bar);
    }

private slots:
    void init() { workbench::applyTheme(workbench::Theme::Dark); }

    void aScrollHandleShowsItsShareAndReachesBothEnds() {
        QScrollBar bar(Qt::Vertical);
        bar.resize(10, 400);
        bar.setPageStep(25);
        bar.setRange(0, 75);
        QCOMPARE(handleOf(bar), QRect(0, 0, 10, 100));
        bar.setRange(0, std::numeric_limits<int>::max());
        bar.setValue(bar.maximum());
        QCOMPARE(handleOf(bar), QRect(0, 376, 10, 24));
        bar.resize(10, 12);
        QCOMPARE(handleOf(bar), bar.rect());
    }

    void aScrollBarPagesAtItsVeryEndAndItsHandleIsDragged() {
        QScrollBar bar(Qt::Horizontal);
        bar.resize(400, 10);
        bar.setPageStep(25);
        bar.setRange(0, 75);
        QTest::mouseClick(&bar, Qt::LeftButton, {}, {399, 5});
        QCOMPARE(bar.value(), 25);
        QTest::mousePress(&bar, Qt::LeftButton, {}, {150, 5});
        QTest::mouseMove(&bar, {250, 5});
        QTest::mouseRelease(&bar, Qt::LeftButton, {}, {250, 5});
        QCOMPARE(bar.value(), 50);
    }

    void aProgressBarIsFilledAsFarAsItHasCome() {
        QProgressBar bar;
        bar.setTextVisible(false);
        bar.resize(200, 20);
        bar.setRange(100, 500);
        bar.setValue(200);
        const QImage picture = bar.grab().toImage();
        const QColor accent = workbench::colourOf(workbench::Tone::Link);
        QCOMPARE(picture.pixelColor(45, 10), accent);
        QVERIFY(picture.pixelColor(55, 10) != accent);
    }

    /// Some of the lists have a style sheet.
    void everyListAndMutedLabelFollowsAChangeOfTheme() {
        WindowFixture fixture;
        for (const QDockWidget* const dock : fixture.window().findChildren<QDockWidget*>()) {
            fixture.panel(dock->objectName());
        }
        QLabel* const muted = workbench::plainLabel("Muted", workbench::LabelStyle::Muted);
        muted->setParent(&fixture.window());
        fixture.trigger("theme.light");
        QCoreApplication::sendPostedEvents();
        QCOMPARE(muted->palette().color(muted->foregroundRole()), workbench::colourOf(workbench::Tone::Muted));
        const QList<QAbstractItemView*> lists = fixture.window().findChildren<QAbstractItemView*>();
        QVERIFY(lists.size() > 30);
        for (const QAbstractItemView* const list : lists) {
            QCOMPARE(list->palette().color(QPalette::Text), workbench::colourOf(workbench::Tone::Plain));
        }
    }
};

PS_TEST_SUITE(ThemedStyleTest)

} // namespace ps::test

#include "ThemedStyleTest.moc"
