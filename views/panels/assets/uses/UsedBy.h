#pragma once

#include "core/base/BackgroundJob.h"
#include "views/panels/assets/Preview.h"
#include "views/panels/assets/uses/UseRows.h"

class QLabel;
class QPushButton;

namespace ps::workbench {
class ItemView;
}

namespace ps::panels {

class UseIndexer;

/// A tree of what uses a record. It asks for the index only when it is seen with a record.
class UsedBy : public Preview {
public:
    explicit UsedBy(workbench::Workbench& bench);

    void showRecord(const dat::Entry& entry) override { follow(dat::RecordRef{entry.file, entry.id}); }

    /// Stays on its record if this one was selected by one of its rows, so that they can be gone through in turn.
    void follow(const std::optional<dat::RecordRef>& record);

    workbench::RowModel& rows() const { return *m_rows; }
    QString summary() const;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void setSubject(const std::optional<dat::RecordRef>& record);
    void catchUp();
    void heedIndexer();
    void findUses();
    void present(const std::shared_ptr<const FoundUses>& found);
    void offerRetry(const QString& reason);
    void open(const QModelIndex& index);

    workbench::Workbench& m_bench;
    UseIndexer& m_indexer;
    workbench::RowModel* m_rows;
    workbench::ItemView* m_tree;
    QLabel* m_summary;
    QLabel* m_remarks;
    QPushButton* m_retry;

    std::optional<dat::RecordRef> m_subject;
    bool m_stale = false; ///< The search for the subject's users has not begun.
    BackgroundJob m_finder;
};

} // namespace ps::panels
