#include "core/control/export/ChromeTrace.h"

#include "core/base/Overloaded.h"
#include "core/base/QtText.h"
#include "core/control/EventJson.h"
#include "core/control/export/Subject.h"
#include "core/net/Passwords.h"
#include "core/session/Journal.h"
#include "core/session/Session.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>
#include <map>
#include <set>

namespace ps::control {
namespace {

using client::Stage;
using client::Time;

constexpr int traceFormatVersion = 1;

/// A viewer shows each as a process, and its tracks as threads.
enum class TrackGroup { Wire = 1, OurClient = 2 };

struct Track {
    TrackGroup group;
    int order; ///< Unique among all tracks.
    std::string name;
};

/// Trace events, one to a line.
class TraceLines {
public:
    void nameGroup(TrackGroup group, const std::string& name) {
        const int id = static_cast<int>(group);
        add({{"ph", "M"}, {"pid", id}, {"name", "process_name"}, {"args", QJsonObject{{"name", qstr(name)}}}});
        add({{"ph", "M"}, {"pid", id}, {"name", "process_sort_index"}, {"args", QJsonObject{{"sort_index", id}}}});
    }

    /// Add a span before those that lie within it. One of no length is an instant, or some viewers never end it.
    void span(const Track& track, std::string_view name, Time from, Time until, const QJsonObject& args = {}) {
        const qint64 length = std::max(until - from, Time()).count();
        if (length == 0) {
            instant(track, name, from, args);
            return;
        }
        addOn(track,
              {{"ph", "X"}, {"name", qstr(name)}, {"ts", qint64{from.count()}}, {"dur", length}, {"args", args}});
    }

    void instant(const Track& track, std::string_view name, Time at, const QJsonObject& args = {}) {
        addOn(track, {{"ph", "i"}, {"s", "t"}, {"name", qstr(name)}, {"ts", qint64{at.count()}}, {"args", args}});
    }

    std::string document(const QJsonObject& about) const {
        return fmt::format("{{\"displayTimeUnit\":\"ms\",\"otherData\":{},\"traceEvents\":[{}\n]}}\n", compact(about),
                           m_text);
    }

private:
    static std::string compact(const QJsonObject& object) {
        return QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString();
    }

    void add(const QJsonObject& event) {
        m_text += m_text.empty() ? "\n" : ",\n";
        m_text += compact(event);
    }

    void addOn(const Track& track, QJsonObject event) {
        const auto placed = [&track](QJsonObject object) {
            object.insert("pid", static_cast<int>(track.group));
            object.insert("tid", track.order);
            return object;
        };
        if (m_named.insert(track.order).second) {
            add(placed({{"ph", "M"}, {"name", "thread_name"}, {"args", QJsonObject{{"name", qstr(track.name)}}}}));
            add(placed(
                {{"ph", "M"}, {"name", "thread_sort_index"}, {"args", QJsonObject{{"sort_index", track.order}}}}));
        }
        event.insert("cat", track.group == TrackGroup::Wire ? "observed" : "portalscope");
        add(placed(std::move(event)));
    }

    std::string m_text;
    std::set<int> m_named;
};

QJsonObject momentArgs(client::EventNumber event, std::uint32_t frame = 0) {
    QJsonObject args{{"event", static_cast<qint64>(event)}};
    if (frame != 0) {
        args.insert("frame", qint64{frame});
    }
    return args;
}

QJsonObject teleportArgs(const TeleportStory& story) {
    const client::Teleport& teleport = story.teleport;
    QJsonObject args{{"teleport", teleport.number}, {"outcome", qstr(story.outcome)}};
    if (teleport.source.cell) {
        args.insert("source", qstr(teleport.source));
    }
    if (teleport.destination) {
        args.insert("destination", qstr(*teleport.destination));
    }
    return args;
}

class SessionTracer {
public:
    explicit SessionTracer(const Subject& subject) : m_subject(subject), m_journal(subject.session().journal()) {}

