#include "core/base/Format.h"
#include "core/net/messages/Fellowship.h"
#include "core/server/features/Growth.h"
#include "core/server/features/People.h"
#include "core/server/features/Questions.h"
#include "core/server/features/Sheet.h"
#include "core/server/traits/CreatureTraits.h"

#include <algorithm>
#include <list>

namespace ps::server {
namespace {

/// What each of so many players gets of a reward. It also says how many a fellowship holds.
constexpr std::array<std::uint64_t, 9> fellowPercents{100, 75, 60, 55, 50, 45, 40, 35, 30};

struct Fellowship {
    std::string name;
    ObjectId leader;
    bool sharesExperience = false;
    bool open = false;
    std::vector<ObjectId> members;
};

struct Fellowships {
    std::list<Fellowship> all;
};

struct FellowWatching {
    bool on = false;
};

/// Null if they are in none.
Fellowship* fellowshipWith(ServerState& server, ObjectId person) {
    auto& all = server.state.get<Fellowships>().all;
    const auto found = std::ranges::find_if(
        all, [person](const Fellowship& each) { return std::ranges::count(each.members, person) != 0; });
    return found == all.end() ? nullptr : &*found;
}

/// Null, and the player is told why, unless they lead one.
Fellowship* fellowshipLedBy(ServerState& server, const Player& player) {
    Fellowship* const fellowship = fellowshipWith(server, player.id());
    if (fellowship == nullptr || fellowship->leader != player.id()) {
        notifyByCode(server, player.id(), fellowship == nullptr ? people_code::noFellowship : people_code::notLeader);
        return nullptr;
    }
    return fellowship;
}

net::Fellow describeFellow(ServerState& server, ObjectId id) {
    WorldObject& person = server.objects.at(id);
    const auto whole = [](int number) { return static_cast<std::uint32_t>(std::max(number, 0)); };
    const VitalLevel health = vitalOf(server, person, net::VitalId::Health);
    const VitalLevel stamina = vitalOf(server, person, net::VitalId::Stamina);
    const VitalLevel mana = vitalOf(server, person, net::VitalId::Mana);
    return {.player = id,
            .level = whole(levelOf(person)),
            .maxHealth = whole(health.most),
            .maxStamina = whole(stamina.most),
            .maxMana = whole(mana.most),
            .health = whole(health.current),
            .stamina = whole(stamina.current),
            .mana = whole(mana.current),
            .name = person.name()};
}

template <class Body>
void sendToFellows(ServerState& server, const Fellowship& fellowship, const Body& body) {
    for (const ObjectId member : fellowship.members) {
        sendIfPlaying(server, member, body);
    }
}

net::FellowshipRoster rosterOf(ServerState& server, const Fellowship& fellowship) {
    net::FellowshipRoster roster{.name = fellowship.name,
                                 .leader = fellowship.leader,
                                 .sharesExperience = fellowship.sharesExperience,
                                 .evenShare = true,
                                 .open = fellowship.open};
    for (const ObjectId member : fellowship.members) {
        roster.fellows.push_back(describeFellow(server, member));
    }
    return roster;
}

void announceToFellows(ServerState& server, const Fellowship& fellowship, net::ErrorCode code,
                       const std::string& blank) {
    sendToFellows(server, fellowship, net::WeenieErrorWithString{code, blank});
    sendToFellows(server, fellowship, rosterOf(server, fellowship));
}

void disband(ServerState& server, const Fellowship& fellowship) {
    sendToFellows(server, fellowship, net::FellowshipDisbanded{});
    server.state.get<Fellowships>().all.remove_if([&](const Fellowship& each) { return &each == &fellowship; });
}

/// Townsfolk lead nothing once the players have gone.
void removeFellow(ServerState& server, Fellowship& fellowship, ObjectId member) {
    std::erase(fellowship.members, member);
    const auto heir =
        std::ranges::find_if(fellowship.members, [&](ObjectId id) { return server.players.contains(id); });
    if (heir == fellowship.members.end()) {
        disband(server, fellowship);
    } else if (fellowship.leader == member) {
        fellowship.leader = *heir;
        announceToFellows(server, fellowship, people_code::newLeader, server.objects.at(*heir).name());
    }
}

void quitFellowship(ServerState& server, Player& player, const net::QuitFellowship& request) {
    Fellowship* const fellowship = fellowshipWith(server, player.id());
    if (fellowship == nullptr) {
        return;
    }
    if (!request.disband) {
        sendToFellows(server, *fellowship, net::FellowQuit{player.id()});
        removeFellow(server, *fellowship, player.id());
    } else if (fellowshipLedBy(server, player) != nullptr) {
        disband(server, *fellowship);
    }
}

void foundFellowship(ServerState& server, Player& player, const net::CreateFellowship& request) {
    quitFellowship(server, player, {});
    const Fellowship& founded = server.state.get<Fellowships>().all.emplace_back(
        Fellowship{request.name, player.id(), request.sharesExperience, false, {player.id()}});
    server.send(player, rosterOf(server, founded));
    server.send(player, net::FellowshipUpdateDone{});
}

/// Null, and the inviter is told why, unless the recruit can join it.
Fellowship* fellowshipToJoin(ServerState& server, ObjectId inviter, const WorldObject& recruit) {
    Fellowship* const fellowship = fellowshipWith(server, inviter);
    if (fellowship == nullptr) {
        notifyByCode(server, inviter, people_code::noFellowship);
    } else if (fellowship->leader != inviter && !fellowship->open) {
        notifyByCode(server, inviter, people_code::notLeader);
    } else if (fellowship->members.size() == fellowPercents.size()) {
        notifyByCode(server, inviter, people_code::fellowshipFull);
    } else if (fellowshipWith(server, recruit.id()) != nullptr) {
        notify(server, inviter, fmt::format("{} is already a member of a Fellowship.", recruit.name()));
    } else {
        return fellowship;
    }
    return nullptr;
}

void answerRecruiter(ServerState& server, ObjectId inviter, const WorldObject& recruit, bool yes) {
    if (!yes) {
        notify(server, inviter, fmt::format("{} has declined your offer of fellowship.", recruit.name()));
    } else if (Fellowship* const fellowship = fellowshipToJoin(server, inviter, recruit)) {
        fellowship->members.push_back(recruit.id());
        sendToFellows(server, *fellowship, rosterOf(server, *fellowship));
    }
}

void inviteFellow(ServerState& server, Player& player, const net::RecruitFellow& request) {
    WorldObject* const recruit = personPresent(server, request.player);
    if (recruit == nullptr || fellowshipToJoin(server, player.id(), *recruit) == nullptr) {
        return;
    }
    Player* const other = server.findPlayer(request.player);
    const auto answered = [inviter = player.id()](ServerState& later, Player& asked, bool yes) {
        answerRecruiter(later, inviter, asked.character, yes);
    };
    if (other == nullptr) {
        answerRecruiter(server, player.id(), *recruit, recruit->trait<Sociable>()->joinsFellowships);
    } else if (hasOption(*recruit, social_option::ignoreFellowship)) {
        notifyByCode(server, player.id(), people_code::ignoresInvitations);
    } else if (hasOption(*recruit, social_option::acceptFellowship)) {
        answered(server, *other, true);
    } else if (!ask(server, *other, net::QuestionKind::Fellowship, player.character.name(), answered)) {
        notify(server, player.id(), fmt::format("{} is busy.", recruit->name()));
    }
}

void expelFellow(ServerState& server, Player& player, const net::DismissFellow& request) {
    Fellowship* const fellowship = fellowshipLedBy(server, player);
    if (fellowship == nullptr || request.player == player.id() ||
        fellowshipWith(server, request.player) != fellowship) {
        return;
    }
    sendToFellows(server, *fellowship, net::FellowDismissed{request.player});
    sendToFellows(
        server, *fellowship,
        net::SystemChat{fmt::format("{} is dismissed from the fellowship.", server.objects.at(request.player).name()),
                        net::ChatType::Fellowship});
    removeFellow(server, *fellowship, request.player);
}

void changeFellowshipLeader(ServerState& server, Player& player, const net::PassLeadership& request) {
    Fellowship* const fellowship = fellowshipLedBy(server, player);
    if (fellowship != nullptr && fellowshipWith(server, request.player) == fellowship) {
        fellowship->leader = request.player;
        announceToFellows(server, *fellowship, people_code::newLeader, server.objects.at(request.player).name());
    }
}

void changeFellowshipOpenness(ServerState& server, Player& player, const net::OpenFellowship& request) {
    if (Fellowship* const fellowship = fellowshipLedBy(server, player)) {
        fellowship->open = request.open;
        announceToFellows(server, *fellowship,
                          request.open ? people_code::fellowshipOpened : people_code::fellowshipClosed,
                          fellowship->name);
    }
}

void watchFellows(ServerState& server, Player& player, const net::WatchFellowship& request) {
    player.state.get<FellowWatching>().on = request.watching;
    if (const Fellowship* const fellowship = fellowshipWith(server, player.id());
        fellowship != nullptr && request.watching) {
        server.send(player, rosterOf(server, *fellowship));
    }
}

void tellFellowsOfVitals(ServerState& server, Player& player) {
    for (const ObjectId member : fellowsOf(server, player.id())) {
        if (Player* const fellow = server.findPlayer(member);
            fellow != nullptr && fellow->state.get<FellowWatching>().on) {
            server.send(*fellow, net::FellowChanged{describeFellow(server, player.id()), net::FellowChange::Vitals});
        }
    }
}

/// Evenly, among the players who are near enough. Townsfolk take no share.
bool shareAmongFellows(ServerState& server, Player& earner, std::uint64_t amount) {
    constexpr float reach = 600; // metres
    const Fellowship* const fellowship = fellowshipWith(server, earner.id());
    if (fellowship == nullptr || !fellowship->sharesExperience) {
        return false;
    }
    std::vector<Player*> sharers{&earner};
    for (const ObjectId member : fellowship->members) {
        Player* const fellow = server.findPlayer(member);
        if (fellow != nullptr && fellow != &earner && fellow->character.distanceTo(earner.character) <= reach) {
            sharers.push_back(fellow);
        }
    }
    for (Player* const sharer : sharers) {
        grantExperience(server, *sharer, amount * fellowPercents.at(sharers.size() - 1) / 100);
    }
    return true;
}

} // namespace

std::vector<ObjectId> fellowsOf(ServerState& server, ObjectId person) {
    const Fellowship* const fellowship = fellowshipWith(server, person);
    return fellowship != nullptr ? fellowship->members : std::vector<ObjectId>();
}

void addFellowships(Features& features) {
    features.onMessage<net::CreateFellowship>(foundFellowship);
    features.onMessage<net::RecruitFellow>(inviteFellow);
    features.onMessage<net::DismissFellow>(expelFellow);
    features.onMessage<net::QuitFellowship>(quitFellowship);
    features.onMessage<net::PassLeadership>(changeFellowshipLeader);
    features.onMessage<net::OpenFellowship>(changeFellowshipOpenness);
    features.onMessage<net::WatchFellowship>(watchFellows);
    features.leaving.emplace_back([](ServerState& server, Player& player) { quitFellowship(server, player, {}); });
    features.vitalsChanged.emplace_back(tellFellowsOfVitals);
    features.experienceGranted.emplace_back( // for the level
        [](ServerState& server, Player& player, std::uint64_t) { tellFellowsOfVitals(server, player); });
    features.shareExperience.emplace_back(shareAmongFellows);
}

} // namespace ps::server
