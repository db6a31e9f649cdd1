#include "core/server/features/Environs.h"

#include "core/net/messages/Chat.h"
#include "core/net/messages/Housekeeping.h"
#include "core/server/ServerState.h"

#include <QStringList>

namespace ps::server {
namespace {

struct GlobalFog {
    std::optional<std::uint32_t> kind; ///< Nothing until one has been ordered.
};

/// A client keeps its fog over a log-off, so it is told of a clearing too.
void tellOfFog(ServerState& server, Player& player) {
    if (const std::optional<std::uint32_t> kind = server.state.get<GlobalFog>().kind) {
        server.send(player, net::ChangeEnvironment{*kind});
    }
}

} // namespace

void setGlobalEnviron(ServerState& server, Player& player, const QString& option) {
    const QStringList fogs{"Clear", "RedFog", "BlueFog", "WhiteFog", "GreenFog", "BlackFog", "BlackFog2"};
    bool known = false;
    std::uint32_t change = option.toUInt(&known);
    for (std::uint32_t kind = 0; kind < fogs.size() && !known; ++kind) {
        known = option.isEmpty() || fogs[kind].compare(option, Qt::CaseInsensitive) == 0;
        change = kind;
    }
    const bool fog = change < fogs.size();
    if (!known || !(fog || (change >= 101 && change <= 123))) {
        server.send(player, net::SystemChat{"@setglobalenviron takes " + fogs.join(", ").toStdString() +
                                            ", or a sound from 101 to 123."});
        return;
    }
    if (fog) {
        server.state.get<GlobalFog>().kind = change;
        server.send(player, net::SystemChat{"Setting all landblocks to " + fogs[change].toStdString() + "."});
    }
    for (auto& [id, each] : server.players) {
        server.send(each, net::ChangeEnvironment{change});
    }
}

void addEnvirons(Features& features) {
    features.entered.emplace_back(tellOfFog);
}

} // namespace ps::server
