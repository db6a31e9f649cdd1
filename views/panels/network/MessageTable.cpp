#include "views/panels/network/MessageTable.h"

#include "core/base/QtText.h"
#include "core/net/Passwords.h"
#include "core/net/capture/PacketLog.h"
#include "core/net/messages/Login.h"
#include "core/net/messages/Objects.h"
#include "core/session/Journal.h"
#include "views/panels/network/MessageSummary.h"
#include "views/panels/network/PacketTable.h"

#include <QRegularExpression>

#include <algorithm>
#include <cstring>

namespace ps::panels {
namespace {

/// Far cheaper than reading the fields, and false for most messages.
bool holdsBytesOfAny(ByteView message, const std::vector<ObjectId>& sorted) {
    for (std::size_t at = 4; at + 4 <= message.size() && !sorted.empty(); ++at) {
        ObjectId id;
        std::memcpy(&id.value, &message[at], sizeof id.value);
        if (id >= sorted.front() && id <= sorted.back() && std::ranges::binary_search(sorted, id)) {
            return true;
        }
    }
    return false;
}

} // namespace

MessageTable::MessageTable(QObject* parent)
    : TableModel({{"Frame", 6, Qt::AlignRight},
                  {"Time", 8, Qt::AlignRight},
                  {"Way", 5},
                  {"Message", 24},
                  {"Object", 27},
                  {"Summary", 12},
                  {"Bytes", 5, Qt::AlignRight},
                  {"Opcode", 13}},
                 parent) {}

void MessageTable::setJournal(const session::Journal* journal) {
    beginResetModel();
    m_journal = journal;
    m_read = 0;
    m_hasFrames = false;
    m_all.clear();
    m_filtered = 0;
    m_rows.clear();
    m_wire.reset();
    m_player = {};
    m_names = {};
    m_words.clear();
    m_kinds.clear();
    m_kindNumbers = {};
    endResetModel();
}

void MessageTable::setWire(std::shared_ptr<const net::PacketLog> packets, bool forwards) {
    m_wire = std::move(packets);
    m_forwards = forwards;
}

bool MessageTable::catchUp() {
    if (!m_journal) {
        return true;
    }
    dropThrough(m_journal->earliest());
    for (const client::EventNumber end = std::min(m_journal->last(), m_read + stride); m_read < end;) {
        const session::Entry& entry = (*m_journal)[++m_read];
        if (const auto* received = entry.event.as<client::event::Message>()) {
            addToIndex(received->message, {m_read});
            m_hasFrames = m_hasFrames || received->frame != 0;
        }
        for (std::int32_t effect = 0; effect < std::ssize(entry.effects); ++effect) {
            if (const auto* sent = std::get_if<client::effect::Send>(&entry.effects[effect])) {
                addToIndex(sent->message, {m_read, effect});
            }
        }
    }
    if (std::exchange(m_hasNewNames, false)) {
        m_words.clear();
        findWantedObjects();
    }
    return filterMore() && m_read == m_journal->last();
}

void MessageTable::addToIndex(const net::Message& message, const Place& place) {
    if (const auto* entry = message.as<net::EnterWorld>()) {
        m_player = entry->character;
    } else if (const auto* creation = message.as<net::PlayerCreate>()) {
        m_player = creation->object;
    } else if (message.recipient()) { // all that a session joined midway has to go by
        m_player = message.recipient();
    }
    m_hasNewNames = m_names.learnFrom(message, place.event) || m_hasNewNames;
    m_all.push_back({place, kindOf(message), net::fingerprintOf(net::withoutPassword(message).bytes()), m_player});
}

/// False if there is more to try.
bool MessageTable::filterMore() {
    constexpr int mostEffort = 300'000;
    std::vector<Place> added;
    for (int effort = 0; m_filtered < m_all.size() && effort < mostEffort; ++m_filtered) {
        const Indexed& indexed = m_all[m_filtered];
        if (m_kinds[indexed.kind].passes && (m_objectText.isEmpty() || concernsWanted(indexed, effort))) {
            added.push_back(indexed.place);
        }
    }
    if (!added.empty()) {
        beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(added.size()) - 1);
        m_rows.insert(m_rows.end(), added.begin(), added.end());
        endInsertRows();
    }
    return m_filtered == m_all.size();
}

void MessageTable::findWantedObjects() {
    static const QRegularExpression id("^(0x[0-9a-f]{1,8}|[0-9a-f]{8})$", QRegularExpression::CaseInsensitiveOption);
    m_byName = !m_objectText.isEmpty() && !id.match(m_objectText).hasMatch();
    m_objects = m_byName ? m_names.find(m_objectText) : std::vector{ObjectId(m_objectText.toUInt(nullptr, 16))};
}

bool MessageTable::isWanted(ObjectId object, client::EventNumber event) const {
    return object && std::ranges::binary_search(m_objects, object) &&
           (!m_byName || m_names.nameOf(object, event).contains(m_objectText, Qt::CaseInsensitive));
}

