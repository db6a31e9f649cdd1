#pragma once

#include "core/base/BackgroundJob.h"
#include "core/session/Comparison.h"
#include "core/session/ReadThrough.h"
#include "views/panels/compare/PathsLayer.h"
#include "views/workbench/Panel.h"

namespace ps::workbench {
class ItemView;
class RowModel;
} // namespace ps::workbench

namespace ps::panels {

struct Extensions;

/// The open session, A, beside a capture or a recording, B, teleport by teleport.
class ComparePanel : public workbench::Panel {
public:
    explicit ComparePanel(workbench::Workbench& bench);

    /// Reads the file in the background, and then goes to the first difference.
    void compareWith(const QString& path);
    void stopComparing();

    const workbench::RowModel& rows() const { return *m_model; }
    const std::array<RunPath, 2>& paths() const { return m_paths; }

private:
    /// A row: a difference, or a pair that has none.
    struct Line {
        const session::TripPair* pair = nullptr;
        const session::Difference* difference = nullptr;
    };

    void refresh() override;
    void takeUpOther(session::ReadThrough other);
    void lineUp();
    void openAtFirstDifference();
    void followTeleportOnShow();
    void visitLine(int row);
    void showLine(int row);

    QLabel* m_summary;
    QLabel* m_words;
    workbench::RowModel* m_model;
    workbench::ItemView* m_list;

    session::Itinerary m_own;
    bool m_ownGrew = false;
    session::Itinerary m_compared; ///< m_own as it was when lined up, for the pairs to point into.
    std::optional<session::ReadThrough> m_other;
    std::vector<session::TripPair> m_pairs;
    std::vector<Line> m_lines;
    std::array<RunPath, 2> m_paths;
    int m_teleportOnShow = 0;
    BackgroundJob m_reader;
};

void addCompare(Extensions& extensions);

} // namespace ps::panels
