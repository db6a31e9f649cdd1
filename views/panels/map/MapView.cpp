#include "views/panels/map/MapView.h"

#include "core/audit/reports/FindingText.h"
#include "core/base/QtText.h"
#include "core/world/Places.h"
#include "views/panels/map/MapLayer.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/Item.h"
#include "views/workbench/widgets/LocationText.h"

#include <QApplication>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace ps::panels {
namespace {

constexpr double leastMapScale = 0.002;
constexpr double greatestMapScale = 60;

} // namespace

MapView::MapView(workbench::Workbench& bench) : m_bench(bench) {
    setMinimumSize(80, 60);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    m_changed.setSingleShot(true);
    m_changed.callOnTimeout(this, &MapView::prepareFloors);
}

void MapView::setContent(MapContent content) {
    m_content = std::move(content);
    setFocusPolicy(m_content.forPlayer ? Qt::NoFocus : Qt::StrongFocus); // a player's keys stay with the viewport
    updateSoon();
}

void MapView::updateSoon() {
    if (m_content.level()) {
        m_changed.start(0);
    } else {
        m_floors.forget();
        update();
    }
}

void MapView::prepareFloors() {
    const auto show = [this] {
        // Any other change is shown even if it must be painted in place, or a busy map would never be.
        if (!m_content.plan || !m_floors.awaitsFirstOf(*m_content.plan)) {
            update();
        }
    };
    if (m_content.level() && isVisible()) {
        m_floors.prepare({m_content, m_frame, size()}, devicePixelRatio(),
                         [this, show] { m_bench.refreshes().add(*this, show); });
    }
}

void MapView::fit(const QRectF& area) {
    if (area.isEmpty() || !std::isfinite(area.width() * area.height())) {
        return;
    }
    m_fitted = area;
    const double scale = 0.92 * std::min(width() / area.width(), height() / area.height());
    m_frame = {area.center(), std::clamp(scale, leastMapScale, greatestMapScale)};
    updateSoon();
}

void MapView::bringIntoView(const QPointF& point) {
    if (!QRectF(rect()).adjusted(4, 4, -4, -4).contains(pixelOf(point))) {
        centreOn(point);
    }
}

void MapView::centreOn(const QPointF& point) {
    m_frame.centre = point;
    m_fitted.reset();
    updateSoon();
}

QImage MapView::picture(int longerSide) const {
    const double factor = static_cast<double>(longerSide) / std::max(width(), height());
    QImage image(size() * factor, QImage::Format_RGB32);
    QPainter painter(&image);
    painter.setFont(font());
    paintMap(painter, image.size(), {m_frame.centre, m_frame.scale * factor}, m_content);
    return image;
}

std::optional<Location> MapView::locationAt(const QPointF& pixel) const {
    if (m_content.forPlayer) {
        return std::nullopt;
    }
    const QPointF point = m_frame.toPixels(size()).inverted().map(pixel);
    const auto within = [&point](LandblockId block) {
        const QPointF local = point - mapPointOf(block, Vec2(0));
        return Vec3(local.x(), local.y(), 0);
    };
    if (const visibility::PlanLevel* level = m_content.level()) {
        const visibility::PlanCell* cell = level->cellAt(within(m_content.plan->landblock));
        return cell ? std::optional(Location{Location::Kind::InCell, {cell->id}}) : std::nullopt;
    }
    const QPointF blocks = point / landblockSide;
    if (std::min(blocks.x(), blocks.y()) < 0 || std::max(blocks.x(), blocks.y()) >= LandblockId::perSide) {
        return std::nullopt;
    }
    const LandblockId block(static_cast<std::uint8_t>(blocks.x()), static_cast<std::uint8_t>(blocks.y()));
    if (landblockSide * m_frame.scale < 24) { // too small to aim within
        return Location{Location::Kind::InLandblock, {CellId(block, 0xFFFF)}};
    }
    return Location{Location::Kind::OnGround, {landCellAt(block, within(block)), {within(block)}}};
}

workbench::Target MapView::targetAt(const QPointF& pixel) const {
    const std::optional<Location> place = locationAt(pixel);
    if (!place) {
        return {};
    }
    const bool cellsShow = m_content.level() || landCellSide * m_frame.scale >= 12;
    return cellsShow ? workbench::Target(place->position.cell) : place->position.landblock();
}

