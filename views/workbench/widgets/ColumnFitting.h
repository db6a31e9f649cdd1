#pragma once

class QAbstractItemModel;
class QAbstractItemView;
class QHeaderView;

namespace ps::workbench {

/// In pixels: room for as many digits as the model's header asks for.
int wantedColumnWidth(const QAbstractItemModel& model, int column);

/// From now on, hides the last columns while there is no room for them at their present widths, so that the view need
/// not scroll sideways. What they hold is then in each row's tool tip.
void hideColumnsThatDoNotFit(QAbstractItemView& view, QHeaderView& header);

} // namespace ps::workbench
