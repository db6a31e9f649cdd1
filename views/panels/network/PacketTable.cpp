#include "views/panels/network/PacketTable.h"

#include "core/base/QtText.h"
#include "core/net/FlagNames.h"
#include "core/net/capture/PacketLog.h"
#include "views/panels/network/PacketText.h"

#include <QStringList>

#include <algorithm>

namespace ps::panels {
namespace {

workbench::Item contentsItem(const net::PacketLog& log, const net::LoggedPacket& packet) {
    workbench::Item item = troubleOf(log, packet);
    const QString contents = contentsOf(packet);
    if (item.text.isEmpty()) {
        // A packet of headers alone is best told by its flags.
        const QString told = contents.isEmpty() ? qstr(net::packetFlagNames().text(packet.flags & ~0x3U)) : contents;
        return {told, packet.pieces.empty() ? workbench::Tone::Muted : workbench::Tone::Plain};
    }
    item.text += contents.isEmpty() ? "" : " · " + contents;
    return item;
}

/// The rarer ones first, and without the endings that most rows would repeat.
workbench::Item flagsItem(std::uint32_t flags) {
    const QString whole = qstr(net::packetFlagNames().text(flags));
    QStringList names = whole.split(" | ");
    std::ranges::reverse(names);
    const QString brief = names.join(", ").remove("Checksum").remove("Blob").remove("Sequence");
    return {.text = brief, .toolTip = qformat("0x{:08X}  {}", flags, whole)};
}

} // namespace

workbench::Item directionItem(net::Direction direction) {
    using workbench::Tone;
    return direction == net::Direction::ToServer
               ? workbench::Item{.text = "→ out", .tone = Tone::Special, .toolTip = "To the server"}
               : workbench::Item{.text = "← in", .tone = Tone::Info, .toolTip = "To the client"};
}

PacketTable::PacketTable(QObject* parent)
    : TableModel({{"Frame", 6, Qt::AlignRight},
                  {"Time", 8, Qt::AlignRight},
                  {"Way", 5},
                  {"Seq", 6, Qt::AlignRight},
                  {"Contents", 30},
                  {"Flags", 25},
                  {"Bytes", 5, Qt::AlignRight},
                  {"Frags", 5, Qt::AlignRight},
                  {"Link", 4, Qt::AlignRight}},
                 parent) {}

void PacketTable::clear() {
    beginResetModel();
    m_frames.clear();
    m_read = 0;
    endResetModel();
}

bool PacketTable::catchUp(const std::shared_ptr<const net::PacketLog>& log) {
    if (log != m_log) {
        clear();
        m_log = log;
    }
    if (!m_log || m_log->packets().empty() || m_read == m_log->packets().back().frame) {
        return false;
    }
    const std::deque<net::LoggedPacket>& packets = m_log->packets();
    if (const int gone = rowsBefore(packets.front().frame); gone > 0) {
        beginRemoveRows({}, 0, gone - 1);
        m_frames.erase(m_frames.begin(), m_frames.begin() + gone);
        endRemoveRows();
    }
    std::vector<std::uint32_t> added;
    for (auto next = std::ranges::upper_bound(packets, m_read, {}, &net::LoggedPacket::frame); next != packets.end();
         ++next) {
        if (m_filter.direction.value_or(next->direction) == next->direction &&
            (!m_filter.troubleOnly || next->showsTrouble())) {
            added.push_back(next->frame);
        }
    }
    m_read = packets.back().frame;
    if (!added.empty()) {
        beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(added.size()) - 1);
        m_frames.insert(m_frames.end(), added.begin(), added.end());
        endInsertRows();
    }
    return true;
}

void PacketTable::setFilter(const PacketFilter& filter) {
    if (std::exchange(m_filter, filter) != filter) {
        clear();
        catchUp(m_log);
    }
}

int PacketTable::rowsBefore(std::uint32_t frame) const {
    return static_cast<int>(std::ranges::lower_bound(m_frames, frame) - m_frames.begin());
}

int PacketTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_frames.size());
}

workbench::Item PacketTable::item(int row, int column) const {
    const net::LoggedPacket* packet = m_log->find(frameOf(row));
    if (!packet) {
        return {};
    }
    const bool readable = packet->soundness != net::LoggedPacket::Soundness::Malformed;
    const auto number = [](std::size_t value, bool shown) {
        return shown ? workbench::numberItem(QString::number(value)) : workbench::Item();
    };
    switch (column) {
    case FrameColumn: return number(packet->frame, true);
    case TimeColumn:
        return workbench::numberItem(qformat("{:.3f}", std::chrono::duration<double>(packet->time).count()));
    case DirectionColumn: return directionItem(packet->direction);
    case SequenceColumn: return number(packet->sequence, readable);
    case ContentsColumn: return contentsItem(*m_log, *packet);
    case FlagsColumn: return readable ? flagsItem(packet->flags) : workbench::Item();
    case SizeColumn: return workbench::countItem(packet->size);
    case FragmentsColumn: return number(packet->pieces.size(), !packet->pieces.empty());
    default: break;
    }
    workbench::Item link = number(packet->connection, packet->connection != 0);
    link.toolTip = qformat("{} → {}", packet->from, packet->to);
    return link;
}

} // namespace ps::panels
