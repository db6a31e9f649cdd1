#pragma once

#include <QStringList>

#include <array>
#include <functional>
#include <vector>

namespace ps::workbench {

class Panel;

/// A set of panels for one job.
enum class Layout { Play, Teleport, Visibility, Network, Assets };
inline constexpr std::array allLayouts{Layout::Play, Layout::Teleport, Layout::Visibility, Layout::Network,
                                       Layout::Assets};

enum class Side { Left, Right, Bottom };

/// Where a panel sits in one layout, until the user moves it.
struct Seat {
    Layout layout = Layout::Play;
    Side side = Side::Right;
    int slot = 0;     ///< Top to bottom, or left to right. Panels that share a slot are tabs.
    int tab = 50;     ///< The lowest comes first and is in front.
    bool open = true; ///< False for a panel that appears only once it has something to show.
};

struct PanelSpec {
    QString id; ///< Stable: "landblocks". Its action is "panel.landblocks".
    QString title;
    std::function<Panel*()> make; ///< Called when its dock is first opened. The window takes ownership.
    Panel* panel = nullptr;       ///< In place of `make`, for one that must listen while it is closed.
    std::vector<Seat> seats;      ///< In other layouts it starts closed, and opens at the side of its first seat.
    QStringList keys;             ///< To open and focus it.
};

/// For PanelSpec::make. The arguments are kept by reference.
template <class Made, class... Arguments>
std::function<Panel*()> makerOf(Arguments&... arguments) {
    return [&arguments...] { return new Made(arguments...); };
}

} // namespace ps::workbench
