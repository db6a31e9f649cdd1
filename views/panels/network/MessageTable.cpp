#include "views/panels/network/MessageTable.h"

#include "core/base/QtText.h"
#include "core/net/Passwords.h"
#include "core/session/Journal.h"

namespace ps::panels {
namespace {

/// The first object, cell and text among a message's fields.
using MainFacts = std::array<const Field*, 3>;

void findMainFacts(const Field& field, std::size_t from, MainFacts& facts) {
    const auto* hex = std::get_if<HexValue>(&field.value);
    const auto* text = std::get_if<std::string>(&field.value);
    const std::array fits{hex && hex->names == HexValue::Names::Object && hex->value != 0,
                          hex && hex->names == HexValue::Names::Cell, text && !text->empty()};
    for (std::size_t kind = 0; kind < facts.size(); ++kind) {
        if (!facts[kind] && fits[kind] && field.offset >= from) {
            facts[kind] = &field;
        }
    }
    for (const Field& child : field.children) {
        findMainFacts(child, from, facts);
    }
}

QString messageSummary(const net::Message& message) {
    constexpr std::size_t eventHeaderSize = 16; // which names the player, whatever the event is about
    const Field fields = message.describe();
    MainFacts facts{};
    findMainFacts(fields, message.isEvent() ? eventHeaderSize : 0, facts);
    QStringList parts;
    for (const Field* fact : facts) {
        if (fact) {
            parts << qstr(fact->summary()).simplified();
        }
    }
    return parts.join(" · ");
}

} // namespace

MessageTable::MessageTable(QObject* parent)
    : TableModel({{"Frame", 6, Qt::AlignRight},
                  {"Time", 8, Qt::AlignRight},
                  {"Way", 5},
                  {"Message", 19},
                  {"Summary", 24},
                  {"Bytes", 5, Qt::AlignRight},
                  {"Opcode", 13}},
                 parent) {}

void MessageTable::setJournal(const session::Journal* journal) {
    beginResetModel();
    m_journal = journal;
    m_read = 0;
    m_hasFrames = false;
    m_all.clear();
    m_rows.clear();
    m_kinds.clear();
    m_kindNumbers = {};
    endResetModel();
}

bool MessageTable::catchUp() {
    if (!m_journal) {
        return true;
    }
    dropThrough(m_journal->earliest());
    std::vector<Place> added;
    const auto note = [&](const net::Message& message, const Place& place) {
        if (m_kinds[m_all.emplace_back(Indexed{place, kindOf(message)}).kind].passes) {
            added.push_back(place);
        }
    };
    for (const client::EventNumber end = std::min(m_journal->last(), m_read + stride); m_read < end;) {
        const session::Entry& entry = (*m_journal)[++m_read];
        if (const auto* received = entry.event.as<client::event::Message>()) {
            note(received->message, {m_read});
            m_hasFrames = m_hasFrames || received->frame != 0;
        }
        for (std::int32_t effect = 0; effect < std::ssize(entry.effects); ++effect) {
            if (const auto* sent = std::get_if<client::effect::Send>(&entry.effects[effect])) {
                note(sent->message, {m_read, effect});
            }
        }
    }
    if (!added.empty()) {
        beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(added.size()) - 1);
        m_rows.insert(m_rows.end(), added.begin(), added.end());
        endInsertRows();
    }
    return m_read == m_journal->last();
}

void MessageTable::dropThrough(client::EventNumber event) {
    m_read = std::max(m_read, event);
    while (!m_all.empty() && m_all.front().place.event <= event) {
        m_all.pop_front();
    }
    if (const int gone = rowsBefore({event + 1}); gone > 0) {
        beginRemoveRows({}, 0, gone - 1);
        m_rows.erase(m_rows.begin(), m_rows.begin() + gone);
        endRemoveRows();
    }
}

MessageTable::Reading MessageTable::readingOf(const net::Message& message) {
    if (!message.known()) {
        return Reading::Unknown;
    }
    return message.problem().empty() ? Reading::Decoded : Reading::Malformed;
}

QString MessageTable::nameOf(const net::Opcode& opcode, Reading reading) {
    const QString name = qstr(net::nameOf(opcode));
    if (reading == Reading::Malformed) {
        return name + " (malformed)";
    }
    return reading == Reading::Unknown && name != "Unknown" ? name + " (unknown layout)" : name;
}