QString MapView::describe(const QPointF& pixel) const {
    const std::optional<Location> place = locationAt(pixel);
    if (!place && !m_content.forPlayer) {
        return {};
    }
    QStringList lines = place ? QStringList{workbench::idText(targetAt(pixel))} : QStringList();
    if (place && place->kind == Location::Kind::OnGround) {
        lines.append(qstr(mapCoordinates(place->position).value_or("")));
    }
    if (place && m_content.audit) {
        constexpr int mostLines = 5;
        for (const auto& finding : audit::findingsIn(m_content.audit->findings, place->position.landblock())) {
            const CellId cell = place->position.cell;
            if (lines.size() < mostLines &&
                (!m_content.level() || finding.cell == cell || std::ranges::count(finding.related, cell) > 0)) {
                lines.append(qstr(finding.message));
            }
        }
    }
    for (const auto& layer : m_content.layers) {
        lines += layer->describe(pixel, m_frame.toPixels(size()), m_content);
    }
    return lines.join('\n');
}

void MapView::pan(const QPointF& pixels) {
    m_frame.centre += QPointF(-pixels.x(), pixels.y()) / m_frame.scale;
    m_fitted.reset();
    update();
}

void MapView::zoom(const QPointF& about, double steps) {
    const QPointF held = m_frame.toPixels(size()).inverted().map(about);
    m_frame.scale = std::clamp(m_frame.scale * std::pow(1.3, steps), leastMapScale, greatestMapScale);
    pan(about - pixelOf(held));
}

bool MapView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), workbench::plainToolTip(describe(help->pos())), this);
    return true;
}

void MapView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintMap(painter, size(), m_frame, m_content,
             m_content.level() ? m_floors.of({m_content, m_frame, size()}, devicePixelRatio()) : QImage());
}

void MapView::resizeEvent(QResizeEvent* /*event*/) {
    fit(m_fitted.value_or(QRectF()));
}

void MapView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::RightButton) {
        m_grip = event->position();
    }
}

void MapView::mouseMoveEvent(QMouseEvent* event) {
    if (m_grip &&
        (m_dragging || (event->position() - *m_grip).manhattanLength() >= QApplication::startDragDistance())) {
        m_dragging = true;
        setCursor(Qt::ClosedHandCursor);
        pan(event->position() - *m_grip);
        m_grip = event->position();
    }
}

void MapView::mouseReleaseEvent(QMouseEvent* event) {
    if (m_grip && !m_dragging && event->button() == Qt::LeftButton) {
        workbench::Target target = targetAt(event->position());
        for (const auto& layer : m_content.layers) {
            const workbench::Target above = layer->targetAt(event->position(), m_frame.toPixels(size()), m_content);
            target = workbench::isNothing(above) ? target : above;
        }
        m_bench.selection().select(target);
    }
    m_grip.reset();
    m_dragging = false;
    unsetCursor();
}

void MapView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const std::optional<Location> place = locationAt(event->position());
        place && event->button() == Qt::LeftButton) {
        m_bench.goTo(*place);
    }
}

void MapView::wheelEvent(QWheelEvent* event) {
    zoom(event->position(), event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep});
}

void MapView::keyPressEvent(QKeyEvent* event) {
    constexpr double stride = 40;
    switch (event->key()) {
    case Qt::Key_Left: pan({stride, 0}); break;
    case Qt::Key_Right: pan({-stride, 0}); break;
    case Qt::Key_Up: pan({0, stride}); break;
    case Qt::Key_Down: pan({0, -stride}); break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoom(QRectF(rect()).center(), 1); break;
    case Qt::Key_Minus: zoom(QRectF(rect()).center(), -1); break;
    case Qt::Key_Home: fit(m_content.extent()); break;
    default: QWidget::keyPressEvent(event);
    }
}

void MapView::contextMenuEvent(QContextMenuEvent* event) {
    const std::optional<Location> place = locationAt(event->pos());
    if (!place || !m_bench.data().assets) {
        return;
    }
    m_bench.attempt([&] {
        const Position spot = world::resolveLocation(*m_bench.data().assets, *place);
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addAction(workbench::iconOf(workbench::icons::pin), "Go to " + qstr(spot.cell), this,
                        [this, there = *place] { m_bench.goTo(there); });
        workbench::addLocationCopies(*menu, spot);
        menu->popup(event->globalPos());
    });
}

} // namespace ps::panels
