#pragma once

#include "core/client/Time.h"
#include "core/net/Message.h"
#include "views/workbench/widgets/Models.h"

#include <array>
#include <deque>
#include <unordered_map>

namespace ps::session {
class Journal;
}

namespace ps::panels {

struct MessageFilter {
    /// Words to look for in a name or opcode, or "unknown" and "malformed". Any of them lets a message through, and one
    /// with a minus before it keeps it out.
    QString words;
    std::optional<net::Direction> direction;
};

/// Every message of a journal, received or sent, in order. It holds only where each one is, and what kind: a filter is
/// tried once for each kind, however many messages there are.
class MessageTable : public workbench::TableModel {
public:
    enum Heading { FrameColumn, TimeColumn, DirectionColumn, NameColumn, SummaryColumn, SizeColumn, OpcodeColumn };

    /// The most entries that one catchUp() reads.
    static constexpr client::EventNumber stride = 100'000;

    struct Place {
        client::EventNumber event = 0;
        std::int32_t effect = -1; ///< Which of its effects sent the message; -1 if the event is the message.

        auto operator<=>(const Place&) const = default;
    };

    explicit MessageTable(QObject* parent);

    /// Null for none. It must outlive its use here.
    void setJournal(const session::Journal* journal);

    /// Drops what the journal has dropped, and reads on. False if there is more to read.
    bool catchUp();

    void setFilter(const MessageFilter& filter);

    /// Later messages are greyed. True if that changes any row, so that the view needs painting.
    bool setEventOnShow(client::EventNumber event);

    /// Whether or not they pass the filter.
    std::size_t messageCount() const { return m_all.size(); }

    /// Whether the messages come from a file of numbered frames.
    bool hasFrames() const { return m_hasFrames; }

    Place placeOf(int row) const { return m_rows[row]; }

    /// How many rows come before that place.
    int rowsBefore(const Place& place) const;

    /// Nothing if the journal has dropped it since the last catchUp().
    std::optional<net::Message> message(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    workbench::Item item(int row, int column) const override;

private:
    enum class Reading : std::uint8_t { Decoded, Unknown, Malformed };

    struct Kind {
        net::Opcode opcode;
        net::Direction direction = net::Direction::ToClient;
        Reading reading = Reading::Decoded;
        bool passes = true;
    };

    struct Indexed {
        Place place;
        std::uint32_t kind = 0;
    };

    static Reading readingOf(const net::Message& message);
    static QString nameOf(const net::Opcode& opcode, Reading reading);

    std::uint32_t kindOf(const net::Message& message);
    bool passes(const Kind& kind) const;
    void dropThrough(client::EventNumber event);

    const session::Journal* m_journal = nullptr;
    client::EventNumber m_read = 0;
    client::EventNumber m_onShow = 0;
    bool m_hasFrames = false;
    std::deque<Indexed> m_all;
    std::deque<Place> m_rows;

    std::vector<Kind> m_kinds;
    std::array<std::array<std::unordered_map<std::uint64_t, std::uint32_t>, 3>, 2>
        m_kindNumbers; ///< Direction, Reading.

    std::optional<net::Direction> m_direction;
    QStringList m_wanted;
    QStringList m_unwanted;
};

} // namespace ps::panels
