#pragma once

#include "views/workbench/ViewState.h"

class QAction;
class QSlider;
class QToolBar;
class QWidget;

namespace ps::workbench {
class Workbench;
}

namespace ps::panels {

enum class SightOverlay { Frustum, Portals, Bounds, Labels, Sets, XRay, CutAway };

/// Freezing the culling eye and choosing overlays: the actions, and their bar under the viewport.
class SightTools : public QObject {
public:
    SightTools(workbench::Workbench& bench, QObject* parent);

    /// The caller takes ownership.
    QWidget* bar() const;

    bool shows(SightOverlay overlay) const;
    bool showsEveryCell() const { return shows(SightOverlay::XRay) || shows(SightOverlay::CutAway); }

    /// The height above which nothing is drawn, while the cut-away is on.
    std::optional<float> cutHeight() const;

    /// Whether the Visibility layout is on show.
    bool inspecting() const;

    /// Whether the mouse belongs to the game.
    bool playing() const;

private:
    void addEyeActions();
    void addOverlayActions();
    void fillBar();
    void showState();
    bool isChecked(const QString& actionId) const;

    void setFrozen(bool frozen);
    void thawIfUnloaded();
    void wholeViewToggled(SightOverlay overlay, bool on);
    void cutAboveEye();
    void flyToOverview();

    workbench::Workbench& m_bench;
    QToolBar* m_bar;
    QSlider* m_cut; ///< In decimetres.
    QAction* m_cutSeat = nullptr;
    QAction* m_freeze = nullptr;
    std::vector<QAction*> m_overlays; ///< By SightOverlay.
    workbench::CameraMode m_modeBeforeFreezing = workbench::CameraMode::Free;
    bool m_frozenForWholeView = false;
};

} // namespace ps::panels
