#pragma once

#include "views/panels/Extensions.h"

#include <QWidget>

namespace ps::panels::hud {

/// The features' widgets for one place over the viewport, which it keeps to as either changes size.
class HudStack : public QWidget {
public:
    HudStack(HudPlace place, std::vector<HudWidget> widgets, QWidget& viewport);

    /// In the viewport's pixels.
    void setVitalsBottom(int bottom);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void keepPlace();

    HudPlace m_place;
    int m_vitalsBottom = 0;
};

} // namespace ps::panels::hud
