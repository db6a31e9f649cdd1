#include "core/client/travel/Recalls.h"

#include "core/base/QtText.h"
#include "core/client/Answers.h"
#include "core/client/Stored.h"
#include "core/client/travel/TravelCommands.h"
#include "core/client/travel/TravelRules.h"
#include "core/net/messages/Recalls.h"

#include <algorithm>

namespace ps::client {
namespace {

/// The latest that this client or a watched one asked for, until it is refused or a teleport follows.
struct AskedRecall {
    std::optional<RecallPlace> place;
    EventNumber event = 0;
    std::int64_t tick = 0;
};

std::string describe(const AskedRecall& asked) {
    return asked.place ? fmt::format("recall {} asked at event {}", static_cast<int>(*asked.place), asked.event) : "";
}

std::string_view whereRecallGoes(RecallPlace place) {
    return recallKinds()[static_cast<std::size_t>(place)].where;
}

void noteRecall(Step& step, RecallPlace place) {
    step.state.edit<AskedRecall>() = {place, step.event.number, step.state.ticks};
}

/// ACE refuses this one in words.
bool saysNotAttuned(const Step& step) {
    const auto* const line = step.received<net::SystemChat>();
    return line != nullptr && line->text.starts_with("Your spirit has not been attuned");
}

/// Names the recall in the first stage of the teleport that follows it.
void followRecall(Step& step) {
    const AskedRecall asked = step.state.slice<AskedRecall>();
    if (!asked.place) {
        return;
    }
    std::optional<Teleport>& teleport = step.state.teleport;
    const bool begun = teleport && teleport->mark(Stage::Announced).event > asked.event;
    if (begun && teleport->kind == Teleport::Kind::Server) {
        teleport->marks.front().note += fmt::format(" It follows the recall to {} that was asked for in event {}.",
                                                    whereRecallGoes(*asked.place), asked.event);
    }
    const auto* const notice = step.received<net::WeenieError>();
    const bool refused = (notice != nullptr && isRefusal(notice->code)) || saysNotAttuned(step);
    if (begun || refused || step.state.ticks - asked.tick > Outcome::usualPatience) {
        step.state.edit<AskedRecall>() = {};
    }
}

Outcome recallTo(Step& step, RecallPlace place) {
    return persistWhileBusy(step, [place](Step& now) {
        sendRecall(now, place);
        const std::string awaited = place == RecallPlace::Lifestone
                                        ? "the lifestone's position"
                                        : fmt::format("the recall to {}", whereRecallGoes(place));
        return Outcome::pending(awaited, [sentOff = untilSentOff(now.state, awaited)](Step& later) {
            return saysNotAttuned(later) && later.claim()
                       ? std::optional(Outcome::refused("The server refused. You are attuned to no lifestone."))
                       : sentOff(later);
        });
    });
}

Outcome askForRecall(Step& step, const command::Recall& /*command*/) {
    return recallTo(step, RecallPlace::Lifestone);
}

Outcome askForRecallTo(Step& step, const command::RecallTo& recall) {
    return recallTo(step, recall.place);
}

CommandMaker readRecall(const Arguments& arguments) {
    arguments.expectCount(0, 1);
    const std::span kinds = recallKinds();
    const auto kind = arguments.count() == 0
                          ? kinds.begin()
                          : std::ranges::find(kinds, arguments.word(0).toStdString(), &RecallKind::word);
    if (kind == kinds.end()) {
        arguments.reject();
    }
    return [place = kind->place](const ClientState&, const world::Assets&) { return recallCommand(place); };
}

template <class Body>
void onWatchedRecall(Features& features, RecallPlace place) {
    features.onBody<Body>([place](Step& step, const Body&) { noteRecall(step, place); });
}

template <class Body>
void onPortalStorm(Features& features, const char* text) {
    features.onBody<Body>([text](Step& step, const Body&) { step.hear(net::ChatType::System, text); });
}

} // namespace

std::span<const RecallKind> recallKinds() {
    using enum RecallPlace;
    static constexpr RecallKind kinds[] = {{Lifestone, "lifestone", "Lifestone", "the lifestone"},
                                           {Marketplace, "marketplace", "Marketplace", "the marketplace"},
                                           {House, "house", "House", "the house"},
                                           {Mansion, "mansion", "Allegiance Mansion", "the allegiance's mansion"},
                                           {Hometown, "hometown", "Allegiance Hometown", "the allegiance's hometown"},
                                           {PkArena, "pk-arena", "PK Arena", "the PK arena"},
                                           {PkLiteArena, "pkl-arena", "PK Lite Arena", "the PK Lite arena"}};
    return kinds;
}

void sendRecall(Step& step, RecallPlace place) {
    switch (place) {
    case RecallPlace::Lifestone: step.send(net::RecallToLifestone{}); break;
    case RecallPlace::Marketplace: step.send(net::RecallToMarketplace{}); break;
    case RecallPlace::House: step.send(net::RecallToHouse{}); break;
    case RecallPlace::Mansion: step.send(net::RecallToMansion{}); break;
    case RecallPlace::Hometown: step.send(net::RecallToHometown{}); break;
    case RecallPlace::PkArena: step.send(net::RecallToPkArena{}); break;
    case RecallPlace::PkLiteArena: step.send(net::RecallToPkLiteArena{}); break;
    }
    noteRecall(step, place);
}

Command recallCommand(RecallPlace place) {
    return place == RecallPlace::Lifestone ? Command(command::Recall{}) : Command(command::RecallTo{place});
}

void command::layout(Archive& io, RecallTo& recall) {
    storeEnum(io, recall.place, RecallPlace::PkLiteArena);
}

void addRecalls(Features& features) {
    features.onCommand(askForRecall, askForRecallTo);
    features.words.push_back(
        {{"recall", "[lifestone | marketplace | house | mansion | hometown | pk-arena | pkl-arena]",
          "Recall there, or to the lifestone"},
         readRecall});
    features.afterEachEvent.push_back(followRecall);

    onWatchedRecall<net::RecallToLifestone>(features, RecallPlace::Lifestone);
    onWatchedRecall<net::RecallToMarketplace>(features, RecallPlace::Marketplace);
    onWatchedRecall<net::RecallToHouse>(features, RecallPlace::House);
    onWatchedRecall<net::RecallToMansion>(features, RecallPlace::Mansion);
    onWatchedRecall<net::RecallToHometown>(features, RecallPlace::Hometown);
    onWatchedRecall<net::RecallToPkArena>(features, RecallPlace::PkArena);
    onWatchedRecall<net::RecallToPkLiteArena>(features, RecallPlace::PkLiteArena);

    onPortalStorm<net::PortalStormBrewing>(features, "This place is crowded, and a portal storm is brewing.");
    onPortalStorm<net::PortalStormImminent>(features, "A portal storm is about to strike. Leave, or be swept away.");
    onPortalStorm<net::PortalStormStruck>(features, "A portal storm sweeps you away.");
    onPortalStorm<net::PortalStormSubsided>(features, "The portal storm has passed.");
}

} // namespace ps::client
