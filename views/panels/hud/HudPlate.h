#pragma once

#include <QWidget>

class QToolButton;

namespace ps::panels::hud {

/// The ground for controls that lie over the picture, which it gives the display's colours.
class HudPlate : public QWidget {
public:
    HudPlate();

    /// One that can be checked, and leaves the keyboard with the viewport.
    static QToolButton* button(const QString& text, const QString& tip);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace ps::panels::hud
