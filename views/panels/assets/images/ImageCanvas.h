#pragma once

#include <QWidget>

#include <optional>

namespace ps::panels {

/// An image on a chequer, with square pixels. The wheel zooms about the pointer, a drag pans, and a double click fits.
class ImageCanvas : public QWidget {
    Q_OBJECT

public:
    ImageCanvas();

    /// One of the same size keeps the zoom and the place.
    void setImage(const QImage& image);
    const QImage& image() const { return m_image; }

    /// In place of an image.
    void setProblem(const QString& text);
    const QString& problem() const { return m_problem; }

    /// In pixels of the screen to each of the image's. Nothing fits the image to the widget.
    void setZoom(std::optional<double> zoom);
    double zoom() const;

signals:
    void zoomChanged();

    /// The pixel is outside the image if the pointer is.
    void pointedAt(QPoint pixel);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    /// From the image's pixels to the widget's.
    QTransform placement() const;
    void lookAt(QPointF centre);

    QImage m_image;
    QString m_problem;
    std::optional<double> m_zoom;
    QPointF m_centre; ///< The point of the image that is in the middle.
    QPointF m_grabbed;
};

} // namespace ps::panels
