#pragma once

#include "core/base/BackgroundJob.h"
#include "views/panels/assets/Previews.h"
#include "views/workbench/Target.h"

class QBoxLayout;
class QLabel;
class QSplitter;
class QStackedWidget;
class QTabWidget;

namespace ps::workbench {
class FactSheet;
class RowModel;
} // namespace ps::workbench

namespace ps::panels {

class TablesView;

/// One record: its preview above its tables, its fields and the other tabs. It serves one set of data.
class RecordPage : public QWidget {
public:
    explicit RecordPage(workbench::Workbench& bench);

    /// `wanted` is what it was searched for, which its tables are then filtered by.
    void showRecord(const dat::Entry& entry, const QString& wanted);

    /// In place of a record.
    void showMessage(const QString& text);

    /// A link under the title, to what else the click in the viewport met. With no target there is none.
    void setRelated(const QString& name, const workbench::Target& target);

    const std::optional<dat::Entry>& entry() const { return m_entry; }

    /// Null if the record has none.
    Preview* preview() const;

    /// Why the record cannot be read or shown; empty if it can.
    QString problem() const;

private:
    void addButtons(QBoxLayout& bar);
    void showPreview();
    void clearStage();
    void showFields(const std::shared_ptr<const Field>& fields, const QString& wanted);
    void showProblem(const QString& text);
    void fillTab();

    workbench::Workbench& m_bench;
    std::vector<PreviewKind> m_kinds = previewKinds();
    std::vector<Preview*> m_previews; ///< For each kind; null until it is needed.
    std::optional<dat::Entry> m_entry;
    QWidget* m_heading;
    QLabel* m_title;
    QLabel* m_facts;
    QLabel* m_problem;
    QLabel* m_message;
    workbench::FactSheet* m_related;
    QSplitter* m_split;
    QStackedWidget* m_stage;
    QTabWidget* m_tabs;
    TablesView* m_tables;
    workbench::RowModel* m_fields;
    BackgroundJob m_reader;
};

} // namespace ps::panels
