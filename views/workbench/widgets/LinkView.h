#pragma once

#include "views/workbench/widgets/ItemView.h"

namespace ps::workbench {

/// For rows that are replaced when a link in them is followed: the arrow keys only move among them, and Enter follows.
class LinkView : public ItemView {
public:
    LinkView(QAbstractItemModel* model, Selection& selection, Shape shape);

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace ps::workbench
