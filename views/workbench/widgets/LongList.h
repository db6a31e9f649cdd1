#pragma once

class QAbstractItemModel;
class QTableView;

namespace ps::workbench {

/// Makes a table look and act as a list. Unlike a tree view, it does not lay out every row again when some are added.
/// `rowPadding` is in pixels.
void arrangeAsLongList(QTableView& table, QAbstractItemModel& model, int rowPadding);

} // namespace ps::workbench
