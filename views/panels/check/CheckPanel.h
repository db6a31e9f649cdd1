#pragma once

#include "core/client/Finding.h"
#include "views/workbench/Panel.h"

#include <vector>

namespace ps::panels {

struct Extensions;
class NetworkPanel;
class NoteList;

/// What the watched client, its server or the network did wrong, and what could not be checked.
class CheckPanel : public workbench::Panel {
public:
    CheckPanel(workbench::Workbench& bench, NetworkPanel& network);

    /// Goes to the earliest error and its message.
    void visitFirstError();

    const NoteList& list() const { return *m_list; }
    QString summary() const;

private:
    void refresh() override;
    void takeUpFindings();
    void visitRow(int row);

    NetworkPanel& m_network;
    QLabel* m_totals;
    QLabel* m_coverage;
    NoteList* m_list;
    std::vector<client::Finding> m_rows; ///< In the order of their moments.
    std::size_t m_taken = 0;             ///< Of the session's findings.
};

/// The open session's errors so far, earliest first. The demo world is no measure of another client's positions.
std::vector<client::Finding> errorsFound(const workbench::Workbench& bench);

CheckPanel& addCheck(Extensions& extensions, NetworkPanel& network);

} // namespace ps::panels
