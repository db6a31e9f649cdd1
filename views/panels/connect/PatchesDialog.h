#pragma once

#include <QDialog>

class QLabel;
class QTreeWidget;

namespace ps::workbench {
class Workbench;
}

namespace ps::panels {

/// Lists the overlays that servers' patches are kept in, and discards them.
class PatchesDialog : public QDialog {
public:
    PatchesDialog(workbench::Workbench& bench, QWidget* parent);

private:
    void list();
    void showChosen();
    void discard();

    workbench::Workbench& m_bench;
    QStringList m_paths; ///< By row.
    QStringList m_notes; ///< Likewise.
    QTreeWidget* m_table;
    QLabel* m_details;
    QPushButton* m_discard = nullptr;
};

/// Opens one, which deletes itself.
void showServerPatches(workbench::Workbench& bench, QWidget* parent);

} // namespace ps::panels
