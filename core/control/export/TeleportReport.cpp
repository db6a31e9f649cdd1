#include "core/control/export/TeleportReport.h"

#include "core/base/Error.h"
#include "core/base/Html.h"
#include "core/base/QtText.h"
#include "core/client/check/Findings.h"
#include "core/client/travel/Gate.h"
#include "core/control/EventJson.h"
#include "core/control/export/MessageTable.h"
#include "core/control/export/Subject.h"
#include "core/dat/GameData.h"
#include "core/net/Passwords.h"
#include "core/session/Journal.h"
#include "core/session/Session.h"
#include "core/world/Assets.h"

#include <QCoreApplication>
#include <QStringList>

#include <algorithm>

namespace ps::control {
namespace {

using client::Stage;
using client::Time;

constexpr const char* pngSignature = "\x89PNG\r\n";
constexpr const char* jpegSignature = "\xFF\xD8\xFF";

constexpr std::string_view reportStyle = R"(
body{font-size:14px;margin:1.2em auto;overflow-wrap:anywhere}h1{margin:0}h1+p{margin-top:0}h2{font-size:115%;margin:1.2em 0 .3em}
td,th{padding:.15em .9em .15em 0}th{font-weight:600;white-space:nowrap}.number{text-align:right;font-variant-numeric:tabular-nums}
.columns{display:flex;flex-wrap:wrap;gap:0 2em}.columns>*{flex:1 1 26em;min-width:0}
.box{margin:0 0 .8em;padding:.5em .8em;background:var(--card);border-left:4px solid #2f81c4}.box.fault{border-color:#f08a4b}
.note{white-space:pre-wrap;border-color:var(--dim)}figure{margin:0}img{display:block;max-width:100%;max-height:24em;border-radius:6px}
.lane{display:block;width:12em}.lane i{display:block;height:.7em;margin-top:.4em;min-width:2px;background:#56b4e9}
summary{cursor:pointer}pre{margin:.3em 0;font-size:90%;white-space:pre-wrap}table+details,footer{margin-top:.8em}
)";

std::string htmlBox(std::string_view style, std::string_view heading, std::string_view html) {
    return fmt::format("<p class=\"box {}\"><strong>{}</strong> {}</p>\n", style, heading, html);
}

std::string noteBox(const std::string& note) {
    std::string html;
    for (const QString& line : qstr(note).trimmed().remove('\r').replace('\t', "    ").split('\n')) {
        html += (html.empty() ? "" : "\n") + htmlText(net::typedWithoutPassword(line.toStdString()));
    }
    return html.empty() ? html : htmlBox("note", "Note.", html);
}

/// At the last moment at which the teleport was still awaited, or when it ended.
std::optional<client::Diagnosis> diagnosisOf(const Subject& subject, const TeleportStory& story) {
    using Kind = client::Diagnosis::Kind;
    const session::Session& session = subject.session();
    client::ClientState state = session.present();
    session.journal().moveTo(state, std::min(story.end, story.last));
    if (!subject.judgesPlaces()) {
        state.teleport->problem.clear();
        state.teleport->outsideData = false;
    }
    std::optional<client::Diagnosis> found = diagnose(state);
    if (story.teleport.outcome == client::Teleport::Outcome::Overtaken) {
        const Time waited = session.journal()[story.end].event.arrived - story.teleport.announcedAt;
        const bool overdue = found && found->isFault() && waited >= client::Teleport::usualAcknowledgement;
        return client::Diagnosis{overdue ? found->kind : Kind::Loading,
                                 fmt::format("Teleport {} began before this one had ended. {}",
                                             story.teleport.number + 1, overdue ? found->text : "")};
    }
    if (story.teleport.underWay() && session.paused() && !session.source().hasEnd()) {
        return client::Diagnosis{Kind::Loading,
                                 fmt::format("The session was paused at the stage “{}”, with {} in its queue.",
                                             story.teleport.stage(),
                                             counted(static_cast<long long>(session.waitingCount()), "event"))};
    }
    return found;
}

std::string diagnosisBox(const Subject& subject, const TeleportStory& story) {
    if (const std::optional<client::Diagnosis> found = diagnosisOf(subject, story)) {
        return htmlBox(found->isFault() ? "fault" : "", "Diagnosis.", htmlText(found->text));
    }
    const bool faults = std::ranges::count(subject.findingsOf(story), client::Finding::Severity::Error,
                                           &client::Finding::severity) != 0;
    return htmlBox(faults ? "fault" : "", "Diagnosis.",
                   faults
                       ? "The teleport ran to its end, but the check finds an error in it or in the stay that followed."
                       : "The teleport ran to its end.");
}

std::string factsTable(const Subject& subject, const TeleportStory& story) {
    const client::Teleport& teleport = story.teleport;
    const auto place = [](const Position& position) { return fmt::format("<code>{}</code>", position); };
    std::string html = fmt::format("<table><tr><th>From<td>{}\n<tr><th>To<td>{}\n",
                                   teleport.source.cell ? place(teleport.source) : "not yet placed",
                                   teleport.destination ? place(*teleport.destination) : "not received");
    if (teleport.decision) {
        html += fmt::format("<tr><th>{}<td>{}\n", subject.observed() ? "Our decision" : "Decision",
                            teleport.decision->crossesLandblock ? "crosses landblocks" : "same landblock");
    }
    return html + "</table>\n";
}

QByteArray pictureBytes(ByteView picture) {
    return QByteArray::fromRawData(reinterpret_cast<const char*>(picture.data()), std::ssize(picture));
}

std::string pictureFigure(const ReportExtras& extras) {
    const QByteArray file = pictureBytes(extras.picture);
    return fmt::format(
        "<figure><img alt=\"{0}\" src=\"data:image/{1};base64,{2}\"><figcaption>{0}</figcaption></figure>\n",
        htmlText(extras.caption), file.startsWith(pngSignature) ? "png" : "jpeg", file.toBase64().toStdString());
}

std::string findingsSection(const Subject& subject, const TeleportStory& story) {
    const session::Journal& journal = subject.session().journal();
    std::string rows;
    for (const client::Finding& finding : subject.findingsOf(story)) {
        rows += fmt::format("<tr><td><b class=\"{0}\">{0}</b><td>{1}<td>{2}<td>{3}<td>{4}\n", finding.severity,
                            finding.side, finding.kind,
                            finding.at.frame != 0 ? fmt::format("frame {}", finding.at.frame)
                                                  : fmt::format("event {}", finding.at.event),
                            htmlText(finding.message));
    }
    int room = subject.observed() ? 0 : 20; // what a re-run complains of is not the other client's fault
    for (auto number = story.teleport.mark(Stage::Announced).event; number <= story.last && room > 0; ++number) {
        for (const client::Effect& effect : journal[number].effects) {
            const bool broken = std::holds_alternative<client::effect::Violation>(effect);
            if ((broken || std::holds_alternative<client::effect::Problem>(effect)) && room-- > 0) {
                rows += fmt::format("<tr><td><b class=\"{0}\">{0}</b><td>our client<td>{1}<td>event {2}<td>{3}\n",
                                    broken ? "error" : "warning", broken ? "violation" : "problem", number,
                                    htmlText(net::typedWithoutPassword(client::describe(effect))));
            }
        }
    }
    std::string html = "<h2>Findings</h2>\n";
    if (subject.session().present().slice<client::Findings>().beyondKept != 0) {
        html += fmt::format("<p class=\"dim\">Only the session's first {} findings are kept.</p>\n",
                            withThousands(client::Findings::mostKept));
    }
    if (!rows.empty()) {
        return html + "<table>" + rows + "</table>\n";
    }
    return html + fmt::format("<p class=\"dim\">{}</p>\n",
                              subject.observed() ? "None in what was checked, up to the next teleport."
                                                 : "Our client reported no problem, up to the next teleport.");
}

std::string observedSection(const TeleportStory& story) {
    const session::WireRecord& wire = story.wire;
    const Time begun = story.teleport.announcedAt;
    std::string html = "<h2>Observed on the wire</h2>\n<table><tr><th>Stage<th class=\"number\">Frame"
                       "<th class=\"number\">Time<th>After\n";
    for (const auto& [name, seen] : {std::pair(toString(Stage::Announced), wire.announced),
                                     std::pair(toString(Stage::DestinationReceived), wire.destination),
                                     std::pair(toString(Stage::Acknowledged), wire.acknowledged),
                                     std::pair(std::string_view("unhidden"), wire.unhidden)}) {
        html += seen ? fmt::format("<tr><td>{}<td class=\"number\">{}<td class=\"number\">{:.3f} s<td>{}\n", name,
                                   seen->frame != 0 ? std::to_string(seen->frame) : "–", secondsJson(seen->time),
                                   seen->time > begun ? "+" + client::durationText(seen->time - begun) : "")
                     : fmt::format("<tr class=\"dim\"><td>{}<td><td><td>not seen\n", name);
    }
    return html + "</table>\n";
}

std::string timeCells(const session::StageTime& time, Time total) {
    const auto percent = [total](Time part) {
        return 100 * static_cast<double>(part.count()) / static_cast<double>(std::max(total, Time(1)).count());
    };
    return fmt::format(
        R"(<td class="number">{}<td><span class="lane"><i style="margin-left:{:.1f}%;width:{:.1f}%"></i></span>)",
        client::durationText(time.length), percent(time.start), percent(time.length));
}

std::string stageRows(const client::Teleport& teleport, const std::optional<session::StageTimes>& times) {
    std::string html;
    for (const Stage stage : client::allStages) {
        const client::StageMark& mark = teleport.mark(stage);
        const bool reached = teleport.reached(stage);
        const bool timed = times && reached && stage != Stage::Acknowledged;
        const std::string cells =
            timed ? timeCells((*times)[stage], times->total) : std::string(times ? "<td><td>" : "");
        const std::string_view prefix =
            mark.status == client::StageMark::Status::Skipped ? "Skipped. " : "Not reached.";
        html += fmt::format("<tr{}><td>{}{}<td>{}{}\n", reached ? "" : " class=\"dim\"", stage, cells,
                            reached ? "" : prefix, htmlText(mark.note));
    }
    return "<table>" + html + "</table>\n";
}

std::string stagesSection(const Subject& subject, const TeleportStory& story) {
    const session::Journal& journal = subject.session().journal();
    const session::StageTimes times = stageTimesOf(story.teleport, journal[story.end].event.applied, journal.pauses());
    const std::string paused = client::durationText(times.paused);
    if (subject.observed()) {
        return (times.paused > Time()
                    ? fmt::format("<p class=\"dim\">The proxy was paused for {} of this.</p>\n", paused)
                    : "") +
               "<details><summary>Our re-run: what Portalscope does with the same messages. It is not the observed "
               "client's, and has no times.</summary>" +
               stageRows(story.teleport, std::nullopt) + "</details>\n";
    }
    return fmt::format("<h2>Stages of our client <small>{} in all{}{}</small></h2>\n{}",
                       client::durationText(times.total),
                       times.paused > Time() ? fmt::format(", without {} of pauses", paused) : "",
                       subject.session().source().runsOnSimulatedTime() ? ", on simulated time" : "",
                       stageRows(story.teleport, times));
}

std::string reportFooter(const Subject& subject, const ReportExtras& extras) {
    std::string html = "<footer class=\"dim\">";
    if (extras.picture.empty()) {
        html += "This report has no picture. " + htmlText(extras.caption) + "<br>";
    }
    return html + fmt::format("Written by Portalscope {}, on this game data: {}.</footer>\n",
                              htmlText(QCoreApplication::applicationVersion().toStdString()),
                              subject.session().assets()->data().identity());
}

} // namespace

void checkPicture(ByteView picture, const QString& name) {
    if (const QByteArray file = pictureBytes(picture);
        !file.startsWith(pngSignature) && !file.startsWith(jpegSignature)) {
        throw Error("{} is neither a PNG nor a JPEG file", name);
    }
}

std::string teleportReport(const Subject& subject, const TeleportStory& story, const ReportExtras& extras) {
    std::string top = diagnosisBox(subject, story) + noteBox(extras.note) + factsTable(subject, story);
    if (!extras.picture.empty()) {
        top = fmt::format("<div class=\"columns\"><div>{}</div>{}</div>\n", top, pictureFigure(extras));
    }
    std::string body = fmt::format("<p class=\"dim\">{} · {} · logins count as teleports</p>\n{}{}",
                                   htmlText(subject.session().source().name()),
                                   subject.observed() ? "another client, observed" : "Portalscope's own client", top,
                                   findingsSection(subject, story));
    for (const std::string& caveat : subject.caveats()) {
        body += fmt::format("<p class=\"dim\">{}</p>\n", htmlText(caveat));
    }
    body += (subject.observed() ? observedSection(story) : "") + stagesSection(subject, story) + "<h2>Messages</h2>\n" +
            messageTables(subject, story) + reportFooter(subject, extras);
    return htmlPage(fmt::format("{}: {}", story.name(), story.outcome), reportStyle, body);
}

} // namespace ps::control
