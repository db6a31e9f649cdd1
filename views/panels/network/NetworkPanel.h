#pragma once

#include "views/panels/network/MessageTable.h"
#include "views/workbench/Panel.h"

class QCheckBox;
class QComboBox;
class QLineEdit;
class QTableView;

namespace ps::panels {

struct Extensions;
class MessageDetail;

/// The session's messages in both directions, the chosen one in detail, and how the link is doing.
class NetworkPanel : public workbench::Panel {
public:
    explicit NetworkPanel(workbench::Workbench& bench);

    const MessageTable& messages() const { return *m_messages; }
    MessageDetail& detail() { return *m_detail; }

    /// Chooses that event's message, or else the next one, and drops a filter that would hide it.
    void showMessageAt(client::EventNumber moment);

private:
    void refresh() override;
    void arrangeBar();
    void arrangeList();
    void takeUpSession();
    void takeUpFigures();
    void applyFilter();
    void choose(int row);
    void showFigures();

    MessageTable* m_messages;
    QTableView* m_list;
    MessageDetail* m_detail;
    QLineEdit* m_words;
    QComboBox* m_direction;
    QCheckBox* m_follow;
    QLabel* m_figures;
    std::optional<MessageTable::Place> m_chosen;
    std::uint64_t m_mishaps = 0; ///< Packets lost or damaged, as of the latest figures.
    bool m_reading = false;
};

/// Writes the session's latest datagrams as a pcap file, with passwords blanked. Throws Error.
void saveTraffic(workbench::Workbench& bench, const QString& path);

NetworkPanel& addNetwork(Extensions& extensions);

} // namespace ps::panels
