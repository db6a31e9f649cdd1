#include "views/workbench/game/IconGrid.h"

#include "core/base/QtText.h"
#include "core/client/play/items/ItemNames.h"
#include "core/net/messages/Objects.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/game/Icons.h"
#include "views/workbench/look/Theme.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollArea>
#include <QToolTip>

#include <algorithm>

namespace ps::workbench {
namespace {

QString shortCount(int count) {
    return count < 10'000 ? QString::number(count) : qformat("{}k", count / 1000);
}

/// On a dark patch, so that it can be read on any icon.
void drawCellLabel(QPainter& painter, const QRect& area, Qt::Alignment place, const QString& text, const QColor& ink) {
    if (!text.isEmpty()) {
        const QRect patch = painter.boundingRect(area.adjusted(1, 0, -1, 0), static_cast<int>(place), text);
        painter.fillRect(patch.adjusted(-1, 1, 1, 0), QColor(0, 0, 0, 170));
        painter.setPen(ink);
        painter.drawText(patch, Qt::AlignCenter, text);
    }
}

/// Dark in either theme, as the icons were drawn for that.
void drawIconCell(QPainter& painter, const QRect& area, const IconCell& cell) {
    const QRect inner = area.adjusted(2, 2, -2, -2);
    painter.setPen(QColor(128, 132, 142, 110));
    painter.setBrush(QColor(20, 22, 28, 225));
    painter.drawRect(area.adjusted(0, 0, -1, -1));
    if (cell.icon.isNull()) {
        painter.setPen(QColor(140, 146, 158));
        painter.drawText(area, Qt::AlignCenter, cell.caption);
    }
    painter.setOpacity(cell.dimmed ? 0.4 : 1);
    painter.drawPixmap(inner, cell.icon);
    painter.setOpacity(1);
    if (cell.gauge) {
        QRect bar(inner.left(), inner.bottom() - 2, inner.width(), 3);
        painter.fillRect(bar, Qt::black);
        bar.setWidth(qRound(std::clamp(*cell.gauge, 0.0F, 1.0F) * gameIconSide));
        painter.fillRect(bar, overlayColourOf(Tone::Info));
    }
    drawCellLabel(painter, inner, Qt::AlignRight | Qt::AlignBottom, cell.count, Qt::white);
    drawCellLabel(painter, inner, Qt::AlignLeft | Qt::AlignTop, cell.corner, QColor(240, 205, 120));
}

} // namespace

IconCell itemCell(const Workbench& bench, ObjectId id, const net::GameDescription& item) {
    const int count = item.stackSize.value_or(1);
    IconCell cell{.thing = {id},
                  .icon = itemIcon(bench, item),
                  .tip = qstr(bench.data().assets ? client::fullName(*bench.data().assets, item) : item.name),
                  .count = count > 1 ? shortCount(count) : QString()};
    if (item.structure && item.maxStructure.value_or(0) > 0) {
        cell.gauge = static_cast<float>(*item.structure) / static_cast<float>(item.maxStructure.value_or(1));
        cell.tip += qformat("\nUses left: {} of {}", *item.structure, item.maxStructure.value_or(1));
    }
    if (item.value) {
        cell.tip += qformat("\nValue: {}", withThousands(*item.value));
    }
    if (item.burden) {
        cell.tip += qformat("\nBurden: {}", withThousands(*item.burden));
    }
    return cell;
}

IconGrid::IconGrid(int columns, QWidget* parent) : QWidget(parent), m_columns(columns) {
    setFocusPolicy(Qt::TabFocus); // a click leaves the keyboard with the viewport
    QSizePolicy policy = columns == 0 ? QSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred)
                                      : QSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    policy.setHeightForWidth(columns == 0);
    setSizePolicy(policy);
}

void IconGrid::setCells(std::vector<IconCell> cells) {
    const Dragged before = cell(m_current).thing;
    const bool resized = cells.size() != m_cells.size();
    m_cells = std::move(cells);
    setCurrent(cell(m_current).thing == before ? m_current : indexOf(before));
    if (resized) {
        updateGeometry();
    }
}

void IconGrid::setCurrent(int index) {
    m_current = index < cellCount() ? index : -1;
    update();
}

int IconGrid::indexOf(const Dragged& thing) const {
    const auto found = std::ranges::find(m_cells, thing, &IconCell::thing);
    return !thing || found == m_cells.end() ? -1 : static_cast<int>(found - m_cells.begin());
}

void IconGrid::setDropTest(std::function<bool(int, const Dragged&)> accepts) {
    m_accepts = std::move(accepts);
    setAcceptDrops(true);
}

QRect IconGrid::cellRect(int index) const {
    const int columns = columnsIn(width());
    return {index % columns * pitch + 1, index / columns * pitch + 1, pitch - 2, pitch - 2};
}

QScrollArea* IconGrid::inScrollArea() {
    auto* const area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidgetResizable(true);
    area->setWidget(this);
    area->setFocusProxy(this);
    connect(this, &IconGrid::chosen, area, [this, area](int index) {
        const QPoint middle = cellRect(index).center();
        area->ensureVisible(middle.x(), middle.y(), 0, pitch / 2);
    });
    return area;
}

QSize IconGrid::sizeHint() const {
    const int wanted = (m_columns == 0 ? 6 : m_columns) * pitch;
    return {wanted, heightForWidth(wanted)};
}

