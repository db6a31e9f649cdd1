#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/server/Rules.h"
#include "core/world/Places.h"

namespace ps::server {
namespace {

/// The refusals begin with ACE's words.
void obeyAtCommand(ServerState& server, Player& visitor, const QString& line) {
    const QString word = line.section(' ', 0, 0).toLower();
    if (word != "teleloc") {
        server.tell(visitor,
                    net::SystemChat{fmt::format("Unknown command: {}. The local server knows only @teleloc.", word),
                                    net::ChatType::Help});
        return;
    }
    try {
        const Location location = parseLocation(line.section(' ', 1).toStdString());
        const bool exact = location.kind == Location::Kind::Exact;
        teleport(server, visitor, exact ? location.position : world::resolveLocation(server.assets(), location));
    } catch (const Error& error) {
        server.tell(visitor, net::SystemChat{fmt::format("Invalid arguments for @teleloc: {}", error.what())});
    }
}

void passTell(ServerState& server, Player& visitor, const net::Tell& tell) {
    for (auto& [id, listener] : server.visitors) {
        if (qstr(listener.self.name()).compare(qstr(tell.targetName), Qt::CaseInsensitive) == 0) {
            if (&listener != &visitor) {
                server.tell(visitor,
                            net::SystemChat{fmt::format("You tell {}, \"{}\"", listener.self.name(), tell.text),
                                            net::ChatType::OutgoingTell});
            }
            server.tell(listener, net::HearTell{tell.text, visitor.self.name(), visitor.self.id(), id});
            return;
        }
    }
    server.tell(visitor, net::SystemChat{"That person is not available now."});
}

} // namespace

void talkingRequest(ServerState& server, Player& visitor, const net::Message& message) {
    const WorldObject& self = visitor.self;
    if (const auto* const talk = message.as<net::Talk>()) {
        if (talk->text.starts_with('@')) {
            obeyAtCommand(server, visitor, qstr(talk->text).mid(1));
        } else {
            server.announce(self, net::HearSpeech{talk->text, self.name(), self.id()});
        }
    } else if (const auto* const tell = message.as<net::Tell>()) {
        passTell(server, visitor, *tell);
    } else if (const auto* const emote = message.as<net::Emote>()) {
        server.announce(self, net::HearEmote{self.id(), self.name(), emote->text});
    } else if (const auto* const pose = message.as<net::SoulEmote>()) {
        server.announce(self, net::HearSoulEmote{self.id(), self.name(), pose->text});
    }
}

} // namespace ps::server