bool MessageTable::concernsWanted(const Indexed& indexed, int& effort) const {
    constexpr int toSkim = 5;
    constexpr int toRead = 50;
    const auto wanted = [&](ObjectId object) { return isWanted(object, indexed.place.event); };
    const std::optional<net::Message> tried = messageAt(indexed.place);
    effort += toSkim;
    if (!tried || !(holdsBytesOfAny(tried->bytes(), m_objects) ||
                    (wanted(indexed.player) && MessageSummary::impliesPlayer(*tried)))) {
        return false;
    }
    effort += toRead;
    const MessageSummary summary(*tried);
    return wanted(summary.subject(indexed.player)) || summary.mentions(wanted);
}

void MessageTable::dropThrough(client::EventNumber event) {
    m_read = std::max(m_read, event);
    const auto kept = std::ranges::lower_bound(m_all, Place{event + 1}, {}, &Indexed::place);
    if (kept != m_all.begin()) {
        m_filtered -= std::min(m_filtered, static_cast<std::size_t>(kept - m_all.begin()));
        m_all.erase(m_all.begin(), kept);
        m_names.forgetDeletedThrough(event);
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
    m_objectText = filter.object.simplified();
    findWantedObjects();
    beginResetModel();
    m_rows.clear();
    m_filtered = 0;
    endResetModel();
    filterMore();
}

bool MessageTable::setEventOnShow(client::EventNumber event) {
    return rowsBefore({std::exchange(m_onShow, event) + 1}) != rowsBefore({event + 1});
}

int MessageTable::rowsBefore(const Place& place) const {
    return static_cast<int>(std::ranges::lower_bound(m_rows, place) - m_rows.begin());
}

std::optional<net::Message> MessageTable::messageAt(const Place& place) const {
    if (!m_journal->holds(place.event)) {
        return std::nullopt;
    }
    const session::Entry& entry = (*m_journal)[place.event];
    return net::withoutPassword(place.effect < 0 ? std::get<client::event::Message>(entry.event.what).message
                                                 : std::get<client::effect::Send>(entry.effects[place.effect]).message);
}

std::uint32_t MessageTable::frameAt(const Place& place) const {
    const std::optional<net::Message> carried = messageAt(place);
    if (!carried) {
        return 0;
    }
    const client::Event& event = (*m_journal)[place.event].event;
    if (!m_wire) {
        return place.effect < 0 ? event.as<client::event::Message>()->frame : 0;
    }
    const bool sentHere = place.effect >= 0 || (m_forwards && carried->direction() == net::Direction::ToClient);
    return m_wire->frameOfMessage(carried->direction(), net::fingerprintOf(carried->bytes()),
                                  sentHere ? event.applied : event.arrived);
}

std::optional<MessageTable::Place> MessageTable::find(std::uint32_t frame, std::uint32_t fingerprint) const {
    const auto found = std::ranges::find_if(m_all, [&](const Indexed& indexed) {
        return indexed.fingerprint == fingerprint && frameAt(indexed.place) == frame;
    });
    return found == m_all.end() ? std::nullopt : std::optional(found->place);
}

const MessageTable::Words& MessageTable::wordsOf(int row) const {
    constexpr std::size_t mostKept = 512;
    if (m_words.size() > mostKept) {
        m_words.clear();
    }
    const Place place = placeOf(row);
    const auto [words, isNew] = m_words.try_emplace(place);
    if (const std::optional<net::Message> shown = isNew ? messageAt(place) : std::nullopt) {
        const MessageSummary summary(*shown);
        words->second = {summary.subject(std::ranges::lower_bound(m_all, place, {}, &Indexed::place)->player),
                         summary.line([&](ObjectId object) { return m_names.nameOf(object, place.event); })};
    }
    return words->second;
}

workbench::Item MessageTable::objectItem(int row) const {
    const ObjectId subject = subjectOf(row);
    if (!subject) {
        return {};
    }
    const QString text = qformat("{}  {}", subject, m_names.nameOf(subject, placeOf(row).event)).trimmed();
    return {.text = text, .target = subject, .toolTip = text};
}

int MessageTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

workbench::Item MessageTable::item(int row, int column) const {
    using workbench::Tone;
    const std::optional<net::Message> shown = messageAt(placeOf(row));
    if (!shown) {
        return {};
    }
    const Place place = placeOf(row);
    const client::Event& event = (*m_journal)[place.event].event;
    workbench::Item item;
    switch (column) {
    case FrameColumn:
        if (const std::uint32_t frame = frameAt(place); frame != 0) {
            item = workbench::numberItem(QString::number(frame));
        }
        break;
    case ObjectColumn: item = objectItem(row); break;
    case SummaryColumn: item.text = wordsOf(row).summary; break;
    case TimeColumn: {
        const std::chrono::duration<double> time = place.effect < 0 ? event.arrived : event.applied;
        item = workbench::numberItem(qformat("{:.3f}", time.count()));
        item.toolTip = qformat("Seconds since the session began. Event {}", withThousands(place.event));
        break;
    }
    case DirectionColumn: item = directionItem(shown->direction()); break;
    case NameColumn: {
        constexpr std::array tones{Tone::Plain, Tone::Warning, Tone::Bad};
        const Reading reading = readingOf(*shown);
        item = {nameOf(shown->opcode(), reading), tones[static_cast<std::size_t>(reading)]};
        item.toolTip = qformat("{} {}\n{}", shown->name(), shown->opcode(), shown->problem()).trimmed();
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
