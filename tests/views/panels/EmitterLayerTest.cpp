#include "views/panels/emitters/EmitterLayer.h"

#include "tests/support/DemoData.h"
#include "tests/support/TestSuite.h"
#include "tests/views/WindowFixture.h"
#include "views/panels/inspector/InspectorPanel.h"

namespace ps::test {

class EmitterLayerTest : public QObject {
    Q_OBJECT

    static const panels::ShownEmitters& emittersOf(WindowFixture& fixture) {
        return fixture.viewport().findLayer<panels::EmitterLayer>()->shown();
    }

    /// Where the nearest emitter that is well within the picture appears.
    static std::optional<QPoint> markOfNearest(WindowFixture& fixture, const Position& eye) {
        const render::Projection projection({eye}, fixture.viewport().size());
        const QRectF inside = QRectF(fixture.viewport().rect()).adjusted(40, 40, -40, -40);
        std::optional<QPoint> mark;
        float nearest = 30;
        for (const effects::ParticleGroup& group : emittersOf(fixture).all()) {
            const auto point = projection.toScreen(group.position.landblock(), group.position.frame.origin);
            const float distance = glm::distance(group.position.originIn(eye.landblock()), eye.frame.origin);
            if (point && inside.contains(*point) && distance < nearest) {
                nearest = distance;
                mark = point->toPoint();
            }
        }
        return mark;
    }

    static QString factOf(const panels::InspectorPage& page, const QString& name) {
        const auto row =
            std::ranges::find(page.details, name, [](const auto& each) { return each.items.front().text; });
        return row != page.details.end() ? row->items.back().text : QString();
    }

private slots:
    void aClickOnItsMarkShowsAnEmitterInTheInspector() {
        WindowFixture fixture;
        Position eye = demoPlace("Great hall");
        eye.frame.origin.z += 1.6F;
        fixture.bench().lookFrom(eye);
        fixture.trigger("view.emitters");
        fixture.picture();
        const std::optional<QPoint> mark = markOfNearest(fixture, eye);
        QVERIFY(mark);

        QTest::mouseClick(&fixture.viewport(), Qt::LeftButton, {}, *mark);
        const auto* const selected = fixture.bench().selection().as<effects::EmitterId>();
        QVERIFY(selected != nullptr);
        fixture.picture();
        const effects::ParticleGroup* const group = emittersOf(fixture).find(*selected);
        QVERIFY(group != nullptr);
        const DataId record = group->emitter;

        const panels::InspectorPage& page = fixture.panel<panels::InspectorPanel>("inspector").page();
        QCOMPARE(page.title, "Emitter");
        QVERIFY(factOf(page, "Record").contains(QString::fromStdString(toString(record))));
        QVERIFY2(factOf(page, "Particles").contains("showing, of at most"), qPrintable(factOf(page, "Particles")));
    }
};

PS_TEST_SUITE(EmitterLayerTest)

} // namespace ps::test

#include "EmitterLayerTest.moc"
