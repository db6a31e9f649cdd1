#include "core/control/EventHistory.h"

#include "core/base/Error.h"
#include "core/base/Spelling.h"
#include "core/client/travel/Recalls.h"
#include "core/client/travel/TravelCommands.h"
#include "core/control/EventJson.h"
#include "core/session/Journal.h"

#include <algorithm>

namespace ps::control {
namespace {

std::string eventNameOf(const client::Effect& news) {
    return eventJson(news).value("event").toString().toStdString();
}

template <class Kind>
client::Effect sampleEffect() {
    if constexpr (std::is_same_v<Kind, client::effect::RequestChanged>) {
        return Kind{.command = client::command::Die{}};
    } else {
        return Kind{};
    }
}

template <class... Kinds>
std::vector<std::string> eventNamesOf(std::type_identity<std::variant<Kinds...>> /*effects*/) {
    std::vector<std::string> names{eventNameOf(sampleEffect<Kinds>())...};
    std::erase(names, std::string());
    std::ranges::sort(names);
    return names;
}

bool beginsTrial(const client::Event& event) {
    namespace command = client::command;
    return event.as<command::TeleportTo>() != nullptr || event.as<command::Die>() != nullptr ||
           event.as<command::Recall>() != nullptr || event.as<command::RecallTo>() != nullptr ||
           event.as<command::Reload>() != nullptr;
}

} // namespace

void checkEventName(const std::string& name) {
    const std::vector<std::string> names = eventNamesOf(std::type_identity<client::Effect>());
    if (std::ranges::find(names, name) != names.end()) {
        return;
    }
    if (const std::string nearest = nearestName(name, names); !nearest.empty()) {
        throw Error("there is no event '{}'; did you mean {}?", name, nearest);
    }
    throw Error("'{}' is not an event that can be expected: {}", name, fmt::join(names, ", "));
}

void expectEvent(const session::Journal& journal, const std::string& name, bool wanted) {
    std::string since = "the session began";
    client::EventNumber number = journal.last();
    for (; journal.holds(number); --number) {
        const session::Entry& entry = journal[number];
        if (const auto found = std::ranges::find(entry.effects, name, eventNameOf); found != entry.effects.end()) {
            if (wanted) {
                return;
            }
            throw Error("expected no {}, but event {} has one: {}", name, number, client::describe(*found));
        }
        if (beginsTrial(entry.event)) {
            since = fmt::format("event {} ({})", number, client::describe(entry.event));
            break;
        }
    }
    if (number != 0 && !journal.holds(number)) {
        throw Error("cannot tell whether there was a {}: the history goes back only to event {}", name, number + 1);
    }
    if (wanted) {
        throw Error("expected event {}, but there has been none since {}", name, since);
    }
}

} // namespace ps::control
