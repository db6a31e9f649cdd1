#pragma once

#include "views/workbench/Panel.h"

class QBoxLayout;
class QComboBox;
class QMenu;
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

    /// An entry of the Options menu, for what changes the audit's scope.
    void addOption(QAction* action);

    /// A button beside Export, for what to do about the findings. It is enabled as the action is.
    void addRemedy(QAction* action, const QString& text);

protected:
    void refresh() override;

private:
    void addAuditBar();
    void addFilterBar();
    void addDetail();
    void showStatus();
    void showDetail();
    void followSelection();

    /// A group stands for its first finding. Null for what is fixed.
    const audit::Finding* findingAt(const QModelIndex& index) const;

    Audits& m_audits;
    std::shared_ptr<const audit::AuditResult> m_listed;
    workbench::RowModel* m_model;
    workbench::ItemView* m_view;
    QPushButton* m_export;
    QMenu* m_options;
    QBoxLayout* m_remedies = nullptr;
    QLabel* m_status;
    QLabel* m_omissions;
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

FindingsPanel& addFindings(Extensions& extensions);

} // namespace ps::panels
