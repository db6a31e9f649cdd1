#include "views/panels/play/TargetLayer.h"

#include "core/client/play/combat/Combat.h"
#include "core/session/Session.h"
#include "views/panels/play/ObjectActions.h"
#include "views/panels/play/ObjectSight.h"
#include "views/workbench/Workbench.h"

#include <QScopedValueRollback>
#include <QWidget>

namespace ps::panels {

TargetLayer::TargetLayer(workbench::Workbench& bench, QWidget& viewport) : m_bench(bench), m_viewport(viewport) {
    connect(&bench.selection(), &workbench::Selection::changed, this, &TargetLayer::tellClient);
    connect(&bench, &workbench::Workbench::stateChanged, this, &TargetLayer::followClient);
    connect(&bench, &workbench::Workbench::sessionEnding, this, [this] { m_knownTarget = {}; });
}

/// Looking at a cell or a record leaves the target alone, and so does looking at anything while paused.
void TargetLayer::tellClient() {
    const auto* selected = m_bench.selection().as<ObjectId>();
    if (selected && !m_following && takesOrders(m_bench) && !m_bench.session()->paused()) {
        m_bench.session()->post(client::command::Select{{*selected}});
    }
}

void TargetLayer::followClient() {
    workbench::Selection& selection = m_bench.selection();
    const ObjectId target = m_bench.state()->slice<client::Combat>().target;
    const ObjectId before = std::exchange(m_knownTarget, target);
    const bool inStep = workbench::isNothing(selection.current()) || selection.current() == workbench::Target(before);
    if (target != before && inStep) {
        const QScopedValueRollback guard(m_following, true);
        selection.select(target ? workbench::Target(target) : workbench::Target());
    }
}

void TargetLayer::addToScene(render::Scene& scene, const viewport::FrameContext& frame) {
    const client::Object* object = chosenObject(m_bench);
    if (!object || !object->inWorld() || object->has(net::object_flag::door) || !isInDrawnCell(*object, frame)) {
        return;
    }
    const Position feet = client::drawnPosition(*object, frame.tickFraction);
    const Box& bounds = object->model->bounds;
    const float width = bounds.empty() ? 0 : std::max(bounds.size().x, bounds.size().y) * object->scale();
    const bool foe = isOffered(client::verbNamed("attack"), *m_bench.state(), *object);
    const render::Pen pen{.block = feet.landblock(),
                          .colour = viewport::penColour(foe ? workbench::Tone::Bad : workbench::Tone::Link, 0.9F),
                          .width = 2.5F};
    scene.overlay.circle(pen, feet.frame.origin + Vec3(0, 0, 0.05F), std::clamp(width / 2 + 0.15F, 0.35F, 4.0F));
}

bool TargetLayer::click(const viewport::Click& click, const viewport::FrameContext& frame) {
    const client::ClientState& state = *m_bench.state();
    const client::Object* object = frame.covered ? nullptr : objectUnder(state, frame, click.point);
    if (!object) {
        return false;
    }
    m_bench.selection().select(object->id());
    if (click.button == Qt::RightButton) {
        popUpVerbs(m_bench, *object, m_viewport, m_viewport.mapToGlobal(click.point.toPoint()));
    } else if (click.twice) {
        doVerb(m_bench, usualVerb(state, *object), object->id());
    }
    return true;
}

} // namespace ps::panels
