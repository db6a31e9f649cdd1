#include "core/net/messages/Chat.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/server/features/Environs.h"
#include "core/server/features/People.h"
#include "core/server/features/Travel.h"
#include "core/server/traits/CreatureTraits.h"
#include "core/world/Places.h"

namespace ps::server {
namespace {

/// The refusals begin with ACE's words.
void runAtCommand(ServerState& server, Player& player, const QString& line) {
    const QString word = line.section(' ', 0, 0).toLower();
    if (word == "setglobalenviron") {
        setGlobalEnviron(server, player, line.section(' ', 1).trimmed());
        return;
    }
    if (word != "teleloc") {
        server.send(
            player,
            net::SystemChat{
                fmt::format("Unknown command: {}. The local server knows only @teleloc and @setglobalenviron.", word),
                net::ChatType::Help});
        return;
    }
    try {
        const Location location = parseLocation(line.section(' ', 1).toStdString());
        const bool exact = location.kind == Location::Kind::Exact;
        teleport(server, player, exact ? location.position : world::resolveLocation(server.assets(), location));
    } catch (const Error& error) {
        server.send(player, net::SystemChat{fmt::format("Invalid arguments for @teleloc: {}", error.what())});
    }
}

void passSpeech(ServerState& server, Player& player, const net::Talk& talk) {
    if (talk.text.starts_with('@')) {
        runAtCommand(server, player, qstr(talk.text).mid(1));
    } else {
        server.broadcast(player.character, net::HearSpeech{talk.text, player.character.name(), player.id()});
    }
}

void passTell(ServerState& server, Player& player, const net::Tell& tell) {
    for (auto& [id, listener] : server.players) {
        if (qstr(listener.character.name()).compare(qstr(tell.targetName), Qt::CaseInsensitive) == 0) {
            if (&listener != &player) {
                server.send(player,
                            net::SystemChat{fmt::format("You tell {}, \"{}\"", listener.character.name(), tell.text),
                                            net::ChatType::OutgoingTell});
            }
            server.send(listener, net::HearTell{tell.text, player.character.name(), player.id(), id});
            return;
        }
    }
    // Townsfolk who stand in for players answer by a rule of their own.
    if (const WorldObject* const person = personNamed(server, tell.targetName);
        person == nullptr || person->trait<Sociable>() == nullptr) {
        server.send(player, net::SystemChat{"That person is not available now."});
    }
}

void passEmote(ServerState& server, Player& player, const net::Emote& emote) {
    server.broadcast(player.character, net::HearEmote{player.id(), player.character.name(), emote.text});
}

void passSoulEmote(ServerState& server, Player& player, const net::SoulEmote& emote) {
    server.broadcast(player.character, net::HearSoulEmote{player.id(), player.character.name(), emote.text});
}

} // namespace

void addChat(Features& features) {
    features.onMessage<net::Talk>(passSpeech);
    features.onMessage<net::Tell>(passTell);
    features.onMessage<net::Emote>(passEmote);
    features.onMessage<net::SoulEmote>(passSoulEmote);
}

} // namespace ps::server
