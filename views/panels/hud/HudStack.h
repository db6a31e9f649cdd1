#pragma once

#include "views/panels/Extensions.h"

#include <QWidget>

namespace ps::panels::hud {

/// The features' widgets over the viewport: a column for each place, each kept clear of the others.
class HudStacks : public QObject {
public:
    /// `resized` is called when a column has grown or shrunk, and needs arranging again.
    HudStacks(std::vector<HudWidget> widgets, QWidget& viewport, std::function<void()> resized);

    void setVisible(bool visible);

    /// All are in the viewport's pixels.
    void arrange(const QRect& bounds, const QRect& vitals);

    /// Empty while the column is hidden or has nothing to show.
    QRect areaOf(HudPlace place) const;

    /// Cuts `area` short above those columns at the bottom that it would meet.
    QRect aboveBottom(QRect area) const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget& column(HudPlace place) const { return *m_columns.at(static_cast<std::size_t>(place)); }

    std::array<QWidget*, 4> m_columns{};
    std::function<void()> m_resized;
};

} // namespace ps::panels::hud
