#pragma once

#include "core/base/Ids.h"

#include <memory>
#include <optional>

class QMimeData;
class QPixmap;
class QWidget;

namespace ps::workbench {

/// An object or a spell on its way from one widget to another.
struct Dragged {
    ObjectId object;
    std::uint32_t spell = 0;

    explicit operator bool() const { return object || spell != 0; }
    bool operator==(const Dragged&) const = default;
};

std::unique_ptr<QMimeData> mimeDataOf(const Dragged& dragged);

/// Nothing for any other drag, and for one from another run of the program, whose ids mean nothing here.
std::optional<Dragged> draggedIn(const QMimeData* mime);

/// Returns once it has been dropped.
void startDrag(QWidget& source, const Dragged& dragged, const QPixmap& icon);

} // namespace ps::workbench
