#pragma once

#include <QScreen>
#include <QWidget>

namespace ps::workbench {

/// Whether its screen lacks the height for one panel above another, as 1366x768 does at 150%.
inline bool onShortScreen(const QWidget& widget) {
    return widget.screen()->availableSize().height() < 44 * widget.fontMetrics().height();
}

} // namespace ps::workbench
