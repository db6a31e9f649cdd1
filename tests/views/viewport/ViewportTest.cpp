#include "core/demo/DemoWorld.h"
#include "tests/support/ClientRig.h"
#include "tests/support/TestSuite.h"
#include "tests/views/WindowFixture.h"
#include "views/shell/Opener.h"
#include "views/viewport/RenderScale.h"
#include "views/workbench/ViewState.h"

#include <QDockWidget>
#include <QOpenGLContext>
#include <QSignalSpy>
#include <QStatusBar>

namespace ps::test {

class ViewportTest : public QObject {
    Q_OBJECT

    struct CountingLayer : viewport::ViewportLayer {
        void paint(QPainter& /*painter*/, const viewport::FrameContext& /*frame*/) override { ++pictures; }

        int pictures = 0;
    };

    struct CountingWidget : QWidget {
        using QWidget::QWidget;
        void paintEvent(QPaintEvent* /*event*/) override { ++paints; }

        int paints = 0;
    };

    struct ShowWatch : QObject {
        bool eventFilter(QObject* /*watched*/, QEvent* event) override {
            if (event->type() == QEvent::Show) {
                react();
            }
            return false;
        }

        std::function<void()> react;
    };

private slots:
    void aFrameIsDrawnAndComposedOnceAndRepaintsNothingOverIt_data() {
        QTest::addColumn<bool>("withPanel");
        QTest::newRow("alone") << false;
        QTest::newRow("with a panel's turn") << true;
    }

    void aFrameIsDrawnAndComposedOnceAndRepaintsNothingOverIt() {
        QFETCH(const bool, withPanel);
        WindowFixture fixture;
        fixture.trigger("window.viewport-only");
        fixture.window().statusBar()->hide(); // it repaints by a clock of its own
        workbench::RefreshQueue& refreshes = fixture.bench().refreshes();
        const CountingLayer& layer = fixture.viewport().addLayer<CountingLayer>();
        auto* const over = new CountingWidget(&fixture.viewport());
        auto* const beside = new CountingWidget(&fixture.viewport());
        over->setGeometry(0, 0, 20, 20);
        beside->setGeometry(40, 0, 20, 20);
        over->show();
        beside->show();
        // A quick frame has one turn, so nothing else may be waiting for it.
        QTRY_VERIFY(over->paints > 0 && fixture.viewport().idle() && refreshes.empty());

        // However late the frame comes, the queue must not give up on it.
        QTimer awaitFrame;
        awaitFrame.callOnTimeout([&refreshes] { refreshes.postpone(); });
        awaitFrame.start(std::chrono::milliseconds(10));
        refreshes.postpone();

        const std::tuple before(layer.pictures, over->paints, beside->paints);
        const QSignalSpy composed(&fixture.viewport(), &QOpenGLWidget::frameSwapped);
        QSignalSpy drawn(&fixture.bench().view(), &workbench::ViewState::frameDrawn);
        if (withPanel) {
            refreshes.add(*beside, [beside] { beside->update(); });
        }
        fixture.bench().view().requestFrame();
        QVERIFY(drawn.wait());
        QCOMPARE(composed.size(), 1);
        QCOMPARE(layer.pictures, std::get<0>(before) + 1);
        QCOMPARE(over->paints, std::get<1>(before));
        QCOMPARE(beside->paints, std::get<2>(before) + (withPanel ? 1 : 0));
    }

