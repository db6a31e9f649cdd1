#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/client/console/ConsoleCommand.h"
#include "core/net/messages/WeenieErrors.h"
#include "core/world/Places.h"

namespace ps::client {
namespace {

constexpr int mostTicks = 10'000'000;

/// An exact location goes as it is, so that one can also see what a bad destination does.
Position settle(Desk desk, const Location& location) {
    return location.kind == Location::Kind::Exact ? location.position
                                                  : world::resolveLocation(*desk.session.assets(), location);
}

/// Servers refuse in words, with no code that ties the refusal to the request.
void throwIfRefused(const Entry& entry) {
    const auto* const received = entry.event.as<event::Message>();
    if (received == nullptr) {
        return;
    }
    if (const auto* const line = received->message.as<net::SystemChat>()) {
        if (line->text.starts_with("Unknown command: teleloc") ||
            line->text.starts_with("Invalid arguments for @teleloc")) {
            throw Error("the server refused the teleport, which needs developer privileges: {}",
                        qstr(line->text).trimmed());
        }
    } else if (const auto* const error = received->message.as<net::WeenieError>()) {
        if (error->code == net::ErrorCode::TooBusy || error->code == net::ErrorCode::Dead) {
            throw Error("the server refused: {}", explain(error->code));
        }
    }
}

Wait untilDestination(Desk desk, Command request, const std::string& awaited) {
    requirePlayer(desk);
    desk.session.post(std::move(request));
    const int earlier = desk.state().teleport ? desk.state().teleport->number : 0;
    const auto over = [desk, earlier](const Entry& entry) {
        throwIfRefused(entry);
        const std::optional<Teleport>& teleport = desk.state().teleport;
        return teleport && teleport->number > earlier && teleport->destination;
    };
    return {over, [awaited] { return awaited; }};
}

Action readTeleport(const Arguments& arguments) {
    return [location = parseLocation(arguments.text())](Desk desk) {
        return untilDestination(desk, command::Say{fmt::format("@teleloc {}", settle(desk, location))},
                                "the teleport's destination. On ACE, @teleloc needs developer privileges");
    };
}

Action readDie(const Arguments& arguments) {
    arguments.expectCount(0, 0);
    return [](Desk desk) { return untilDestination(desk, command::Die{}, "the respawn's destination"); };
}

Action readRecall(const Arguments& arguments) {
    arguments.expectCount(0, 0);
    return [](Desk desk) { return untilDestination(desk, command::Recall{}, "the lifestone's position"); };
}

Action readWait(const Arguments& arguments) {
    arguments.expectCount(0, 1);
    if (arguments.count() == 0) {
        return untilArrived;
    }
    return [ticks = arguments.whole(0, "TICKS", 0, mostTicks)](Desk desk) -> std::optional<Wait> {
        if (ticks == 0) {
            return std::nullopt;
        }
        return Wait{[desk, end = desk.state().ticks + ticks](const Entry&) { return desk.state().ticks >= end; }, {}};
    };
}

Action readPlace(const Arguments& arguments) {
    return [location = parseLocation(arguments.text())](Desk desk) {
        requirePlayer(desk);
        if (desk.state().inPortalSpace()) {
            throw Error("the player is in portal space; `wait` for the teleport first");
        }
        desk.session.post(command::Place{settle(desk, location)});
        return untilApplied<command::Place>([desk](const Entry&) { return !untilArrived(desk); },
                                            [] { return "the place to load"; });
    };
}

Action readMove(const Arguments& arguments) {
    arguments.expectCount(3, 4);
    Leg leg{.heading = arguments.number(0, "HEADING", -3600, 3600),
            .speed = arguments.number(1, "SPEED", 0, 50),
            .ticks = arguments.whole(2, "TICKS", 1, mostTicks)};
    if (arguments.count() == 4) {
        leg.jump = arguments.number(3, "JUMP", 0, 50);
    }
    return [leg](Desk desk) {
        requirePlayer(desk);
        desk.session.post(command::Move{leg});
        return untilApplied<command::Move>([desk](const Entry&) { return !desk.state().player.leg; },
                                           [] { return "the player to leave portal space and move"; });
    };
}

Action readWhere(const Arguments& arguments) {
    arguments.expectCount(0, 0);
    return [](Desk desk) {
        const ClientState& shown = desk.session.state();
        emit desk.console.positionAsked();
        desk.print(fmt::format("{}{}", shown.position(), shown.grounded() ? "" : " (not on the ground)"));
        return std::nullopt;
    };
}

Action readLogOff(const Arguments& arguments) {
    arguments.expectCount(0, 0);
    return [](Desk desk) {
        requirePlayer(desk);
        desk.session.post(command::LogOff{});
        return Wait{[desk](const Entry&) { return desk.state().login.phase == Login::Phase::ChoosingCharacter; },
                    [] { return "the server to confirm the log-off"; }};
    };
}

} // namespace

std::vector<ConsoleCommand> travelCommands() {
    return {
        {{"teleport", "LOCATION", "Ask the server for a teleport"}, readTeleport, {}},
        {{"die", "", "Die, and respawn at the lifestone"}, readDie, {}},
        {{"recall", "", "Recall to the lifestone"}, readRecall, {}},
        {{"wait", "[TICKS]", "Wait for the teleport under way, or for some thirtieths of a second"}, readWait, {}},
        {{"place", "LOCATION", "Set the body down there, with no teleport"}, readPlace, {}},
        {{"move", "HEADING SPEED TICKS [JUMP]", "Move in a straight line"}, readMove, {}},
        {{"where", "", "Print the player's position"}, readWhere, {}},
        {{"logoff", "", "Leave the world for the character list"}, readLogOff, {}},
    };
}

} // namespace ps::client
