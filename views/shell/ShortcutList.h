#pragma once

#include <QDialog>

class QKeySequenceEdit;
class QLabel;

namespace ps::workbench {
class ItemView;
class RowModel;
class Workbench;
} // namespace ps::workbench

namespace ps::shell {

/// Lists every action with its keys, and rebinds them.
class ShortcutList : public QDialog {
public:
    ShortcutList(workbench::Workbench& bench, QWidget* window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void takeTypedKey();
    void refresh();
    void rebindCurrent(const QKeySequence& key);

    workbench::Workbench& m_bench;
    workbench::RowModel* m_model;
    workbench::ItemView* m_list;
    QKeySequenceEdit* m_newKey;
    QLabel* m_note;
};

} // namespace ps::shell
