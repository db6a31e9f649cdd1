#include "views/panels/deals/GoodsList.h"

#include "views/workbench/game/Icons.h"
#include "views/workbench/game/ItemDrag.h"
#include "views/workbench/look/Theme.h"
#include "views/workbench/widgets/Item.h"

#include <QDropEvent>
#include <QHeaderView>
#include <QPainter>

namespace ps::panels {
namespace {

ObjectId idOfGoods(const QTreeWidgetItem* item) {
    return ObjectId(item ? item->data(0, Qt::UserRole).toUInt() : 0U);
}

void fillGoodsRow(QTreeWidgetItem& item, const GoodsList::Row& row, QFont font) {
    font.setBold(!row.id);
    item.setFont(0, font);
    item.setData(0, Qt::UserRole, row.id.value);
    item.setData(0, Qt::DecorationRole, row.id ? QVariant(row.icon) : QVariant());
    item.setFlags(row.id ? Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsDragEnabled
                         : Qt::ItemFlags(Qt::ItemIsEnabled));
    item.setText(0, row.name);
    item.setText(1, row.figure);
    item.setData(1, Qt::TextAlignmentRole, int{Qt::AlignRight | Qt::AlignVCenter});
    item.setSizeHint(0, {0, row.id ? workbench::gameIconSide + 2 : QFontMetrics(font).height() + 6});
    for (const int column : {0, 1}) {
        item.setToolTip(column, row.tip.isEmpty() ? QString() : workbench::plainToolTip(row.tip));
        item.setData(column, Qt::ForegroundRole,
                     row.dimmed || !row.id ? QVariant(colourOf(workbench::Tone::Muted)) : QVariant());
    }
}

} // namespace

GoodsList::GoodsList(const QString& name) {
    setObjectName(name);
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus); // a click leaves the keys with the viewport, so that the player can walk off
    setStyleSheet("QTreeView { padding: 2px 4px; }");
    setVerticalScrollMode(ScrollPerPixel);
    setIconSize({workbench::gameIconSide, workbench::gameIconSide});
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    setDragDropMode(DragDrop);
    connect(this, &QTreeWidget::itemDoubleClicked, this, [this](const QTreeWidgetItem* item) {
        if (idOfGoods(item)) {
            emit picked(idOfGoods(item));
        }
    });
}

void GoodsList::setRows(const std::vector<Row>& rows, const QString& hint) {
    const QSignalBlocker blocker(this);
    const ObjectId before = currentId();
    const int count = static_cast<int>(rows.size());
    m_hint = hint;
    while (topLevelItemCount() > count) {
        delete topLevelItem(topLevelItemCount() - 1);
    }
    QTreeWidgetItem* current = nullptr;
    for (int index = 0; const Row& row : rows) {
        QTreeWidgetItem* item = index < topLevelItemCount() ? topLevelItem(index) : new QTreeWidgetItem(this);
        fillGoodsRow(*item, row, font());
        current = before && row.id == before ? item : current;
        ++index;
    }
    if (current != currentItem()) {
        setCurrentItem(current);
    }
    viewport()->update();
}

ObjectId GoodsList::currentId() const {
    return idOfGoods(currentItem());
}

void GoodsList::startDrag(Qt::DropActions /*actions*/) {
    if (const ObjectId id = currentId()) {
        workbench::startDrag(*this, {id}, currentItem()->data(0, Qt::DecorationRole).value<QPixmap>());
    }
}

void GoodsList::dragEnterEvent(QDragEnterEvent* event) {
    dragMoveEvent(event);
}

void GoodsList::dragMoveEvent(QDragMoveEvent* event) {
    const std::optional<workbench::Dragged> thing = workbench::draggedIn(event->mimeData());
    event->setAccepted(thing && thing->object && event->source() != this);
}

void GoodsList::dropEvent(QDropEvent* event) {
    if (const std::optional<workbench::Dragged> thing = workbench::draggedIn(event->mimeData());
        thing && thing->object) {
        event->acceptProposedAction();
        emit dropped(thing->object);
    }
}

void GoodsList::contextMenuEvent(QContextMenuEvent* event) {
    if (const ObjectId id = currentId()) {
        emit menuRequested(id, event->globalPos());
    }
}

void GoodsList::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentId()) {
        emit picked(currentId());
    } else {
        QTreeWidget::keyPressEvent(event);
    }
}

void GoodsList::paintEvent(QPaintEvent* event) {
    QTreeWidget::paintEvent(event);
    if (topLevelItemCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(colourOf(workbench::Tone::Muted));
        painter.drawText(viewport()->rect().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap, m_hint);
    }
}

} // namespace ps::panels
