// Choosing a row, its menu, and the ways from a message to its packet and back.

#include "core/base/QtText.h"
#include "core/net/capture/PacketLog.h"
#include "views/panels/debugger/Stepping.h"
#include "views/panels/network/FieldMeanings.h"
#include "views/panels/network/MessageDetail.h"
#include "views/panels/network/NetworkPanel.h"
#include "views/panels/network/PacketText.h"
#include "views/workbench/Workbench.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMenu>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTabBar>
#include <QTableView>

namespace ps::panels {
namespace {

/// Of a packet's fragments, so many get a link or an entry in the menu.
constexpr std::size_t mostLinkedPieces = 24;

std::span<const net::CarriedPiece> linkedPieces(const net::LoggedPacket& packet) {
    return std::span(packet.pieces).first(std::min(packet.pieces.size(), mostLinkedPieces));
}

QString whyNotDecoded(const net::Message& message) {
    if (message.problem().empty()) {
        return {};
    }
    return message.known() ? qformat("Malformed: {}", message.problem())
                           : qformat("Skipped: the layout of {} is not known.", message.opcode());
}

void copyTrafficRow(const QAbstractItemModel& model, int row) {
    QStringList texts;
    for (int column = 0; column < model.columnCount(); ++column) {
        texts << model.index(row, column).data().toString();
    }
    QGuiApplication::clipboard()->setText(texts.join('\t'));
}

void selectTrafficRow(QTableView& list, int row) {
    const QModelIndex index = list.model()->index(row, MessageTable::TimeColumn);
    if (!list.selectionModel()->isSelected(index)) {
        list.setCurrentIndex(index);
        list.scrollTo(index, QAbstractItemView::PositionAtCenter);
    }
}

} // namespace

void NetworkPanel::connectRows() {
    for (QTableView* list : {m_list, m_packetList}) {
        connect(list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
                [this, list](const QItemSelection& rows) {
                    if (!rows.isEmpty() && !m_reading) {
                        list == m_list ? chooseMessage(rows.first().top()) : choosePacket(rows.first().top());
                    }
                });
        connect(list->verticalScrollBar(), &QScrollBar::actionTriggered, this, [this] { m_follow->setChecked(false); });
        connect(list, &QWidget::customContextMenuRequested, this, [this, list](const QPoint& point) {
            const int row = list->rowAt(point.y());
            if (row < 0) {
                return;
            }
            auto* menu = new QMenu(list);
            menu->setAttribute(Qt::WA_DeleteOnClose);
            list == m_list ? fillMessageMenu(*menu, row) : fillPacketMenu(*menu, row);
            menu->addSeparator();
            menu->addAction("Copy Row", list, [index = QPersistentModelIndex(list->model()->index(row, 0))] {
                if (index.isValid()) {
                    copyTrafficRow(*index.model(), index.row());
                }
            });
            menu->popup(list->viewport()->mapToGlobal(point));
        });
    }
    connect(m_list, &QTableView::doubleClicked, this,
            [this](const QModelIndex& index) { visitEvent(bench(), m_messages->placeOf(index.row()).event); });
    connect(m_packetList, &QTableView::doubleClicked, this, [this](const QModelIndex& index) {
        const net::LoggedPacket* packet = m_feed.log()->find(m_packets->frameOf(index.row()));
        if (packet && !packet->pieces.empty()) {
            showMessageOf(packet->pieces.front());
        }
    });
}

void NetworkPanel::chooseMessage(int row) {
    if (std::exchange(m_chosen, m_messages->placeOf(row)) != m_messages->placeOf(row)) {
        m_follow->setChecked(false);
        showChosen();
    }
}

void NetworkPanel::choosePacket(int row) {
    if (std::exchange(m_chosenFrame, m_packets->frameOf(row)) != m_packets->frameOf(row)) {
        m_follow->setChecked(false);
        showChosen();
    }
}

void NetworkPanel::showChosen() {
    MessageDetail::Content content;
    const net::LoggedPacket* packet = showsPackets() && m_feed.log() ? m_feed.log()->find(m_chosenFrame) : nullptr;
    const auto message = !showsPackets() && m_chosen ? m_messages->messageAt(*m_chosen) : std::nullopt;
    if (packet) {
        content = {explainedFields(*packet), packet->bytes, troubleOf(*m_feed.log(), *packet).text};
        if (packet->damaged()) {
            content.note += ". Only its header is shown, since a password in the rest could not be blanked.";
        }
        content.links.push_back({qformat("Frame {}", packet->frame)});
        for (const net::CarriedPiece& piece : linkedPieces(*packet)) {
            content.links.push_back({pieceText(piece), [this, piece] { showMessageOf(piece); }});
        }
    } else if (message) {
        content = {explainedFields(*message), message->bytes(), whyNotDecoded(*message)};
        content.links.push_back({qformat("{}, {}", message->name(), counted(std::ssize(message->bytes()), "byte"))});
        if (const std::uint32_t frame = m_messages->frameAt(*m_chosen); frame != 0) {
            content.links.push_back({qformat("Packet in frame {}", frame), [this, frame] { showPacket(frame); }});
        }
    }
    m_detail->setContent(std::move(content));
    fitDetail();
}

/// If its row is there. Otherwise refresh() tries again while there is more to read.
void NetworkPanel::selectChosen() {
    const int packetRow = m_packets->rowsBefore(m_chosenFrame);
    const bool hasPacket = packetRow < m_packets->rowCount() && m_packets->frameOf(packetRow) == m_chosenFrame;
    if (hasPacket) {
        selectTrafficRow(*m_packetList, packetRow);
    }
    const int row = m_chosen ? m_messages->rowsBefore(*m_chosen) : m_messages->rowCount();
    const bool hasMessage = row < m_messages->rowCount() && m_messages->placeOf(row) == m_chosen;
    if (hasMessage) {
        selectTrafficRow(*m_list, row);
    }
    const bool found = showsPackets() ? hasPacket : hasMessage;
    if (std::exchange(m_seeksChosen, !found) && found) {
        showChosen();
    }
}

void NetworkPanel::readAllMessages() {
    for (const QScopedValueRollback reading(m_reading, true); !m_messages->catchUp();) {
    }
}

void NetworkPanel::showMessageAt(client::EventNumber moment) {
    showMessage({moment});
}

void NetworkPanel::showMessage(const MessageTable::Place& place) {
    m_page->setCurrentIndex(MessagesPage);
    const int shown = m_messages->rowsBefore(place);
    if (shown == m_messages->rowCount() || m_messages->placeOf(shown) != place) {
        m_selected->setChecked(false);
        m_object->clear();
        m_words->clear();
        m_direction->setCurrentIndex(0);
        readAllMessages();
    }
    if (const int row = m_messages->rowsBefore(place); row < m_messages->rowCount()) {
        m_follow->setChecked(false);
        m_list->clearSelection();
        selectTrafficRow(*m_list, row);
    }
}

void NetworkPanel::showMessageOf(const net::CarriedPiece& piece) {
    if (piece.completedIn == 0) {
        bench().announce({"That message was never seen whole.", workbench::Tone::Info});
        return;
    }
    readAllMessages();
    if (const std::optional<MessageTable::Place> place = m_messages->find(piece.completedIn, piece.fingerprint)) {
        showMessage(*place);
    } else {
        bench().announce({"That message is not listed: it is still to be applied, is another client's, or has left "
                          "the history.",
                          workbench::Tone::Info});
    }
}

void NetworkPanel::showPacket(std::uint32_t frame) {
    m_chosenFrame = frame;
    m_follow->setChecked(false);
    m_page->setCurrentIndex(PacketsPage);
    const int row = m_packets->rowsBefore(frame);
    if (row == m_packets->rowCount() || m_packets->frameOf(row) != frame) {
        m_trouble->setChecked(false);
        m_direction->setCurrentIndex(0);
    }
    m_packetList->clearSelection();
    m_seeksChosen = true;
    invalidate();
}

void NetworkPanel::fillMessageMenu(QMenu& menu, int row) {
    const MessageTable::Place place = m_messages->placeOf(row);
    const std::optional<net::Message> message = m_messages->messageAt(place);
    if (!message) {
        return;
    }
    if (const ObjectId object = m_messages->subjectOf(row)) {
        const QString known = m_messages->names().nameOf(object, place.event).replace('&', "&&");
        const QString name = known.isEmpty() ? qstr(object) : known;
        menu.addAction("Filter by " + name, this, [this, object] {
            m_selected->setChecked(false);
            m_object->setText(qstr(object));
        });
        menu.addAction("Select " + name, this, [this, object] { bench().selection().select(object); });
    }
    const QString kind = message->name() == "Unknown" ? qstr(message->opcode()) : qstr(message->name());
    menu.addAction("Show Only " + kind, this, [this, kind] { m_words->setText(kind); });
    menu.addAction("Hide " + kind, this, [this, kind] { m_words->setText((m_words->text() + " -" + kind).trimmed()); });
    menu.addSeparator();
    menu.addAction("Go to This Moment", this, [this, place] { visitEvent(bench(), place.event); });
    if (const std::uint32_t frame = m_messages->frameAt(place); frame != 0) {
        menu.addAction(qformat("Show Packet in Frame {}", frame), this, [this, frame] { showPacket(frame); });
    }
}

void NetworkPanel::fillPacketMenu(QMenu& menu, int row) {
    const net::LoggedPacket* packet = m_feed.log()->find(m_packets->frameOf(row));
    if (!packet) {
        return;
    }
    for (const net::CarriedPiece& piece : linkedPieces(*packet)) {
        menu.addAction("Show " + pieceText(piece), this, [this, piece] { showMessageOf(piece); });
    }
    const std::uint32_t filled = packet->numbering.gap.count != 0 ? m_feed.log()->fateOfGap(*packet).firstFrame : 0;
    if (const std::uint32_t frame = filled != 0 ? filled : packet->numbering.earlierFrame; frame != 0) {
        menu.addAction(qformat("Go to Frame {}", frame), this, [this, frame] { showPacket(frame); });
    }
}

} // namespace ps::panels
