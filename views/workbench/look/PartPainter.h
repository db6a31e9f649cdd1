#pragma once

#include <QStyle>

class QStyleOptionHeader;
class QStyleOptionProgressBar;

namespace ps::workbench {

/// Draws one part of a widget for the ThemedStyle, in the option's rectangle and state and the present theme's shades.
class PartPainter {
public:
    PartPainter(QPainter& painter, const QStyleOption& option) : m_painter(painter), m_option(option) {}

    /// A tool bar, the status bar or a header, with a line along that edge.
    void bar(Qt::Edge lined) const;
    void divider() const;
    void floatingDockEdge() const;
    void dockTitle(const QRect& room, const QString& title) const;
    void headerSection(const QStyleOptionHeader& header, const QMargins& padding) const;
    void tab() const;
    void menu() const;

    void toolButton() const;
    void toolSeparator() const;
    void field() const;
    void checkBox() const;
    void branch() const;
    void slider(const QRect& handle) const;
    void scrollHandle(const QRect& handle, bool pointedAt) const;

    /// Without a text it is a thin strip.
    static QRect trackOf(const QStyleOptionProgressBar& bar);
    void progressTrack(const QStyleOptionProgressBar& bar) const;
    void progress(const QStyleOptionProgressBar& bar) const;

private:
    bool isAny(QStyle::State states) const;
    void rounded(const QRectF& area, qreal radius, const QColor& fill, const QColor& edge = {}) const;

    QPainter& m_painter;
    const QStyleOption& m_option;
};

} // namespace ps::workbench
