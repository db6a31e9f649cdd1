#pragma once

#include "core/base/Bytes.h"

#include <QAbstractScrollArea>

#include <functional>

namespace ps::panels {

/// Bytes as offset, hex and text, with as many to a line as fit.
class MessageBytes : public QAbstractScrollArea {
public:
    struct Run {
        std::size_t offset = 0;
        std::size_t size = 0;

        bool holds(std::size_t byte) const { return byte >= offset && byte - offset < size; }
        bool operator==(const Run&) const = default;
    };

    /// `clicked` is given the offset of a byte.
    explicit MessageBytes(std::function<void(std::size_t)> clicked);

    void setBytes(Bytes bytes);

    /// Also scrolls to it.
    void highlight(const Run& run);
    const Run& highlighted() const { return m_highlighted; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    int bytesPerLine() const;
    int linesInView() const;
    QRectF hexBox(std::size_t byte) const;
    QRectF textBox(std::size_t byte) const;
    QRectF box(std::size_t byte, double column, double width) const;
    Run runInView() const;
    void fitScrollBar();

    std::function<void(std::size_t)> m_clicked;
    Bytes m_bytes;
    Run m_highlighted;
    QSizeF m_letter;
};

} // namespace ps::panels
