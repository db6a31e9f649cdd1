#pragma once

#include "views/panels/timeline/TimelineIndex.h"
#include "views/workbench/Panel.h"

#include <QPersistentModelIndex>

class QComboBox;
class QLineEdit;
class QTableView;

namespace ps::panels {

struct Extensions;
class TimelineEvents;
class TimelineLanes;

/// The session's history, as lanes and as a list. Choosing an event shows that moment everywhere.
class TimelinePanel : public workbench::Panel {
public:
    explicit TimelinePanel(workbench::Workbench& bench);

    const TimelineIndex& index() const { return m_index; }
    const TimelineEvents& events() const { return *m_events; }
    TimelineLanes& lanes() const { return *m_lanes; }

    /// Whether lanes and list have read the whole journal, which they do a piece at a time.
    bool caughtUp() const { return !m_more.isActive(); }

protected:
    void refresh() override;

private:
    void takeUpSession();
    void makeBar();
    void makeList();
    void applyFilter();
    void readMore();
    void markMomentOnShow();
    void unfoldCurrentRow();

    TimelineIndex m_index;
    TimelineEvents* m_events;
    TimelineLanes* m_lanes;
    QTableView* m_list;
    QComboBox* m_filter;
    QLineEdit* m_search;
    QLabel* m_memory;
    QTimer m_more;
    QPersistentModelIndex m_unfolded;
    bool m_marking = false; ///< The list's current row is being moved by the panel, not by the user.
};

void addTimeline(Extensions& extensions);

} // namespace ps::panels
