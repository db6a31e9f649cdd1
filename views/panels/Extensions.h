#pragma once

#include "views/workbench/PanelSpec.h"

#include <functional>

class QWidget;

namespace ps::workbench {
class Workbench;
}

namespace ps::viewport {
class Viewport;
}

namespace ps::panels {

/// A run of the main toolbar, between two separators.
struct ToolGroup {
    int order = 50;            ///< The layouts are at 0, the cameras at 10.
    QStringList actions;       ///< Their ids.
    QWidget* widget = nullptr; ///< Follows the actions. The window takes ownership.
};

/// Files or folders that a feature opens when they are dropped on the window.
struct DroppedKind {
    std::function<bool(const QString& path)> accepts;
    std::function<void(const QStringList& paths)> open;
};

enum class HudPlace { UnderVitals, Middle, Bottom, BottomRight };

/// A widget that lies over the picture while the whole heads-up display is shown. It may hide itself.
struct HudWidget {
    HudPlace place = HudPlace::Bottom;
    int order = 50;            ///< From the top of those in its place.
    QWidget* widget = nullptr; ///< The display takes ownership.
};

/// What a feature can add to the window. Its actions go in `bench.actions()`, and its layers in
/// `viewport.addLayer()`. Make any other object a child of its panel or of the viewport, which is also the parent for
/// dialogs.
struct Extensions {
    workbench::Workbench& bench;
    viewport::Viewport& viewport;

    std::vector<workbench::PanelSpec> panels;
    std::vector<ToolGroup> tools;
    std::vector<QWidget*> viewportBars;  ///< Rows under the viewport, which show and hide themselves.
    std::vector<QWidget*> statusWidgets; ///< At the right of the status bar.
    std::vector<DroppedKind> droppedKinds;
    std::vector<HudWidget> hudWidgets;
};

/// Installs every feature. Features.cpp has the list.
void addFeatures(Extensions& extensions);

} // namespace ps::panels
