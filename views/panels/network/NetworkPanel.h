#pragma once

#include "views/panels/network/MessageTable.h"
#include "views/panels/network/PacketFeed.h"
#include "views/panels/network/PacketTable.h"
#include "views/workbench/Panel.h"

class QCheckBox;
class QComboBox;
class QLineEdit;
class QMenu;
class QTabBar;
class QTableView;

namespace ps::net {
struct CarriedPiece;
}

namespace ps::panels {

struct Extensions;
class MessageDetail;

/// The session's messages or packets in both directions, the chosen one in detail, and how the link is doing.
class NetworkPanel : public workbench::Panel {
public:
    explicit NetworkPanel(workbench::Workbench& bench);

    const MessageTable& messages() const { return *m_messages; }
    const PacketTable& packets() const { return *m_packets; }
    MessageDetail& detail() { return *m_detail; }

    /// Chooses that event's message, or else the next one, and drops a filter that would hide it.
    void showMessageAt(client::EventNumber moment);

    /// Likewise for a packet, as soon as the packets have been read.
    void showPacket(std::uint32_t frame);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    enum Page { MessagesPage, PacketsPage };

    void refresh() override;
    void refreshMessages();
    void refreshPackets();
    void arrangeBar();
    void arrangeLists();
    void arrangePage();
    void fitDetail();
    bool showsPackets() const;
    void takeUpSession();
    void takeUpFigures();
    void takeUpSelection();
    void applyFilter();
    void showFigures();

    // In NetworkPanelRows.cpp.
    void connectRows();
    void chooseMessage(int row);
    void choosePacket(int row);
    void showChosen();
    void selectChosen();
    void showMessage(const MessageTable::Place& place);
    void showMessageOf(const net::CarriedPiece& piece);
    void readAllMessages();
    void fillMessageMenu(QMenu& menu, int row);
    void fillPacketMenu(QMenu& menu, int row);

    MessageTable* m_messages;
    PacketTable* m_packets;
    PacketFeed m_feed;
    QTableView* m_list;
    QTableView* m_packetList;
    QLabel* m_totals;
    MessageDetail* m_detail;
    QSplitter* m_split = nullptr;
    QTabBar* m_page;
    QLineEdit* m_words;
    QLineEdit* m_object;
    QCheckBox* m_selected;
    QCheckBox* m_trouble;
    QComboBox* m_direction;
    QCheckBox* m_follow;
    QLabel* m_figures;
    std::optional<MessageTable::Place> m_chosen;
    std::uint32_t m_chosenFrame = 0;
    bool m_seeksChosen = false;  ///< Its row is still to come.
    std::uint64_t m_mishaps = 0; ///< Packets lost or damaged, as of the latest figures.
    bool m_reading = false;
};

/// Writes the session's latest datagrams as a pcap file, with passwords blanked. Throws Error.
void saveTraffic(workbench::Workbench& bench, const QString& path);

NetworkPanel& addNetwork(Extensions& extensions);

} // namespace ps::panels
