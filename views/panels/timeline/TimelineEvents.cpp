#include "views/panels/timeline/TimelineEvents.h"

#include "core/base/QtText.h"
#include "core/session/Journal.h"
#include "views/panels/timeline/TimelineIndex.h"

#include <QDeadlineTimer>

namespace ps::panels {
namespace {

template <class... Kinds>
bool hasEffectAmong(const session::Entry& entry) {
    return (... || (entry.find<Kinds>() != nullptr));
}

bool isOfTimelineKind(const session::Entry& entry, TimelineEvents::Filter filter) {
    namespace effect = client::effect;
    using enum TimelineEvents::Filter;
    switch (filter) {
    case Eventful: return !entry.idle();
    case Teleports: return hasEffectAmong<effect::StageReached>(entry);
    case Network: return entry.event.as<client::event::Message>() || hasEffectAmong<effect::Send>(entry);
    case Streaming:
        return entry.event.as<client::event::BuildFinished>() || entry.event.as<client::event::Uploaded>() ||
               hasEffectAmong<effect::Request, effect::Cancel, effect::Evicted, effect::Recentred>(entry);
    case Commands: return entry.event.as<client::Command>() || hasEffectAmong<effect::RequestChanged>(entry);
    case Trouble: return hasEffectAmong<effect::Problem, effect::Violation, effect::Discarded>(entry);
    case Everything: break;
    }
    return true;
}

} // namespace

QString timelineText(const session::Entry& entry) {
    const std::string name = describe(entry.event);
    std::vector<std::string> outcomes;
    for (const client::Effect& effect : entry.effects) {
        if (entry.event.as<client::event::StageDue>() && std::holds_alternative<client::effect::StageReached>(effect)) {
            continue; // it would say the same again
        }
        std::string news = client::describe(effect);
        if (entry.event.as<client::Command>() && news.starts_with(name + ": ")) {
            news.erase(0, name.size() + 2); // the outcome of this very command
        }
        const bool urgent =
            std::holds_alternative<client::effect::Violation>(effect) && !entry.find<client::effect::Committed>();
        outcomes.insert(urgent ? outcomes.begin() : outcomes.end(), std::move(news));
    }
    std::string text = name;
    if (!outcomes.empty()) {
        // A narrow list cuts off the end. Only a command or a message says more than its outcome does,
        // and it leads only if it leaves room.
        constexpr std::size_t longestLead = 24;
        const bool causeFirst = name.size() <= longestLead &&
                                (entry.event.as<client::Command>() || entry.event.as<client::event::Message>());
        text = causeFirst ? fmt::format("{} → {}", name, fmt::join(outcomes, "; "))
                          : fmt::format("{} ← {}", fmt::join(outcomes, "; "), name);
    }
    return qstr(text).replace('\n', ' ');
}

TimelineEvents::TimelineEvents(QObject* parent)
    : TableModel({{"#", 7, Qt::AlignRight}, {"Time", 7, Qt::AlignRight}, {"Event"}}, parent) {}

void TimelineEvents::setJournal(const session::Journal* journal) {
    beginResetModel();
    m_journal = journal;
    m_rows.clear();
    m_read = 0;
    endResetModel();
}

void TimelineEvents::setFilter(Filter filter, const QString& search) {
    m_filter = filter;
    m_search = search.trimmed();
    setJournal(m_journal);
}

bool TimelineEvents::catchUp() {
    if (!m_journal) {
        return true;
    }
    if (const int gone = rowUpTo(m_journal->earliest()) + 1; gone > 0) {
        beginRemoveRows({}, 0, gone - 1);
        m_rows.erase(m_rows.begin(), m_rows.begin() + gone);
        endRemoveRows();
    }
    constexpr int eventsBetweenLooksAtTheClock = 1024;
    const QDeadlineTimer slice(8);
    std::vector<client::EventNumber> found;
    m_read = std::max(m_read, m_journal->earliest());
    while (m_read < m_journal->last()) {
        if (passes((*m_journal)[++m_read])) {
            found.push_back(m_read);
        }
        if (m_read % eventsBetweenLooksAtTheClock == 0 && slice.hasExpired()) {
            break;
        }
    }
    if (!found.empty()) {
        beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(found.size()) - 1);
        m_rows.insert(m_rows.end(), found.begin(), found.end());
        endInsertRows();
    }
    return m_read == m_journal->last();
}

bool TimelineEvents::passes(const session::Entry& entry) const {
    return isOfTimelineKind(entry, m_filter) &&
           (m_search.isEmpty() || timelineText(entry).contains(m_search, Qt::CaseInsensitive));
}

int TimelineEvents::rowUpTo(client::EventNumber event) const {
    return static_cast<int>(std::ranges::upper_bound(m_rows, event) - m_rows.begin()) - 1;
}

int TimelineEvents::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

workbench::Item TimelineEvents::item(int row, int column) const {
    using workbench::Item;
    if (!m_journal->holds(m_rows[row])) { // it left the history since the last catchUp()
        return {};
    }
    const session::Entry& entry = (*m_journal)[m_rows[row]];
    if (column == NumberColumn) {
        return {QString::number(entry.event.number), workbench::Tone::Muted, Item::Style::Number};
    }
    if (column == TimeColumn) {
        return {qformat("{:.3f}", std::chrono::duration<double>(entry.event.applied).count()), workbench::Tone::Muted,
                Item::Style::Number};
    }
    constexpr int longestTip = 900; // one event can request a thousand landblocks
    Item text = workbench::statusItem(timelineText(entry).left(longestTip), timelineTone(entry));
    text.toolTip = QString(text.text).replace(" → ", "\n").replace(" ← ", "\n← ").replace("; ", "\n");
    return text;
}

} // namespace ps::panels