    void aLoginThatBeganBeforeTheWindowShowedStillWaitsForItsUploads() {
        const QTemporaryDir settings;
        workbench::Workbench bench(settings.path());
        shell::MainWindow window(bench);
        window.opener().openFolder(demo::demoWorldFolder());
        window.opener().logInAhead();
        QTRY_VERIFY_WITH_TIMEOUT(!bench.session()->awaitedUploads().empty(), 60'000);

        // By then the viewport has its context, but has uploaded nothing.
        bool awaitedAtShow = false;
        ShowWatch watch;
        watch.react = [&] { awaitedAtShow = !bench.session()->awaitedUploads().empty(); };
        window.viewport().installEventFilter(&watch);
        window.show();
        QVERIFY(awaitedAtShow);
        QTRY_VERIFY_WITH_TIMEOUT(bench.state()->playing() && bench.view().lastFrame().renderer.cells > 0, 60'000);
    }

    void renderScaleSettlesWhereASlowDeviceHoldsTwentyFramesASecond() {
        viewport::RenderScale scale;
        const auto run = [&scale](float fullCost) {
            float milliseconds = 0;
            for (int frame = 0; frame < 200; ++frame) {
                milliseconds = 10 + fullCost * scale.value() * scale.value();
                scale.add(std::chrono::microseconds(static_cast<int>(frame % 9 == 0 ? 400'000 : milliseconds * 1000)));
            }
            return milliseconds;
        };
        const float settled = run(120);
        QVERIFY(settled > 28 && settled < 50);
        run(5);
        QCOMPARE(scale.value(), 1);
        run(5000);
        QCOMPARE(scale.value(), viewport::RenderScale::least);

        scale.setStillFor(std::chrono::seconds(1));
        run(5000);
        QCOMPARE(scale.value(), 1);
        QVERIFY(scale.overdrawn());
        scale.setStillFor({});
        QCOMPARE(scale.value(), viewport::RenderScale::least);
    }

    void keysDoNotStickWhenTheFocusMovesToAPanel() {
        WindowFixture fixture;
        fixture.viewport().setFocus();
        QTest::keyPress(&fixture.viewport(), Qt::Key_Shift, Qt::NoModifier);
        QTest::keyPress(&fixture.viewport(), Qt::Key_W, Qt::ShiftModifier);
        QVERIFY(fixture.runTicks(2));
        QCOMPARE(fixture.state().player.controls.forward, 1);
        QCOMPARE(fixture.state().player.controls.gait, physics::Gait::Walk);
        fixture.trigger("panel.console");
        QVERIFY(fixture.runTicks(2));
        QVERIFY(fixture.state().player.controls == client::Controls());
    }

    void aRightDragTurnsThePlayerAndALeftDragOnlyTheView() {
        WindowFixture fixture;
        const auto drag = [&fixture](Qt::MouseButton button) {
            QTest::mousePress(&fixture.viewport(), button, {}, {200, 200});
            QTest::mouseMove(&fixture.viewport(), {300, 200});
            QTest::mouseRelease(&fixture.viewport(), button, {}, {300, 200});
            fixture.runTicks(2);
            fixture.picture();
        };
        const float start = fixture.state().position().frame.heading();
        const auto turned = [start](const Position& at) { return std::remainder(at.frame.heading() - start, 360.0F); };
        drag(Qt::RightButton);
        PS_VERIFY_NEAR(turned(fixture.state().position()), 20, 0.1);
        drag(Qt::LeftButton);
        PS_VERIFY_NEAR(turned(fixture.state().position()), 20, 0.1);
        PS_VERIFY_NEAR(turned(fixture.bench().view().sight()->eye.position), 40, 0.1);
    }

    void theThirdPersonCameraStaysInACellHoweverFarItIsZoomed() {
        WindowFixture fixture;
        QWheelEvent wheel({}, {}, {}, {0, -120 * 30}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&fixture.viewport(), &wheel);
        fixture.picture();
        const Position eye = fixture.bench().view().sight()->eye.position;
        QVERIFY(fixture.state().world.cell(eye.cell)->contains(eye.frame.origin));
        QVERIFY(glm::distance(eye.frame.origin, fixture.state().position().frame.origin) > 1);
    }

    void physicsOverlaysShow_data() {
        QTest::addColumn<QString>("action");
        for (const char* const action : {"overlay.collision", "overlay.body", "overlay.contact", "overlay.path"}) {
            QTest::newRow(action) << action;
        }
    }
    void physicsOverlaysShow() {
        QFETCH(QString, action);
        WindowFixture fixture;
        fixture.session().post(client::command::Steer{{.forward = 1}});
        QVERIFY(fixture.runTicks(15));
        const QImage plain = fixture.picture();
        QCOMPARE(differenceBetween(fixture.picture(), plain), 0);
        fixture.trigger(action);
        QVERIFY(differenceBetween(fixture.picture(), plain) > 0.0001);
    }

    void squeezedToOnePixelItDoesNotCrash() {
        WindowFixture fixture;
        fixture.viewport().setFixedHeight(1);
        QCOMPARE(fixture.picture().height(), qRound(fixture.viewport().devicePixelRatio()));
        fixture.viewport().setFixedSize(1, 1);
        QVERIFY(!fixture.picture().isNull());
    }

    void thePictureSurvivesFloatingPanelsAndANewContext() {
        WindowFixture fixture;
        viewport::Viewport& viewport = fixture.viewport();
        viewport.setFixedSize(480, 320);
        const QImage before = fixture.picture();
        fixture.window().findChild<QDockWidget*>("landblocks")->setFloating(true);
        QCoreApplication::processEvents();
        QCOMPARE(differenceBetween(fixture.picture(), before), 0);

        QWidget* home = viewport.parentWidget();
        const QSignalSpy lost(viewport.context(), &QObject::destroyed);
        QWidget elsewhere;
        viewport.setParent(&elsewhere);
        elsewhere.show();
        const bool exposed = QTest::qWaitForWindowExposed(&elsewhere);
        const QImage after = fixture.picture();
        viewport.setParent(home);
        QVERIFY(exposed);
        QCOMPARE(lost.size(), 1);
        QCOMPARE(differenceBetween(after, before), 0);
    }

    void itIdlesWhenPausedAndStill() {
        WindowFixture fixture;
        fixture.session().pause();
        QSignalSpy frames(&fixture.bench().view(), &workbench::ViewState::frameDrawn);
        while (!fixture.viewport().idle()) {
            QVERIFY(frames.wait(60'000));
            QVERIFY(frames.size() < 50);
        }
        fixture.bench().view().setTimeOfDay(0.1F);
        QVERIFY(!fixture.viewport().idle());
    }

    void framesGoOnWhateverHappensWhileOneIsPlanned() {
        /// Acts as soon as the viewport is back in the event loop with a scene handed to the planner.
        struct Meddler : viewport::ViewportLayer {
            void addToScene(render::Scene& /*scene*/, const viewport::FrameContext& /*frame*/) override {
                if (act) {
                    QMetaObject::invokeMethod(this, std::exchange(act, nullptr), Qt::QueuedConnection);
                }
            }

            std::function<void()> act;
        };
        WindowFixture fixture;
        auto& meddler = fixture.viewport().addLayer<Meddler>();
        const std::vector<std::function<void()>> acts{
            [&] { fixture.window().resize(fixture.window().size() - QSize(30, 20)); },
            [&] { fixture.viewport().repaint(); },
            [&] { QVERIFY(!fixture.viewport().takePicture().isNull()); },
            [&] { fixture.session().stepBack(); },
            [&] {
                fixture.window().hide();
                fixture.window().show();
            },
            [&] { QVERIFY(fixture.bench().startLocalServer({})); }};
        QSignalSpy frames(&fixture.bench().view(), &workbench::ViewState::frameDrawn);
        for (const std::function<void()>& act : acts) {
            bool acted = false;
            meddler.act = [&] {
                act();
                acted = true;
            };
            for (int after = 0; after < 2; after += acted ? 1 : 0) {
                fixture.bench().view().requestFrame();
                QVERIFY(frames.wait(60'000));
            }
        }
        QVERIFY(fixture.session().runUntil([&] { return fixture.state().playing(); }));
        fixture.viewport().finishUploads();
        while (fixture.bench().view().lastFrame().renderer.cells == 0) {
            fixture.bench().view().requestFrame();
            QVERIFY(frames.wait(60'000));
        }
    }

    void aHiddenWindowDoesNotHoldTheGate() {
        WindowFixture fixture;
        fixture.window().hide();
        fixture.bench().runCommand("teleport 0xA9B40022");
        QVERIFY(fixture.session().runUntil([&] { return fixture.state().position().cell == CellId(0xA9B40022); }));
        QVERIFY(fixture.viewport().idle());
    }
};

PS_TEST_SUITE(ViewportTest)

} // namespace ps::test

#include "ViewportTest.moc"
