#include "core/control/export/Subject.h"

#include "core/base/Error.h"
#include "core/client/check/Findings.h"
#include "core/client/travel/TeleportHistory.h"
#include "core/net/messages/Login.h"
#include "core/session/Journal.h"
#include "core/session/Session.h"

#include <algorithm>
#include <deque>

namespace ps::control {
namespace {

client::EventNumber beginningOf(const client::Teleport& teleport) {
    return teleport.mark(client::Stage::Announced).event;
}

/// A state keeps only so many, and an earlier state has those before.
std::deque<client::Teleport> teleportsInJournal(const session::Session& session) {
    std::deque<client::Teleport> all;
    client::ClientState state = session.present();
    while (state.teleport) {
        const std::vector<const client::Teleport*> kept = client::teleportsIn(state);
        for (std::size_t count = kept.size(); count > 0; --count) {
            const client::Teleport& each = *kept[count - 1];
            if (!session.journal().holds(beginningOf(each))) {
                return all;
            }
            all.push_front(each);
        }
        if (all.front().number == 1) {
            break;
        }
        session.journal().moveTo(state, beginningOf(all.front()) - 1);
        if (state.inPortalSpace()) {
            state.teleport->outcome = client::Teleport::Outcome::Overtaken;
        }
    }
    return all;
}

client::EventNumber endOfWait(const session::Journal& journal, const client::Teleport& teleport,
                              client::EventNumber last) {
    if (teleport.reached(client::Stage::Acknowledged)) {
        return teleport.mark(client::Stage::Acknowledged).event;
    }
    if (teleport.outcome == client::Teleport::Outcome::Overtaken) {
        return last + 1;
    }
    for (client::EventNumber number = beginningOf(teleport); number < last; ++number) {
        const client::Event& event = journal[number].event;
        const auto* const received = event.as<client::event::Message>();
        const bool leaves = event.as<client::event::Disconnected>() != nullptr ||
                            (received != nullptr && received->message.is<net::LogOffDone>());
        if (leaves && !teleport.underWay()) {
            return number;
        }
    }
    return last;
}

} // namespace

std::string TeleportStory::name() const {
    return teleport.kind == client::Teleport::Kind::Server
               ? fmt::format("Teleport {}", teleport.number)
               : fmt::format("Teleport {} ({})", teleport.number, teleport.kind);
}

Subject::Subject(const session::Session& session, bool dataIsTheClients)
    : m_session(session), m_dataIsTheClients(dataIsTheClients) {
    const std::deque<client::Teleport> all = teleportsInJournal(session);
    const bool atEnd = session.source().hasEnd() && session.fullyRead();
    for (std::size_t index = 0; index < all.size(); ++index) {
        const client::Teleport& one = all[index];
        const client::EventNumber last =
            index + 1 < all.size() ? beginningOf(all[index + 1]) - 1 : session.journal().last();
        m_teleports.push_back({one, wireRecordOf(session, one, last), endOfWait(session.journal(), one, last), last,
                               outcomeName(one, atEnd)});
    }
}

bool Subject::observed() const {
    return m_session.present().observing();
}

const TeleportStory& Subject::teleport(int number) const {
    if (m_teleports.empty()) {
        throw Error("{} has no teleport, not even a login", plainText(m_session.source().name()));
    }
    const int first = m_teleports.front().teleport.number;
    const int last = m_teleports.back().teleport.number;
    if (number < first || number > last) {
        throw Error("there is no teleport {} to report. {} has {}, logins included", number,
                    plainText(m_session.source().name()),
                    first == last ? fmt::format("only number {}", first) : fmt::format("{} to {}", first, last));
    }
    return m_teleports[static_cast<std::size_t>(number - first)];
}

const TeleportStory& Subject::mostTelling() const {
    const auto wrong = std::find_if(m_teleports.rbegin(), m_teleports.rend(), [this](const TeleportStory& story) {
        const bool restsOnData = !story.teleport.problem.empty() && !judgesPlaces();
        return (!restsOnData && wentWrong(story.teleport, m_session.present())) ||
               std::ranges::count(findingsOf(story), client::Finding::Severity::Error, &client::Finding::severity) != 0;
    });
    if (wrong != m_teleports.rend()) {
        return *wrong;
    }
    return teleport(m_teleports.empty() ? 0 : m_teleports.back().teleport.number);
}

std::vector<client::Finding> Subject::findingsOf(const TeleportStory& story) const {
    std::vector<client::Finding> found;
    for (const client::Finding& finding : m_session.present().slice<client::Findings>().all) {
        const bool meanwhile = finding.at.event >= beginningOf(story.teleport) && finding.at.event <= story.last;
        if (isSound(finding) && (finding.teleport != 0 ? finding.teleport == story.teleport.number : meanwhile)) {
            found.push_back(finding);
        }
    }
    return found;
}

std::vector<std::string> Subject::caveats() const {
    std::vector<std::string> all = m_session.source().warnings();
    if (!judgesPlaces()) {
        all.emplace_back("Not checked: positions and destinations, which need the client's own game data. Our "
                         "re-run used the demo world.");
    }
    if (m_session.source().hasEnd() && !m_session.fullyRead()) {
        all.emplace_back("The file had not been read to its end.");
    }
    if (const client::EventNumber lost = m_session.journal().earliest(); lost != 0) {
        all.push_back(fmt::format("The session's first {} had left its history. A recording has them all.",
                                  counted(lost, "event")));
    }
    return all;
}

} // namespace ps::control
