#pragma once

#include "views/workbench/Panel.h"

class QComboBox;
class QLineEdit;
class QProgressBar;
class QPushButton;

namespace ps::audit {
struct AuditResult;
struct Finding;
} // namespace ps::audit

namespace ps::workbench {
class ItemView;
class RowModel;
} // namespace ps::workbench

namespace ps::panels {

class Audits;
struct Extensions;

/// Runs audits, and lists what they find.
class FindingsPanel : public workbench::Panel {
public:
    FindingsPanel(workbench::Workbench& bench, Audits& audits);

    Audits& audits() const { return m_audits; }
    workbench::ItemView& view() const { return *m_view; }
    QString status() const;

protected:
    void refresh() override;

private:
    void addAuditBar();
    void addFilterBar();
    void addDetail();
    void showStatus();
    void showDetail();
    void followSelection();

    /// A group stands for its first finding.
    const audit::Finding* findingAt(const QModelIndex& index) const;

    Audits& m_audits;
    std::shared_ptr<const audit::AuditResult> m_listed;
    workbench::RowModel* m_model;
    workbench::ItemView* m_view;
    QPushButton* m_export;
    QLabel* m_status;
    QProgressBar* m_progress;
    QPushButton* m_cancel;
    QLineEdit* m_filter;
    QComboBox* m_severity;
    QComboBox* m_grouping;
    QWidget* m_detail;
    QLabel* m_message;
    QPushButton* m_show;
    bool m_following = false;
};

Audits& addFindings(Extensions& extensions);

} // namespace ps::panels