std::uint32_t MessageTable::kindOf(const net::Message& message) {
    Kind kind{message.opcode(), message.direction(), readingOf(message)};
    auto& numbers = m_kindNumbers[static_cast<std::size_t>(kind.direction)][static_cast<std::size_t>(kind.reading)];
    const std::uint64_t key = std::uint64_t{kind.opcode.outer} << 32 | kind.opcode.inner.value_or(0);
    const auto [number, isNew] = numbers.try_emplace(key, static_cast<std::uint32_t>(m_kinds.size()));
    if (isNew) {
        kind.passes = passes(kind);
        m_kinds.push_back(kind);
    }
    return number->second;
}

bool MessageTable::passes(const Kind& kind) const {
    const QString text = nameOf(kind.opcode, kind.reading) + ' ' + qstr(kind.opcode);
    const auto occurs = [&text](const QString& word) { return text.contains(word, Qt::CaseInsensitive); };
    return m_direction.value_or(kind.direction) == kind.direction &&
           (m_wanted.isEmpty() || std::ranges::any_of(m_wanted, occurs)) && std::ranges::none_of(m_unwanted, occurs);
}

void MessageTable::setFilter(const MessageFilter& filter) {
    m_direction = filter.direction;
    m_wanted.clear();
    m_unwanted.clear();
    for (const QString& word : filter.words.split(' ', Qt::SkipEmptyParts)) {
        if (!word.startsWith('-')) {
            m_wanted.append(word);
        } else if (word.size() > 1) {
            m_unwanted.append(word.mid(1));
        }
    }
    for (Kind& kind : m_kinds) {
        kind.passes = passes(kind);
    }
    beginResetModel();
    m_rows.clear();
    for (const Indexed& message : m_all) {
        if (m_kinds[message.kind].passes) {
            m_rows.push_back(message.place);
        }
    }
    endResetModel();
}

bool MessageTable::setEventOnShow(client::EventNumber event) {
    return rowsBefore({std::exchange(m_onShow, event) + 1}) != rowsBefore({event + 1});
}

int MessageTable::rowsBefore(const Place& place) const {
    return static_cast<int>(std::ranges::lower_bound(m_rows, place) - m_rows.begin());
}

std::optional<net::Message> MessageTable::message(int row) const {
    const Place place = placeOf(row);
    if (!m_journal->holds(place.event)) {
        return std::nullopt;
    }
    const session::Entry& entry = (*m_journal)[place.event];
    return net::withoutPassword(place.effect < 0 ? std::get<client::event::Message>(entry.event.what).message
                                                 : std::get<client::effect::Send>(entry.effects[place.effect]).message);
}

int MessageTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

workbench::Item MessageTable::item(int row, int column) const {
    using workbench::Tone;
    const std::optional<net::Message> shown = message(row);
    if (!shown) {
        return {};
    }
    const Place place = placeOf(row);
    const client::Event& event = (*m_journal)[place.event].event;
    const bool sent = shown->direction() == net::Direction::ToServer;
    workbench::Item item;
    switch (column) {
    case FrameColumn:
        if (const auto* received = event.as<client::event::Message>(); received && received->frame != 0) {
            item = workbench::numberItem(QString::number(received->frame));
        }
        break;
    case SummaryColumn: item.text = messageSummary(*shown); break;
    case TimeColumn: {
        const std::chrono::duration<double> time = place.effect < 0 ? event.arrived : event.applied;
        item = workbench::numberItem(qformat("{:.3f}", time.count()));
        item.toolTip = qformat("Seconds since the session began. Event {}", withThousands(place.event));
        break;
    }
    case DirectionColumn: item = {sent ? "→ out" : "← in", sent ? Tone::Special : Tone::Info}; break;
    case NameColumn: {
        constexpr std::array tones{Tone::Plain, Tone::Warning, Tone::Bad};
        const Reading reading = readingOf(*shown);
        item = {nameOf(shown->opcode(), reading), tones[static_cast<std::size_t>(reading)]};
        item.toolTip = qstr(shown->problem());
        break;
    }
    case SizeColumn: item = workbench::countItem(shown->bytes().size()); break;
    default: item = workbench::codeItem(qstr(shown->opcode()));
    }
    if (place.event > m_onShow) {
        item.tone = Tone::Muted;
    }
    return item;
}

} // namespace ps::panels
