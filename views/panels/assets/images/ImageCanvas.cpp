#include "views/panels/assets/images/ImageCanvas.h"

#include "views/workbench/look/Theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace ps::panels {
namespace {

constexpr double leastImageZoom = 1.0 / 32;
constexpr double mostImageZoom = 128;

QBrush chequerBrush() {
    constexpr int side = 8;
    QImage tile(2 * side, 2 * side, QImage::Format_RGB32);
    tile.fill(QColor(110, 110, 110));
    QPainter painter(&tile);
    painter.fillRect(0, 0, side, side, QColor(150, 150, 150));
    painter.fillRect(side, side, side, side, QColor(150, 150, 150));
    painter.end();
    return {tile};
}

} // namespace

ImageCanvas::ImageCanvas() {
    setMouseTracking(true);
    setMinimumHeight(48);
    setCursor(Qt::CrossCursor);
}

void ImageCanvas::setImage(const QImage& image) {
    const bool sameSize = image.size() == m_image.size();
    m_image = image;
    m_problem.clear();
    if (!sameSize) {
        setZoom({});
    }
    update();
}

void ImageCanvas::setProblem(const QString& text) {
    setImage({});
    m_problem = text;
}

void ImageCanvas::setZoom(std::optional<double> zoom) {
    m_zoom = zoom;
    lookAt(zoom ? m_centre : QRectF(m_image.rect()).center());
    emit zoomChanged();
}

double ImageCanvas::zoom() const {
    if (m_zoom || m_image.isNull()) {
        return m_zoom.value_or(1);
    }
    const QSizeF room = QSizeF(size()) * devicePixelRatio();
    const double fitted = std::min(room.width() / m_image.width(), room.height() / m_image.height());
    return std::clamp(fitted < 1 ? fitted : std::floor(fitted), leastImageZoom, mostImageZoom); // pixels stay even
}

QTransform ImageCanvas::placement() const {
    const double scale = zoom() / devicePixelRatio();
    const QPoint corner = (QRectF(rect()).center() - m_centre * scale).toPoint();
    return QTransform::fromTranslate(corner.x(), corner.y()).scale(scale, scale);
}

void ImageCanvas::lookAt(QPointF centre) {
    m_centre = {std::clamp<double>(centre.x(), 0, m_image.width()),
                std::clamp<double>(centre.y(), 0, m_image.height())};
    update();
}

void ImageCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setPen(workbench::colourOf(workbench::Tone::Bad));
    painter.drawText(rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap, m_problem);
    painter.fillRect(placement().mapRect(QRectF(m_image.rect())), chequerBrush());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, zoom() < 1);
    painter.setTransform(placement());
    const QRect inView = placement().inverted().mapRect(QRectF(rect())).toAlignedRect() & m_image.rect();
    painter.drawImage(inView, m_image, inView);
}

void ImageCanvas::resizeEvent(QResizeEvent* /*event*/) {
    emit zoomChanged();
}

void ImageCanvas::wheelEvent(QWheelEvent* event) {
    const QPointF fixed = placement().inverted().map(event->position());
    const double before = zoom();
    setZoom(std::clamp(before * std::exp2(event->angleDelta().y() / 240.0), leastImageZoom, mostImageZoom));
    lookAt(fixed + (m_centre - fixed) * before / zoom());
}

void ImageCanvas::mousePressEvent(QMouseEvent* event) {
    m_grabbed = placement().inverted().map(event->position());
}

void ImageCanvas::mouseMoveEvent(QMouseEvent* event) {
    const QPointF point = placement().inverted().map(event->position());
    if (event->buttons().testFlag(Qt::LeftButton)) {
        lookAt(m_centre + m_grabbed - point);
    } else {
        emit pointedAt({static_cast<int>(std::floor(point.x())), static_cast<int>(std::floor(point.y()))});
    }
}

void ImageCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    setZoom({});
    mousePressEvent(event);
}

void ImageCanvas::leaveEvent(QEvent* /*event*/) {
    emit pointedAt({-1, -1});
}

} // namespace ps::panels
