#pragma once

#include "core/base/BackgroundJob.h"
#include "views/panels/assets/tables/FieldTable.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QTableView;

namespace ps::workbench {
class Selection;
}

namespace ps::panels {

/// The lists of a record, one at a time, as a table that can be sorted, filtered and copied.
class TablesView : public QWidget {
public:
    explicit TablesView(workbench::Selection& selection);

    /// Shows the first list that has the words of `filter`, or else the longest. `fields` may be null.
    void setFields(const std::shared_ptr<const Field>& fields, const QString& filter);

    /// As if it were typed. An empty one, or the last one again, leaves what the user has typed since.
    void setFilter(const QString& filter);

    bool isEmpty() const { return m_lists.empty(); }

protected:
    void showEvent(QShowEvent* event) override;

private:
    class Model;

    void arrange();
    void fitColumns();
    void copyRows() const;

    std::shared_ptr<const Field> m_fields;
    std::vector<FieldList> m_lists;
    QString m_searched;
    Model* m_model;
    QComboBox* m_choice;
    QLineEdit* m_filter;
    QLabel* m_count;
    QTableView* m_table;
    BackgroundJob m_arranger;
};

} // namespace ps::panels
