#include "views/panels/findings/EvidenceLayer.h"

#include "core/base/QtText.h"
#include "core/world/LandblockBuilder.h"
#include "views/panels/findings/Audits.h"
#include "views/panels/findings/EvidenceDrawing.h"
#include "views/panels/visibility/PickLayer.h"
#include "views/viewport/Viewport.h"
#include "views/workbench/ViewState.h"
#include "views/workbench/Workbench.h"

namespace ps::panels {

using viewport::FrameContext;

EvidenceLayer::EvidenceLayer(workbench::Workbench& bench, const viewport::Viewport& viewport, const Audits& audits)
    : m_bench(bench), m_viewport(viewport) {
    connect(&audits, &Audits::shown, this,
            [this](const audit::Finding& finding) { m_bench.attempt([&] { show(finding); }); });
    connect(&audits, &Audits::resultChanged, this, &EvidenceLayer::dismiss);
    connect(&bench.selection(), &workbench::Selection::changed, this, &EvidenceLayer::dismiss);
    connect(&bench.view(), &workbench::ViewState::changed, this, [this] {
        if (m_bench.view().cameraMode() != workbench::CameraMode::Free) {
            setShown({});
        }
    });
}

/// The landblock is read here, since the eye must be known before the player is sent to load it.
void EvidenceLayer::show(const audit::Finding& finding) {
    const world::SnapshotPtr block = world::readStoredContent(*m_bench.data().ownAssets(), finding.landblock);
    audit::Evidence evidence = audit::evidenceOf(finding, *block);
    const float aspect = static_cast<float>(m_viewport.width()) / static_cast<float>(std::max(m_viewport.height(), 1));
    const audit::Viewpoint viewpoint = audit::viewpointOf(finding, evidence, *block, aspect);
    m_bench.lookFrom(viewpoint.eye);
    const bool insideExists = finding.eye.cell.isOutdoor() || block->cell(finding.eye.cell) != nullptr;
    setShown(Shown{std::move(evidence), viewpoint.cutHeight, insideExists ? finding.eye : viewpoint.eye,
                   finding.severity() == audit::Severity::Error ? workbench::Tone::Bad : workbench::Tone::Warning});
}

void EvidenceLayer::setShown(std::optional<Shown> shown) {
    m_shown = std::move(shown);
    if (auto* picker = m_viewport.findLayer<PickLayer>()) {
        picker->setSelectionShown(!m_shown);
    }
    m_bench.view().requestFrame();
}

/// The camera is not left in the rock, where little is drawn.
void EvidenceLayer::dismiss() {
    if (looksFromAbove(m_bench.view().lastFrame().camera.eye)) {
        m_bench.view().lookFrom(m_shown->inside);
    }
    setShown({});
}

bool EvidenceLayer::isOnShow(const FrameContext& frame) const {
    return m_shown && !frame.covered && frame.world.isFull(m_shown->evidence.landblock);
}

bool EvidenceLayer::looksFromAbove(const Position& camera) const {
    return m_shown && m_shown->cutHeight && !m_bench.view().frozenEye() && camera.cell &&
           camera.landblock().distanceTo(m_shown->evidence.landblock) <= 1 &&
           camera.frame.origin.z > *m_shown->cutHeight;
}

void EvidenceLayer::addToScene(render::Scene& scene, const FrameContext& frame) {
    if (!isOnShow(frame)) {
        return;
    }
    if (looksFromAbove(frame.camera.eye)) {
        cutAwayAt(scene, *m_shown->cutHeight);
    }
    addEvidence(scene, m_shown->evidence);
}

void EvidenceLayer::paintSigns(QPainter& painter, const FrameContext& frame, viewport::SignColumn& column) {
    constexpr int keyHintHeight = 44;
    if (!isOnShow(frame)) {
        return;
    }
    const audit::Evidence& evidence = m_shown->evidence;
    const QString hint = looksFromAbove(frame.camera.eye) ? " Seen from above; click to go in." : "";
    const QRect sign =
        m_caption.paint(painter, column, qstr(evidence.title), qstr(evidence.caption) + hint, m_shown->tone);
    paintEvidenceLabels(painter, evidence, frame.projection,
                        QRect({}, frame.size).adjusted(6, sign.bottom() + 6, -6, -keyHintHeight));
}

bool EvidenceLayer::click(const viewport::Click& click, const FrameContext& frame) {
    if (click.button != Qt::LeftButton || !isOnShow(frame)) {
        return false;
    }
    if (looksFromAbove(frame.camera.eye)) {
        m_shown->cutHeight.reset();
        m_bench.view().lookFrom(m_shown->inside);
        return true;
    }
    m_bench.selection().select({}); // so that the click selects what it meets, and never clears it
    setShown({});
    return false;
}

} // namespace ps::panels
