#pragma once

#include "views/workbench/look/Theme.h"

#include <QWidget>

#include <deque>
#include <functional>

namespace ps::panels {

/// Some quantities stacked in a column for each frame, the newest at the right. The legend gives the values of the
/// newest frame, or of the one under the pointer.
class Plot : public QWidget {
public:
    struct Series {
        QString name;
        workbench::Tone tone = workbench::Tone::Info;
    };

    static constexpr std::size_t mostSeries = 7;
    static constexpr std::size_t framesKept = 600;
    using Column = std::array<float, mostSeries>;
    using Format = std::function<QString(float)>;

    /// The top of the plot is `leastTop`, doubled until all that is on show fits.
    Plot(QString title, std::vector<Series> series, float leastTop, Format format);

    /// Does not repaint.
    void add(const Column& column);
    void clear() { m_columns.clear(); }
    const std::deque<Column>& columns() const { return m_columns; }

    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    int legendColumns(int width) const;
    int textHeight(int width) const;
    void paintLegend(QPainter& painter, const Column& column) const;
    void paintColumns(QPainter& painter, const QRect& area, std::size_t count, float top) const;

    QString m_title;
    std::vector<Series> m_series;
    float m_leastTop;
    Format m_format;
    std::deque<Column> m_columns;
    std::optional<int> m_pointerX;
};

} // namespace ps::panels
