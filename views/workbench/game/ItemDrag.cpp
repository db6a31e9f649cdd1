#include "views/workbench/game/ItemDrag.h"

#include <QCoreApplication>
#include <QDrag>
#include <QMimeData>
#include <QPixmap>
#include <QWidget>

namespace ps::workbench {
namespace {

QString draggedFormat() {
    return "application/x-portalscope-thing-" + QString::number(QCoreApplication::applicationPid());
}

} // namespace

std::unique_ptr<QMimeData> mimeDataOf(const Dragged& dragged) {
    auto mime = std::make_unique<QMimeData>();
    mime->setData(draggedFormat(), QByteArray::number(dragged.object.value) + ' ' + QByteArray::number(dragged.spell));
    return mime;
}

std::optional<Dragged> draggedIn(const QMimeData* mime) {
    if (mime == nullptr || !mime->hasFormat(draggedFormat())) {
        return std::nullopt;
    }
    const QList<QByteArray> numbers = mime->data(draggedFormat()).split(' ');
    return Dragged{ObjectId{numbers.value(0).toUInt()}, numbers.value(1).toUInt()};
}

void startDrag(QWidget& source, const Dragged& dragged, const QPixmap& icon) {
    auto* const drag = new QDrag(&source);
    drag->setMimeData(mimeDataOf(dragged).release());
    drag->setPixmap(icon);
    drag->setHotSpot(icon.rect().center());
    drag->exec(Qt::MoveAction);
}

} // namespace ps::workbench
