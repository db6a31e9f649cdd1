#pragma once

#include "core/net/Message.h"
#include "views/workbench/widgets/Models.h"

#include <deque>

namespace ps::net {
struct LoggedPacket;
class PacketLog;
} // namespace ps::net

namespace ps::panels {

struct PacketFilter {
    bool troubleOnly = false;
    std::optional<net::Direction> direction;

    bool operator==(const PacketFilter&) const = default;
};

/// The packets of a log, in order.
class PacketTable : public workbench::TableModel {
public:
    enum Heading {
        FrameColumn,
        TimeColumn,
        DirectionColumn,
        SequenceColumn,
        ContentsColumn,
        FlagsColumn,
        SizeColumn,
        FragmentsColumn,
        LinkColumn
    };

    explicit PacketTable(QObject* parent);

    /// Follows that log, which may be null or another than before. True if it had more.
    bool catchUp(const std::shared_ptr<const net::PacketLog>& log);

    void setFilter(const PacketFilter& filter);

    /// How many rows come before that frame.
    int rowsBefore(std::uint32_t frame) const;
    std::uint32_t frameOf(int row) const { return m_frames[row]; }

    int rowCount(const QModelIndex& parent = {}) const override;
    workbench::Item item(int row, int column) const override;

private:
    void clear();

    std::shared_ptr<const net::PacketLog> m_log;
    PacketFilter m_filter;
    std::uint32_t m_read = 0;
    std::deque<std::uint32_t> m_frames;
};

/// "→ out" or "← in", as the client sees it.
workbench::Item directionItem(net::Direction direction);

} // namespace ps::panels
