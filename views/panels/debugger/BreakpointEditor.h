#pragma once

#include <QWidget>

class QComboBox;
class QPushButton;

namespace ps::workbench {
class ItemView;
class RowModel;
class Workbench;
} // namespace ps::workbench

namespace ps::panels {

/// The session's breakpoints, under a row for adding one.
class BreakpointEditor : public QWidget {
public:
    explicit BreakpointEditor(workbench::Workbench& bench);

    void refresh();

private:
    void offerArguments();
    void add();
    void removeSelected();

    workbench::Workbench& m_bench;
    QComboBox* m_kind;
    QComboBox* m_argument;
    QPushButton* m_remove;
    workbench::RowModel* m_rows;
    workbench::ItemView* m_list;
};

} // namespace ps::panels
