#include "views/panels/visibility/SightTools.h"

#include "core/client/ClientState.h"
#include "core/visibility/Framing.h"
#include "views/workbench/PlayLayout.h"
#include "views/workbench/Workbench.h"

#include <QAction>
#include <QSlider>
#include <QToolBar>
#include <QToolButton>

namespace ps::panels {

using workbench::CameraMode;
using workbench::ViewState;
using workbench::Workbench;

namespace {

constexpr float cutStepsPerMetre = 10;
constexpr workbench::IconShape snowflakeIcon{"M 12 3 L 12 21 M 4.2 7.5 L 19.8 16.5 M 4.2 16.5 L 19.8 7.5 "
                                             "M 9.5 4 L 12 6.5 14.5 4 M 9.5 20 L 12 17.5 14.5 20"};

/// Of the cells of the eye's landblock, and the eye.
Box interiorBoundsAround(const visibility::Sight& sight) {
    Box bounds;
    bounds.extend(sight.eye.position.frame.origin);
    if (const world::LandblockSnapshot* block = sight.world.landblock(sight.eye.position.landblock())) {
        for (const world::EnvCell& cell : block->cells) {
            bounds.extend(cell.bounds);
        }
    }
    return bounds;
}

/// The eye with the selected cell, or else with the cells that it draws and its holes; or every cell.
std::vector<Vec3> overviewSubject(const visibility::Sight& sight, const CellId* selected, bool everyCell) {
    const Position& eye = sight.eye.position;
    std::vector<Vec3> points;
    visibility::addCorners(points, Box{eye.frame.origin, eye.frame.origin}.grownBy(4));
    const world::LandblockSnapshot* block = sight.world.landblock(eye.landblock());
    if (!block) {
        return points;
    }
    const bool chosen = selected && *selected != eye.cell && block->cell(*selected);
    for (const world::EnvCell& cell : block->cells) {
        const bool seen = sight.isDrawn(cell.id) || std::ranges::binary_search(sight.unlisted, cell.id);
        if (everyCell || (chosen ? cell.id == *selected || cell.id == eye.cell : seen)) {
            visibility::addCorners(points, cell.bounds);
        }
    }
    return points;
}

/// From the side that lays the subject across the picture, and so shows it largest.
Frame overviewOf(std::span<const Vec3> subject, visibility::Eye eye) {
    constexpr visibility::ScreenRect clearOfSigns{{-0.8F, -0.7F}, {0.9F, 0.55F}};
    std::optional<Frame> lowest;
    for (const float heading : {20.0F, 290.0F}) {
        eye.position.frame.orientation = facing(heading, -58);
        const Frame frame{visibility::originFraming(eye, subject, clearOfSigns), eye.position.frame.orientation};
        lowest = !lowest || frame.origin.z < lowest->origin.z - 2 ? frame : lowest;
    }
    return *lowest;
}

} // namespace

SightTools::SightTools(Workbench& bench, QObject* parent)
    : QObject(parent), m_bench(bench), m_bar(new QToolBar), m_cut(new QSlider(Qt::Horizontal)) {
    addEyeActions();
    addOverlayActions();
    fillBar();
    connect(&bench.view(), &ViewState::changed, this, &SightTools::showState);
    connect(&bench.actions(), &workbench::ActionRegistry::used, this, &SightTools::showState);
    connect(&bench, &Workbench::sessionChanged, this, &SightTools::showState);
    connect(&bench, &Workbench::layoutRequested, this, &SightTools::showState, Qt::QueuedConnection);
    connect(&bench, &Workbench::stateChanged, this, &SightTools::thawIfUnloaded);
}

void SightTools::addEyeActions() {
    workbench::ActionRegistry& actions = m_bench.actions();
    m_freeze = actions.add({.id = "sight.freeze",
                            .text = "Freeze the Culling Eye",
                            .menu = "View",
                            .group = 20,
                            .icon = snowflakeIcon,
                            .keys = {"Ctrl+Shift+F"},
                            .help = "Keep drawing what is seen from here, and fly round it."},
                           [this] { setFrozen(!m_bench.view().frozenEye()); });
    m_freeze->setCheckable(true);
    m_freeze->setIconText("Freeze");
    actions
        .add({.id = "sight.overview",
              .text = "Fly Out to an Overview",
              .menu = "View",
              .group = 20,
              .help = "Freeze the eye, and look down on what it sees."},
             [this] { flyToOverview(); })
        ->setIconText("Overview");
}

void SightTools::addOverlayActions() {
    struct Choice {
        const char* id;
        const char* text;
        const char* brief;
        const char* help;
    };
    constexpr std::array choices{
        Choice{"frustum", "Frozen Frustum", "Frustum", "The frozen eye's view, and what each portal leaves of it."},
        Choice{"portals", "Portals by Verdict", "Portals", "Each portal that the walk tried."},
        Choice{"bounds", "Cell Bounds", "Bounds", "A box round each cell that is listed, reachable or drawn."},
        Choice{"labels", "Cell Ids", "Ids", "The numbers of the nearest cells."},
        Choice{"sets", "Tint Cells by Set", "Sets", "Drawn, only listed, or a hole."},
        Choice{"xray", "X-Ray", "X-ray", "The whole dungeon, see-through."},
        Choice{"cutaway", "Cut-Away", "Cut-away", "The whole dungeon, with everything above a height taken off."}};
    for (const Choice& choice : choices) {
        const auto overlay = static_cast<SightOverlay>(m_overlays.size());
        QAction* action = m_bench.actions().addToggle(
            {.id = QString("sight.") + choice.id,
             .text = choice.text,
             .menu = "View/Visibility Overlays",
             .group = overlay < SightOverlay::XRay ? 21 : 22,
             .keys = overlay == SightOverlay::XRay ? QStringList{"Ctrl+Shift+X"} : QStringList(),
             .help = choice.help},
            overlay == SightOverlay::Frustum);
        action->setIconText(choice.brief);
        if (overlay >= SightOverlay::XRay) {
            connect(action, &QAction::triggered, this, [this, overlay](bool on) { wholeViewToggled(overlay, on); });
        }
        m_overlays.push_back(action);
    }
}

void SightTools::fillBar() {
    m_bar->setObjectName("sightTools");
    m_bar->setIconSize({16, 16});
    m_bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_bar->addAction(m_freeze);
    m_bar->addAction(m_bench.actions().find("sight.overview"));
    m_bar->addSeparator();
    std::ranges::for_each(m_overlays, [this](QAction* action) { m_bar->addAction(action); });
    m_cut->setToolTip("Height of the cut");
    m_cut->setFocusPolicy(Qt::TabFocus);
    m_cut->setMinimumWidth(60);
    m_cut->setPageStep(30);
    m_cutSeat = m_bar->addWidget(m_cut);
    connect(m_cut, &QSlider::valueChanged, &m_bench.view(), &ViewState::requestFrame);
    m_bar->hide();
}

QWidget* SightTools::bar() const {
    return m_bar;
}

bool SightTools::shows(SightOverlay overlay) const {
    return m_overlays[static_cast<std::size_t>(overlay)]->isChecked();
}

std::optional<float> SightTools::cutHeight() const {
    const float height = static_cast<float>(m_cut->value()) / cutStepsPerMetre;
    return shows(SightOverlay::CutAway) ? std::optional(height) : std::nullopt;
}

bool SightTools::isChecked(const QString& actionId) const {
    const QAction* action = m_bench.actions().find(actionId);
    return action && action->isChecked();
}

bool SightTools::inspecting() const {
    return isChecked("layout.visibility");
}

bool SightTools::playing() const {
    return workbench::viewedAsPlayer(m_bench);
}

void SightTools::showState() {
    const bool frozen = m_bench.view().frozenEye().has_value();
    if (!frozen && std::exchange(m_frozenForWholeView, false)) {
        m_overlays[static_cast<std::size_t>(SightOverlay::XRay)]->setChecked(false);
        m_overlays[static_cast<std::size_t>(SightOverlay::CutAway)]->setChecked(false);
    }
    m_freeze->setChecked(frozen);
    m_cutSeat->setVisible(shows(SightOverlay::CutAway));
    const bool overlaid = std::any_of(m_overlays.begin() + 1, m_overlays.end(), std::mem_fn(&QAction::isChecked));
    if (m_bar->parentWidget()) {
        m_bar->setVisible((inspecting() || frozen || overlaid) && !isChecked("window.viewport-only"));
    }
}

/// Thawing takes the camera back, since it has most likely been flown out into the rock.
void SightTools::setFrozen(bool frozen) {
    ViewState& view = m_bench.view();
    if (frozen && !view.frozenEye() && view.sight() && view.sight()->eye.position.cell) {
        m_modeBeforeFreezing = view.cameraMode();
        view.setFrozenEye(view.sight()->eye);
        view.setCameraMode(CameraMode::Free);
    } else if (!frozen && view.frozenEye()) {
        const Position eye = view.frozenEye()->position;
        view.setFrozenEye({});
        view.lookFrom(eye);
        view.setCameraMode(m_modeBeforeFreezing);
    }
}

void SightTools::thawIfUnloaded() {
    const std::optional<visibility::Eye>& eye = m_bench.view().frozenEye();
    const client::ClientState* state = m_bench.state();
    if (eye && state && state->playing() && !state->world.landblock(eye->position.landblock())) {
        m_bench.view().setFrozenEye({});
    }
}

/// A whole dungeon is best seen from outside, so the camera goes out with these views and comes back after them.
void SightTools::wholeViewToggled(SightOverlay overlay, bool on) {
    if (on) {
        const SightOverlay other = overlay == SightOverlay::XRay ? SightOverlay::CutAway : SightOverlay::XRay;
        m_overlays[static_cast<std::size_t>(other)]->setChecked(false);
        cutAboveEye();
        if (!m_bench.view().frozenEye()) {
            flyToOverview();
            m_frozenForWholeView = m_bench.view().frozenEye().has_value();
        }
    } else if (m_frozenForWholeView) {
        setFrozen(false);
    }
}

void SightTools::cutAboveEye() {
    if (const visibility::Sight* sight = m_bench.view().sight()) {
        const Box bounds = interiorBoundsAround(*sight);
        const auto steps = [](float height) { return qRound(std::clamp(height, -1e5F, 1e5F) * cutStepsPerMetre); };
        m_cut->setRange(steps(bounds.min.z), steps(bounds.max.z + 1));
        m_cut->setValue(steps(sight->eye.position.frame.origin.z + 0.5F));
    }
}

void SightTools::flyToOverview() {
    setFrozen(true);
    const visibility::Sight* sight = m_bench.view().sight();
    if (!sight || !m_bench.view().frozenEye()) {
        return;
    }
    const std::vector<Vec3> subject = overviewSubject(*sight, m_bench.selection().as<CellId>(), showsEveryCell());
    m_bench.view().lookFrom({sight->eye.position.cell, overviewOf(subject, sight->eye)});
}

} // namespace ps::panels
