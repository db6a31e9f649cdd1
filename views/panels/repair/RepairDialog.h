#pragma once

#include "core/base/BackgroundJob.h"
#include "core/base/Ids.h"

#include <QDialog>

#include <memory>

class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;
class QTabWidget;

namespace ps::audit {
struct RepairPlan;
}

namespace ps::workbench {
class Workbench;
}

namespace ps::panels {

class Audits;
class FindingsPanel;
class RepairTable;
struct Extensions;

/// Previews a repair of the open data, writes it to a folder, and offers to open that.
class RepairDialog : public QDialog {
public:
    RepairDialog(workbench::Workbench& bench, Audits& audits, QWidget* parent);

    /// Shows itself, and plans for the landblocks of the last audit, or for all if there has been none.
    void begin();

    /// Gives up any work in hand.
    void reject() override;

private:
    enum class Stage { Planning, Preview, Writing, Written };

    void addTable(RepairTable* table);
    QWidget* folderRow();
    void enter(Stage stage, const QString& heading, const QString& note);
    void showProgress(const QString& what, float done);
    void showPlan();
    void showDetail();
    void showFailure(const QString& message);
    void write();
    void showWritten(const QString& path);
    void openWritten();

    workbench::Workbench& m_bench;
    Audits& m_audits;
    Stage m_stage = Stage::Planning;
    std::vector<LandblockId> m_scope; ///< Empty for all.
    std::shared_ptr<const audit::RepairPlan> m_plan;
    QString m_written; ///< The path that opens the repaired files.

    RepairTable* m_changes;
    RepairTable* m_remaining;
    QLabel* m_heading;
    QLabel* m_note;
    QTabWidget* m_tabs;
    QLabel* m_detail;
    QLineEdit* m_folder;
    QWidget* m_folderRow;
    QLabel* m_failure;
    QProgressBar* m_progress;
    QPushButton* m_next;
    QPushButton* m_close;
    BackgroundJob m_job;
};

void addRepair(Extensions& extensions, FindingsPanel& findings);

} // namespace ps::panels
