#pragma once

#include "views/workbench/look/Theme.h"

#include <QString>

#include <functional>

class QAction;

namespace ps::workbench {

/// A message above the viewport that stays until it is dismissed, and blocks nothing meanwhile.
struct Announcement {
    QString text;
    Tone tone = Tone::Info;
    QString button; ///< Empty for none.
    std::function<void()> onButton;
    std::function<void()> onDismissed;
    const QAction* sameAs = nullptr; ///< Does what the button does, and so takes the announcement away too.
};

/// Long work, shown in the status bar.
struct Activity {
    QString text;
    float fraction = -1;          ///< Negative when it cannot be told.
    std::function<void()> cancel; ///< Empty if it cannot be cancelled.
};

} // namespace ps::workbench
