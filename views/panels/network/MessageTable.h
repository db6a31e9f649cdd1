#pragma once

#include "core/client/Time.h"
#include "core/net/Message.h"
#include "views/panels/network/ObjectNames.h"
#include "views/workbench/widgets/Models.h"

#include <array>
#include <deque>
#include <unordered_map>

namespace ps::net {
class PacketLog;
}

namespace ps::session {
class Journal;
}

namespace ps::panels {

struct MessageFilter {
    /// Words to look for in a name or opcode, or "unknown" and "malformed". Any of them lets a message through, and one
    /// with a minus before it keeps it out.
    QString words;
    std::optional<net::Direction> direction;

    /// An id in hex, or a part of a name. A message passes if it concerns or mentions such an object.
    QString object;
};

/// Every message of a journal, received or sent, in order. It holds only where each one is, and what kind: words are
/// tried once for each kind, however many messages there are.
class MessageTable : public workbench::TableModel {
public:
    enum Heading {
        FrameColumn,
        TimeColumn,
        DirectionColumn,
        NameColumn,
        ObjectColumn,
        SummaryColumn,
        SizeColumn,
        OpcodeColumn
    };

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

    /// The packets of a live wire, among which each message's frame is looked up. `forwards` says that messages to
    /// the client cross it when they are applied, as a proxy's do.
    void setWire(std::shared_ptr<const net::PacketLog> packets, bool forwards);

    ObjectNames& names() { return m_names; }

    /// Drops what the journal has dropped, and reads on. False if there is more to read.
    bool catchUp();

    /// An object takes longer to look for than words, so it may leave more for catchUp().
    void setFilter(const MessageFilter& filter);

    /// Later messages are greyed. True if that changes any row, so that the view needs painting.
    bool setEventOnShow(client::EventNumber event);

    /// Whether or not they pass the filter.
    std::size_t messageCount() const { return m_all.size(); }

    /// Whether the messages came in numbered frames.
    bool hasFrames() const { return m_hasFrames || m_wire; }

    Place placeOf(int row) const { return m_rows[row]; }

    /// How many rows come before that place.
    int rowsBefore(const Place& place) const;

    /// Of the datagram that completed the message; 0 if it is not known.
    std::uint32_t frameAt(const Place& place) const;

    /// Of the message with that fingerprint which that frame completed, whether or not it passes the filter.
    std::optional<Place> find(std::uint32_t frame, std::uint32_t fingerprint) const;

    /// The object that the message concerns, if any.
    ObjectId subjectOf(int row) const { return wordsOf(row).subject; }

    /// Nothing if the journal has dropped it since the last catchUp().
    std::optional<net::Message> messageAt(const Place& place) const;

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
        std::uint32_t fingerprint = 0;
        ObjectId player; ///< At that time.
    };

    struct Words {
        ObjectId subject;
        QString summary;
    };

    static Reading readingOf(const net::Message& message);
    static QString nameOf(const net::Opcode& opcode, Reading reading);

    std::uint32_t kindOf(const net::Message& message);
    bool passes(const Kind& kind) const;
    void dropThrough(client::EventNumber event);
    void addToIndex(const net::Message& message, const Place& place);
    void findWantedObjects();
    bool filterMore();
    bool isWanted(ObjectId object, client::EventNumber event) const;
    bool concernsWanted(const Indexed& indexed, int& effort) const;
    const Words& wordsOf(int row) const;
    workbench::Item objectItem(int row) const;

    const session::Journal* m_journal = nullptr;
    client::EventNumber m_read = 0;
    client::EventNumber m_onShow = 0;
    bool m_hasFrames = false;
    std::deque<Indexed> m_all;
    std::size_t m_filtered = 0; ///< How many of those have been tried.
    std::deque<Place> m_rows;
    std::shared_ptr<const net::PacketLog> m_wire;
    bool m_forwards = false;
    ObjectId m_player;
    ObjectNames m_names;
    bool m_hasNewNames = false;
    mutable std::map<Place, Words> m_words; ///< Of the rows that were looked at lately.

    std::vector<Kind> m_kinds;
    std::array<std::array<std::unordered_map<std::uint64_t, std::uint32_t>, 3>, 2>
        m_kindNumbers; ///< Direction, Reading.

    std::optional<net::Direction> m_direction;
    QStringList m_wanted;
    QStringList m_unwanted;
    QString m_objectText;
    bool m_byName = false;
    std::vector<ObjectId> m_objects; ///< That the text may mean, in order.
};

} // namespace ps::panels
