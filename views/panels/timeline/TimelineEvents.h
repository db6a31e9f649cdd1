#pragma once

#include "core/client/Time.h"
#include "views/workbench/widgets/Models.h"

#include <deque>

namespace ps::session {
class Journal;
struct Entry;
} // namespace ps::session

namespace ps::panels {

/// The event and what came of it: "Die → waiting for the respawn's destination", "Evicted 0x8C04FFFF ← Stage: evicted".
QString timelineText(const session::Entry& entry);

/// The journal's events that pass a filter. It keeps only their numbers, and reads the journal a piece at a time.
class TimelineEvents : public workbench::TableModel {
public:
    enum class Filter { Eventful, Teleports, Network, Streaming, Commands, Trouble, Everything };
    enum ColumnIndex { NumberColumn, TimeColumn, TextColumn };

    explicit TimelineEvents(QObject* parent);

    /// These two empty it. The journal may be null.
    void setJournal(const session::Journal* journal);
    void setFilter(Filter filter, const QString& search);

    /// Reads for a few milliseconds. True once it has read everything.
    bool catchUp();

    client::EventNumber eventAt(int row) const { return m_rows[row]; }

    /// The last row that is not after that event, or -1.
    int rowUpTo(client::EventNumber event) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    workbench::Item item(int row, int column) const override;

private:
    bool passes(const session::Entry& entry) const;

    const session::Journal* m_journal = nullptr;
    Filter m_filter = Filter::Eventful;
    QString m_search;
    std::deque<client::EventNumber> m_rows;
    client::EventNumber m_read = 0;
};

} // namespace ps::panels
