#include "core/control/export/MessageTable.h"

#include "core/base/Html.h"
#include "core/base/QtText.h"
#include "core/control/EventJson.h"
#include "core/control/export/Subject.h"
#include "core/net/Passwords.h"
#include "core/net/messages/Login.h"
#include "core/net/messages/Objects.h"
#include "core/session/Journal.h"
#include "core/session/Session.h"

#include <QStringList>

#include <algorithm>
#include <set>

namespace ps::control {
namespace {

constexpr std::size_t mostMessageRows = 500;
constexpr qsizetype mostFieldLines = 80;

struct PassedMessage {
    client::Moment at;
    net::Message message;
};

/// Both ways. A re-run sends nothing.
void addMessagesOf(std::vector<PassedMessage>& all, const session::Entry& entry, bool observed) {
    const client::Event& event = entry.event;
    if (const auto* const received = event.as<client::event::Message>()) {
        all.push_back({{event.number, event.arrived, received->frame}, received->message});
    }
    for (const client::Effect& effect : entry.effects) {
        if (const auto* const send = std::get_if<client::effect::Send>(&effect); send != nullptr && !observed) {
            all.push_back({{event.number, event.applied}, send->message});
        }
    }
}

bool makesTeleport(const PassedMessage& passed, const TeleportStory& story) {
    const auto* const change = passed.message.as<net::SetState>();
    const auto brings = [&](client::Stage stage) {
        return passed.at.event == story.teleport.mark(stage).event &&
               passed.message.direction() == net::Direction::ToClient;
    };
    return brings(client::Stage::Announced) || brings(client::Stage::DestinationReceived) ||
           passed.message.is<net::LoginComplete>() || (change != nullptr && change->object == story.wire.player);
}

std::string nameWithFields(const net::Message& message) {
    std::string fields;
    const QStringList lines =
        qstr(toOutline(net::withoutPassword(message).redacted().describe())).split('\n', Qt::SkipEmptyParts);
    for (const QString& line : lines.mid(0, mostFieldLines)) {
        fields += htmlText(line.toStdString()) + '\n';
    }
    return fmt::format("<details><summary>{}</summary><pre>{}{}</pre></details>", message.name(), fields,
                       lines.size() > mostFieldLines ? "…" : "");
}

std::string messageTable(const std::vector<PassedMessage>& messages, bool withFields) {
    const bool framed = std::ranges::any_of(messages, [](const PassedMessage& one) { return one.at.frame != 0; });
    std::string html = fmt::format(
        R"(<table><tr><th class="number">{}<th class="number">Time<th>From<th class="number">Bytes<th>Message)",
        framed ? "Frame" : "Event");
    for (std::size_t row = 0; row < std::min(messages.size(), mostMessageRows); ++row) {
        const auto& [at, message] = messages[row];
        html +=
            fmt::format("\n<tr><td class=\"number\">{}<td class=\"number\">{:.3f} s<td>{}<td class=\"number\">{}<td>{}",
                        framed ? client::EventNumber{at.frame} : at.event, secondsJson(at.time),
                        message.direction() == net::Direction::ToClient ? "server" : "client", message.bytes().size(),
                        withFields ? nameWithFields(message) : std::string(message.name()));
    }
    return html + (messages.size() > mostMessageRows
                       ? fmt::format("</table><p class=\"dim\">Only the first {} are listed.</p>\n", mostMessageRows)
                       : "</table>\n");
}

} // namespace

std::string messageTables(const Subject& subject, const TeleportStory& story) {
    const session::Journal& journal = subject.session().journal();
    const client::EventNumber last =
        std::min(story.last, std::max(story.end, story.wire.unhidden.value_or(client::Moment()).event));
    std::set<client::EventNumber> blamed;
    for (const client::Finding& finding : subject.findingsOf(story)) {
        blamed.insert(finding.at.event);
    }
    std::vector<PassedMessage> all;
    for (auto number = story.teleport.mark(client::Stage::Announced).event; number <= story.last; ++number) {
        if (number <= last || blamed.contains(number)) {
            addMessagesOf(all, journal[number], subject.observed());
        }
    }
    std::vector<PassedMessage> chief = all;
    std::erase_if(
        chief, [&](const PassedMessage& one) { return !makesTeleport(one, story) && !blamed.contains(one.at.event); });
    std::erase_if(all, [last](const PassedMessage& one) { return one.at.event > last; });
    return fmt::format("{}<details><summary>All that passed during the teleport: {}</summary>{}</details>\n",
                       chief.empty() ? "" : messageTable(chief, true), counted(std::ssize(all), "message"),
                       messageTable(all, false));
}

} // namespace ps::control
