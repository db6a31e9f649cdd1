#include "views/panels/performance/Plot.h"

#include <QMouseEvent>
#include <QPainter>

#include <numeric>

namespace ps::panels {
namespace {

constexpr int plotColumnWidth = 2;
constexpr int plotGap = 4;

float heightOfStack(const Plot::Column& column) {
    return std::accumulate(column.begin(), column.end(), 0.0F);
}

} // namespace

Plot::Plot(QString title, std::vector<Series> series, float leastTop, Format format)
    : m_title(std::move(title)), m_series(std::move(series)), m_leastTop(leastTop), m_format(std::move(format)) {
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setMouseTracking(true);
    setAccessibleName(m_title);
}

void Plot::add(const Column& column) {
    if (m_columns.size() == framesKept) {
        m_columns.pop_front();
    }
    m_columns.push_back(column);
}

int Plot::legendColumns(int width) const {
    return std::max(1, width / (19 * fontMetrics().averageCharWidth()));
}

/// Of the title and the legend, which a single series does without.
int Plot::textHeight(int width) const {
    const int entries = m_series.size() > 1 ? static_cast<int>(m_series.size()) : 0;
    const int across = legendColumns(width);
    return (1 + (entries + across - 1) / across) * fontMetrics().height() + plotGap;
}

int Plot::heightForWidth(int width) const {
    return textHeight(width) + 2 * fontMetrics().height();
}

void Plot::paintEvent(QPaintEvent* /*event*/) {
    const QRect area = rect().adjusted(0, textHeight(width()), 0, 0);
    const std::size_t count = std::min(m_columns.size(), static_cast<std::size_t>(width() / plotColumnWidth));
    if (count == 0) {
        return;
    }
    float peak = 0;
    for (std::size_t i = m_columns.size() - count; i < m_columns.size(); ++i) {
        peak = std::max(peak, heightOfStack(m_columns[i]));
    }
    float top = m_leastTop;
    while (top < peak) {
        top *= 2;
    }
    const int pointedAge = m_pointerX ? (width() - 1 - *m_pointerX) / plotColumnWidth : 0;
    const int age = std::clamp(pointedAge, 0, static_cast<int>(count) - 1);
    const Column& read = m_columns[m_columns.size() - 1 - age];

    QPainter painter(this);
    painter.fillRect(area, palette().base());
    paintColumns(painter, area, count, top);
    if (m_pointerX) {
        painter.fillRect(width() - 1 - age * plotColumnWidth, area.top(), 1, area.height(), palette().text());
    }
    const QRect heading(0, 0, width(), fontMetrics().height());
    painter.drawText(heading, Qt::AlignLeft, m_title + "  " + m_format(heightOfStack(read)));
    painter.setPen(workbench::colourOf(workbench::Tone::Muted));
    painter.drawText(heading, Qt::AlignRight, "peak " + m_format(peak));
    if (m_series.size() > 1) {
        paintLegend(painter, read);
    }
}

void Plot::paintLegend(QPainter& painter, const Column& column) const {
    const int line = fontMetrics().height();
    const int across = legendColumns(width());
    const int swatch = line / 2;
    for (int i = 0; i < std::ssize(m_series); ++i) {
        const QPoint corner(i % across * (width() / across), (1 + i / across) * line);
        painter.fillRect(corner.x(), corner.y() + (line - swatch) / 2, swatch, swatch,
                         workbench::colourOf(m_series[i].tone));
        painter.drawText(corner + QPoint(swatch + plotGap, fontMetrics().ascent()),
                         m_series[i].name + ' ' + m_format(column[i]));
    }
}

void Plot::paintColumns(QPainter& painter, const QRect& area, std::size_t count, float top) const {
    const float pixelsPerUnit = static_cast<float>(area.height()) / top;
    std::vector<float> below(count);
    for (std::size_t series = 0; series < m_series.size(); ++series) {
        const QColor colour = workbench::colourOf(m_series[series].tone);
        for (std::size_t age = 0; age < count; ++age) {
            const int from = qRound(below[age] * pixelsPerUnit);
            below[age] += m_columns[m_columns.size() - 1 - age][series];
            if (const int to = qRound(below[age] * pixelsPerUnit); to > from) {
                painter.fillRect(area.width() - static_cast<int>(age + 1) * plotColumnWidth, area.bottom() + 1 - to,
                                 plotColumnWidth, to - from, colour);
            }
        }
    }
}

void Plot::mouseMoveEvent(QMouseEvent* event) {
    m_pointerX = event->position().toPoint().x();
    update();
}

void Plot::leaveEvent(QEvent* /*event*/) {
    m_pointerX.reset();
    update();
}

} // namespace ps::panels
