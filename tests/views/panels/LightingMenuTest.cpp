#include "tests/support/TestSuite.h"
#include "tests/views/WindowFixture.h"

#include <QAction>

namespace ps::test {

class LightingMenuTest : public QObject {
    Q_OBJECT

    /// Notes what the layers below it ask for.
    struct OptionsSpy : viewport::ViewportLayer {
        void addToScene(render::Scene& scene, const viewport::FrameContext& /*frame*/) override {
            last = scene.options;
        }

        render::DrawOptions last;
    };

    /// Shadows and lamplight, as "11" to "00", if the menu and the picture agree.
    static QString drawn(WindowFixture& fixture) {
        const OptionsSpy& spy = fixture.viewport().addLayer<OptionsSpy>();
        fixture.picture();
        const auto ticked = [&fixture](const char* id) { return fixture.bench().actions().find(id)->isChecked(); };
        if (spy.last.shadows != ticked("view.shadows") || spy.last.lampPools != ticked("view.lamp-pools")) {
            return "the menu is wrong";
        }
        return QString(spy.last.shadows ? "1" : "0") + (spy.last.lampPools ? "1" : "0");
    }

private slots:
    void theChoiceIsKeptAndTheVisibilityLayoutOverridesIt() {
        const QTemporaryDir settings;
        {
            WindowFixture fixture(settings.path());
            QCOMPARE(drawn(fixture), "11");
            fixture.trigger("view.shadows");
            QCOMPARE(drawn(fixture), "01");
            fixture.trigger("layout.visibility");
            QCOMPARE(drawn(fixture), "00");
            fixture.window().close();
        }
        WindowFixture fixture(settings.path());
        QCOMPARE(drawn(fixture), "00");
        QVERIFY(!fixture.bench().actions().find("view.lamp-pools")->isEnabled());
        fixture.trigger("layout.play");
        QCOMPARE(drawn(fixture), "01");
    }
};

PS_TEST_SUITE(LightingMenuTest)

} // namespace ps::test

#include "LightingMenuTest.moc"