int IconGrid::heightForWidth(int width) const {
    const int columns = columnsIn(width);
    return std::max(1, (cellCount() + columns - 1) / columns) * pitch;
}

int IconGrid::columnsIn(int width) const {
    return m_columns != 0 ? m_columns : std::max(1, m_named ? 1 : width / pitch);
}

int IconGrid::indexAt(const QPoint& point) const {
    const int columns = columnsIn(width());
    const int column = m_named ? 0 : point.x() / pitch;
    const int index = point.y() / pitch * columns + column;
    return rect().contains(point) && column < columns && index < cellCount() ? index : -1;
}

const IconCell& IconGrid::cell(int index) const {
    static const IconCell none;
    return index >= 0 && index < cellCount() ? m_cells[static_cast<std::size_t>(index)] : none;
}

void IconGrid::choose(int index) {
    if (index >= 0 && index < cellCount()) {
        setCurrent(index);
        emit chosen(index);
    }
}

bool IconGrid::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* const help = static_cast<QHelpEvent*>(event);
    const int index = indexAt(help->pos());
    QStringList lines = cell(index).tip.toHtmlEscaped().split('\n');
    if (lines.front().isEmpty()) {
        QToolTip::hideText();
    } else {
        lines.front() = "<p style='white-space:pre'><b>" + lines.front() + "</b>";
        QToolTip::showText(help->globalPos(), lines.join("<br>"), this, cellRect(index));
    }
    return true;
}

void IconGrid::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    QFont labels = font();
    labels.setPixelSize(10);
    for (int index = 0; index < cellCount(); ++index) {
        const QRect area = cellRect(index);
        if (area.bottom() < event->rect().top() || area.top() > event->rect().bottom()) {
            continue;
        }
        if (m_named) {
            painter.setFont(font());
            painter.setPen(palette().windowText().color());
            painter.drawText(QRect(pitch + 6, area.top(), width() - pitch - 8, area.height()),
                             Qt::AlignVCenter | Qt::TextWordWrap, cell(index).tip.section('\n', 0, 0));
        }
        painter.setFont(labels);
        drawIconCell(painter, area, cell(index));
        if (index == m_dropTarget || index == m_current) {
            painter.setPen(QPen(overlayColourOf(index == m_dropTarget ? Tone::Good : Tone::Link), 2));
            painter.setBrush(Qt::NoBrush);
            painter.drawRect(area.adjusted(1, 1, -1, -1));
        }
    }
}

void IconGrid::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        m_pressed = event->pos();
        choose(indexAt(event->pos()));
    }
}

void IconGrid::mouseMoveEvent(QMouseEvent* event) {
    if (m_pressed && (event->pos() - *m_pressed).manhattanLength() >= QApplication::startDragDistance()) {
        const IconCell held = cell(indexAt(*m_pressed)); // the cells change while it is dragged
        if (held.thing) {
            m_pressed.reset();
            startDrag(*this, held.thing, held.icon);
        }
    }
}

void IconGrid::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<QPoint> pressed = std::exchange(m_pressed, std::nullopt);
    if (const int index = indexAt(event->pos()); pressed && index >= 0 && index == indexAt(*pressed)) {
        emit clicked(index);
    }
}

void IconGrid::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const int index = indexAt(event->pos()); event->button() == Qt::LeftButton && cell(index).thing) {
        emit activated(index);
    }
}

void IconGrid::contextMenuEvent(QContextMenuEvent* event) {
    const bool byMouse = event->reason() == QContextMenuEvent::Mouse;
    if (const int index = byMouse ? indexAt(event->pos()) : m_current; cell(index).thing) {
        choose(index);
        emit menuRequested(index, byMouse ? event->globalPos() : mapToGlobal(cellRect(index).center()));
    }
}

void IconGrid::keyPressEvent(QKeyEvent* event) {
    const auto go = [this](int by) { choose(m_current < 0 ? 0 : m_current + by); };
    switch (event->key()) {
    case Qt::Key_Left: go(-1); break;
    case Qt::Key_Right: go(1); break;
    case Qt::Key_Up: go(-columnsIn(width())); break;
    case Qt::Key_Down: go(columnsIn(width())); break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (cell(m_current).thing) {
            emit activated(m_current);
        }
        break;
    default: QWidget::keyPressEvent(event);
    }
}

void IconGrid::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(draggedIn(event->mimeData()).has_value());
}

void IconGrid::dragMoveEvent(QDragMoveEvent* event) {
    const std::optional<Dragged> thing = draggedIn(event->mimeData());
    const int index = indexAt(event->position().toPoint());
    event->setAccepted(thing && m_accepts(index, *thing));
    m_dropTarget = event->isAccepted() ? index : -1;
    update();
}

void IconGrid::dragLeaveEvent(QDragLeaveEvent* /*event*/) {
    m_dropTarget = -1;
    update();
}

void IconGrid::dropEvent(QDropEvent* event) {
    dragLeaveEvent(nullptr);
    const std::optional<Dragged> thing = draggedIn(event->mimeData());
    if (const int index = indexAt(event->position().toPoint()); thing && m_accepts(index, *thing)) {
        event->acceptProposedAction();
        emit dropped(index, *thing, event->modifiers());
    }
}

} // namespace ps::workbench