    std::string run() {
        const session::Source& source = m_subject.session().source();
        m_lines.nameGroup(TrackGroup::Wire, "Observed: " + source.name());
        m_lines.nameGroup(TrackGroup::OurClient, m_subject.observed()       ? "Our re-run (not the observed client)"
                                                 : source.holdsEveryEvent() ? "Our client, replayed from the recording"
                                                                            : "Our client");
        for (const TeleportStory& story : m_subject.teleports()) {
            if (m_subject.observed()) {
                addObservedTeleport(story);
            }
            addOurTeleport(story);
        }
        for (client::EventNumber number = m_journal.earliest() + 1; number <= m_journal.last(); ++number) {
            addEvent(m_journal[number].event);
            for (const client::Effect& effect : m_journal[number].effects) {
                addEffect(m_journal[number].event, effect);
            }
        }
        addPauses();
        QJsonArray caveats;
        for (const std::string& caveat : m_subject.caveats()) {
            caveats.append(qstr(caveat));
            m_lines.instant(wireTrack(6, "warnings"), caveat, {});
        }
        return m_lines.document({{"format", "portalscope-trace"},
                                 {"format_version", traceFormatVersion},
                                 {"source", qstr(source.name())},
                                 {"clock", m_subject.observed() ? "as observed" : "without pauses"},
                                 {"warnings", caveats}});
    }

private:
    static Track wireTrack(int order, std::string_view name) {
        return {TrackGroup::Wire, 100 + order, fmt::format("Observed: {}", name)};
    }

    Track ourTrack(int order, std::string_view name) const {
        return {TrackGroup::OurClient, 200 + order,
                fmt::format("{}: {}", m_subject.observed() ? "Our re-run" : "Our client", name)};
    }

    /// Another client lives through our pauses, so only our own session's are cut from the axis.
    Time onAxis(Time time) const { return m_subject.observed() ? time : m_journal.pauses().runningBetween({}, time); }

    void addObservedTeleport(const TeleportStory& story) {
        const Track track = wireTrack(1, "teleports");
        const session::WireRecord& wire = story.wire;
        const Time begun = story.teleport.announcedAt;
        const bool completed = story.teleport.outcome == client::Teleport::Outcome::Completed;
        const std::optional<client::Moment> ending = wire.acknowledged ? wire.acknowledged : wire.unhidden;
        const Time ended = completed && ending ? ending->time : m_journal[story.end].event.arrived;
        const Time destination = std::min(wire.destination ? wire.destination->time : ended, ended);
        m_lines.span(track, fmt::format("{}: {}", story.name(), story.outcome), begun, ended, teleportArgs(story));
        if (wire.announced) {
            m_lines.span(track, toString(Stage::Announced), begun, destination,
                         momentArgs(wire.announced->event, wire.announced->frame));
        }
        if (wire.destination) {
            m_lines.span(track, toString(Stage::DestinationReceived), destination, ended,
                         momentArgs(wire.destination->event, wire.destination->frame));
        }
        if (const auto& seen = wire.acknowledged) {
            m_lines.instant(track, toString(Stage::Acknowledged), seen->time, momentArgs(seen->event, seen->frame));
        }
        if (const auto& seen = wire.unhidden) {
            m_lines.instant(track, "unhidden", seen->time, momentArgs(seen->event, seen->frame));
        }
    }

    void addOurTeleport(const TeleportStory& story) {
        const Track track = ourTrack(1, "teleports");
        const client::Teleport& teleport = story.teleport;
        const Time ended = m_journal[story.end].event.applied;
        const session::StageTimes times = stageTimesOf(teleport, ended, m_journal.pauses());
        m_lines.span(track, fmt::format("{}: {}", story.name(), story.outcome),
                     onAxis(teleport.mark(Stage::Announced).time), onAxis(ended), teleportArgs(story));
        for (const Stage stage : client::allStages) {
            const client::StageMark& mark = teleport.mark(stage);
            QJsonObject args = momentArgs(mark.event);
            args.insert("note", qstr(mark.note));
            if (teleport.reached(stage)) {
                m_lines.span(track, toString(stage), onAxis(mark.time), onAxis(mark.time) + times[stage].length, args);
            }
        }
    }

    void addMessage(const Track& track, const net::Message& message, Time at, QJsonObject args) {
        args.insert("opcode", qstr(message.opcode()));
        args.insert("length", static_cast<qint64>(message.bytes().size()));
        m_lines.instant(track, message.name(), onAxis(at), args);
    }

    /// On simulated time the clock stands still for builds, so they are laid end to end from their requests.
    void addBuild(const client::Event& event, const streaming::Build& build) {
        const auto request = m_requested.extract(build.job.id);
        if (request.empty()) { // a second copy, or asked for before the history begins
            return;
        }
        Time& idleFrom = m_workersIdleFrom[build.worker];
        const Time from = std::max(idleFrom, onAxis(request.mapped() + build.waited));
        idleFrom = from + build.took;
        QJsonObject args = momentArgs(event.number);
        args.insert("job", qint64{build.job.id});
        args.insert("waited_us", qint64{build.waited.count()});
        args.insert("result", build.failure.empty() ? QString("committed") : qstr(build.failure));
        m_lines.span(
            ourTrack(10 + build.worker, fmt::format("builds, worker {}", build.worker + 1)),
            fmt::format("{}{}", build.job.landblock, build.job.detail == world::Detail::Full ? "" : " (terrain)"), from,
            idleFrom, args);
    }

    void addEvent(const client::Event& event) {
        const auto onLink = [&](std::uint32_t frame) {
            m_lines.instant(wireTrack(4, "link"), describe(event), onAxis(event.arrived),
                            momentArgs(event.number, frame));
        };
        std::visit(Overloaded{
                       [&](const client::event::Message& received) {
                           const bool inward = received.message.direction() == net::Direction::ToClient;
                           addMessage(inward ? wireTrack(2, "server to client") : wireTrack(3, "client to server"),
                                      received.message, event.arrived, momentArgs(event.number, received.frame));
                       },
                       [&](const client::event::BuildFinished& finished) { addBuild(event, finished.build); },
                       [&](const client::Command&) { addText(ourTrack(3, "commands"), event, describe(event)); },
                       [&](const client::event::Hole& hole) { onLink(hole.frame); },
                       [&](const client::event::Disconnected&) { onLink(0); },
                       [&](const client::event::CaptureEnded&) { onLink(0); },
                       [&](const client::event::ServerSilence&) { onLink(0); },
                       [](const auto& /*routine*/) {},
                   },
                   event.what);
    }

    void addText(const Track& track, const client::Event& event, std::string text) {
        m_lines.instant(track, net::typedWithoutPassword(std::move(text)), onAxis(event.applied),
                        momentArgs(event.number));
    }

    void addFinding(const client::Finding& finding) {
        const bool held = m_journal.holds(finding.at.event);
        m_lines.instant(
            wireTrack(5, "findings"), fmt::format("{}: {}, {}", finding.severity, finding.side, finding.kind),
            onAxis(held ? m_journal[finding.at.event].event.arrived : finding.at.time), findingJson(finding));
    }

    void addEffect(const client::Event& event, const client::Effect& news) {
        namespace effect = client::effect;
        const auto tell = [&](int order, std::string_view track) {
            addText(ourTrack(order, track), event, client::describe(news));
        };
        std::visit(Overloaded{
                       [&](const effect::Send& send) {
                           if (!m_subject.observed()) { // a re-run sends nothing
                               addMessage(ourTrack(2, "client to server"), send.message, event.applied,
                                          momentArgs(event.number));
                           }
                       },
                       [&](const effect::Request& request) { m_requested[request.job.id] = event.applied; },
                       [&](const effect::Found& found) {
                           if (m_subject.isSound(found.finding)) {
                               addFinding(found.finding);
                           }
                       },
                       [&](const effect::RequestChanged&) { tell(4, "outcomes of commands"); },
                       [&](const effect::Committed&) { tell(5, "streaming"); },
                       [&](const effect::Discarded&) { tell(5, "streaming"); },
                       [&](const effect::Evicted&) { tell(5, "streaming"); },
                       [&](const effect::Problem&) { tell(6, "problems"); },
                       [&](const effect::Violation&) { tell(6, "problems"); },
                       [](const auto& /*shownElsewhere*/) {},
                   },
                   news);
    }

    void addPauses() {
        const Time now = m_subject.session().now();
        for (const session::Pause& pause : m_journal.pauses().all()) {
            const Time until = pause.until == Time::max() ? now : pause.until;
            const std::string name = "Paused for " + client::durationText(until - pause.from);
            m_lines.span(ourTrack(7, "pauses"), m_subject.observed() ? name : name + ", left out", onAxis(pause.from),
                         onAxis(until));
        }
    }

    const Subject& m_subject;
    const session::Journal& m_journal;
    TraceLines m_lines;
    std::map<streaming::JobId, Time> m_requested;
    std::map<int, Time> m_workersIdleFrom;
};

} // namespace

std::string chromeTrace(const Subject& subject) {
    return SessionTracer(subject).run();
}

} // namespace ps::control
