#include "core/server/features/Allegiances.h"

#include "core/base/Format.h"
#include "core/net/messages/Rooms.h"
#include "core/server/features/Approach.h"
#include "core/server/features/Growth.h"
#include "core/server/features/Questions.h"
#include "core/server/features/Sheet.h"
#include "core/server/traits/CreatureTraits.h"
#include "core/server/traits/PeopleTraits.h"

#include <algorithm>

namespace ps::server {
namespace {

struct Oath {
    ObjectId patron;
    std::uint64_t tithed = 0;
};

struct Allegiances {
    std::map<ObjectId, Oath> oaths;               ///< By vassal.
    std::map<ObjectId, AllegianceRecord> records; ///< By monarch.
};

/// One more than the second best of the vassals', and at least the best's.
std::uint16_t allegianceRankOf(ServerState& server, ObjectId person) {
    std::vector<int> ranks{0, 0};
    for (const ObjectId vassal : vassalsOf(server, person)) {
        ranks.push_back(allegianceRankOf(server, vassal));
    }
    std::ranges::sort(ranks, std::greater());
    return static_cast<std::uint16_t>(std::min(std::max(ranks[0], ranks[1] + 1), 10));
}

net::AllegianceMember describeMember(ServerState& server, ObjectId id) {
    WorldObject& person = server.objects.at(id);
    net::AllegianceMember member{.player = id,
                                 .rank = allegianceRankOf(server, id),
                                 .level = static_cast<std::uint32_t>(levelOf(person)),
                                 .name = person.name()};
    member.flags |= person.present ? net::member_flag::online : 0;
    const std::map<ObjectId, Oath>& oaths = server.state.get<Allegiances>().oaths;
    if (const auto oath = oaths.find(id); oath != oaths.end()) {
        member.flags |= net::member_flag::passesExperienceUp;
        member.experienceTithed = static_cast<std::uint32_t>(std::min<std::uint64_t>(oath->second.tithed, UINT32_MAX));
    }
    return member;
}

void sendAllegiance(ServerState& server, ObjectId person) {
    const ObjectId monarch = monarchOf(server, person);
    sendIfPlaying(
        server, person,
        net::AllegianceUpdate{monarch ? allegianceRankOf(server, person) : 0U, allegianceProfile(server, person)});
    sendIfPlaying(server, person, net::AllegianceUpdateDone{});
}

/// To all who are, or were until a moment ago, in one allegiance with someone.
void tellOfChangedOaths(ServerState& server, const std::vector<ObjectId>& members) {
    for (const ObjectId member : members) {
        sendAllegiance(server, member);
        sendIfPlaying(server, member, net::Rooms{.allegiance = monarchOf(server, member).value});
    }
}

/// The vassal is told why not.
bool maySwear(ServerState& server, ObjectId vassal, WorldObject& patron) {
    constexpr std::size_t mostVassals = 11;
    const ObjectId monarch = monarchOf(server, patron.id());
    const AllegianceRecord record = monarch ? allegianceRecord(server, monarch) : AllegianceRecord();
    net::ErrorCode code = net::ErrorCode::None;
    std::string blank;
    if (patronOf(server, vassal)) {
        code = people_code::hasPatron;
    } else if (server.players.contains(patron.id()) && hasOption(patron, social_option::ignoreAllegiance)) {
        code = people_code::takesNoVassals;
    } else if (patron.id() == vassal) {
        code = people_code::oathFailed;
    } else {
        blank = patron.name();
        if (monarch == vassal) {
            code = people_code::followsAlready;
        } else if (vassalsOf(server, patron.id()).size() >= mostVassals) {
            code = people_code::tooManyVassals;
        } else if (record.banned.contains(vassal)) {
            code = people_code::banned;
        } else if (record.locked && !record.approved.contains(vassal)) {
            code = people_code::allegianceLocked;
        }
    }
    if (code != net::ErrorCode::None) {
        notifyByCode(server, vassal, code, blank);
    }
    return code == net::ErrorCode::None;
}

void answerOath(ServerState& server, ObjectId vassal, WorldObject& patron, bool yes) {
    if (!yes) {
        notify(server, vassal, fmt::format("{} has declined your offer of allegiance.", patron.name()));
        return;
    }
    if (!server.players.contains(vassal) || !maySwear(server, vassal, patron)) {
        return;
    }
    Allegiances& all = server.state.get<Allegiances>();
    all.records.erase(vassal);
    all.oaths[vassal] = {patron.id()};
    const ObjectId monarch = monarchOf(server, vassal);
    allegianceRecord(server, monarch).approved.erase(vassal);
    notify(server, patron.id(), fmt::format("{} has sworn Allegiance to you.", server.objects.at(vassal).name()));
    notify(server, vassal, fmt::format("{} has accepted your oath of Allegiance!", patron.name()));
    tellOfChangedOaths(server, branchOf(server, monarch));
}

void offerOath(ServerState& server, Player& player, WorldObject& patron) {
    const auto answered = [vassal = player.id()](ServerState& later, Player& asked, bool yes) {
        answerOath(later, vassal, asked.character, yes);
    };
    if (Player* const other = server.findPlayer(patron.id()); other == nullptr) {
        answerOath(server, player.id(), patron, patron.trait<Sociable>()->takesVassals);
    } else if (!ask(server, *other, net::QuestionKind::Allegiance, player.character.name(), answered)) {
        notify(server, player.id(), fmt::format("{} is busy.", patron.name()));
    }
}

void approachPatron(ServerState& server, Player& player, const net::SwearAllegiance& request) {
    const auto failed = [](ServerState& later, Player& walker) {
        later.send(walker, net::WeenieError{net::ErrorCode::CannotGetThere});
    };
    WorldObject* const patron = personPresent(server, request.patron);
    if (patron == nullptr) {
        failed(server, player);
    } else if (maySwear(server, player.id(), *patron)) {
        startApproach(server, player, {.target = request.patron, .arrived = offerOath, .failed = failed});
    }
}

void breakOath(ServerState& server, Player& player, const net::BreakAllegiance& request) {
    const bool withPatron = request.player && patronOf(server, player.id()) == request.player;
    if (!withPatron && patronOf(server, request.player) != player.id()) {
        return;
    }
    notify(server, request.player, fmt::format("{} has broken their Allegiance to you!", player.character.name()));
    notify(server, player.id(),
           fmt::format("You have broken your Allegiance to {}!", server.objects.at(request.player).name()));
    endOath(server, withPatron ? player.id() : request.player);
}

/// A quarter, as on ACE between a vassal with no Loyalty and a patron with no Leadership. It costs the vassal nothing.
void passExperienceUp(ServerState& server, Player& player, std::uint64_t amount) {
    std::map<ObjectId, Oath>& oaths = server.state.get<Allegiances>().oaths;
    if (const auto oath = oaths.find(player.id()); oath != oaths.end() && amount >= 4) {
        oath->second.tithed += amount / 4;
        if (Player* const patron = server.findPlayer(oath->second.patron)) {
            grantExperience(server, *patron, amount / 4);
        }
    }
}

void tellMembersOfPresence(ServerState& server, const Player& player, bool online) {
    const ObjectId monarch = monarchOf(server, player.id());
    for (const ObjectId member : monarch ? branchOf(server, monarch) : std::vector<ObjectId>()) {
        Player* const other = server.findPlayer(member);
        if (other != nullptr && other != &player && hasOption(other->character, social_option::allegianceLogins)) {
            server.send(*other, net::AllegiancePresence{player.id(), online});
        }
    }
}

void greetAllegiance(ServerState& server, Player& player) {
    const ObjectId monarch = monarchOf(server, player.id());
    if (!monarch) {
        return;
    }
    tellOfChangedOaths(server, {player.id()});
    tellMembersOfPresence(server, player, true);
    if (const AllegianceRecord& record = allegianceRecord(server, monarch); !record.motd.empty()) {
        notify(server, player.id(), fmt::format("\"{}\" -- {}", record.motd, record.motdSetBy));
    }
}

} // namespace

ObjectId patronOf(ServerState& server, ObjectId person) {
    const std::map<ObjectId, Oath>& oaths = server.state.get<Allegiances>().oaths;
    const auto oath = oaths.find(person);
    return oath == oaths.end() ? ObjectId() : oath->second.patron;
}

ObjectId monarchOf(ServerState& server, ObjectId person) {
    ObjectId top = person;
    while (const ObjectId above = patronOf(server, top)) {
        top = above;
    }
    return top != person || !vassalsOf(server, person).empty() ? top : ObjectId();
}

std::vector<ObjectId> vassalsOf(ServerState& server, ObjectId person) {
    std::vector<ObjectId> vassals;
    for (const auto& [vassal, oath] : server.state.get<Allegiances>().oaths) {
        if (oath.patron == person) {
            vassals.push_back(vassal);
        }
    }
    return vassals;
}

std::vector<ObjectId> branchOf(ServerState& server, ObjectId person) {
    std::vector<ObjectId> members{person};
    for (std::size_t index = 0; index < members.size(); ++index) {
        std::ranges::copy(vassalsOf(server, members[index]), std::back_inserter(members));
    }
    return members;
}

AllegianceRecord& allegianceRecord(ServerState& server, ObjectId monarch) {
    const auto [record, isNew] = server.state.get<Allegiances>().records.try_emplace(monarch);
    const WorldObject& head = server.objects.at(monarch);
    if (const Monarch* const defined = head.trait<Monarch>(); isNew && defined != nullptr) {
        record->second.name = defined->allegianceName;
        record->second.motd = defined->messageOfTheDay;
        record->second.motdSetBy = head.name();
    }
    return record->second;
}

AllegianceRecord* allegianceRunBy(ServerState& server, const Player& player, Authority needed) {
    const ObjectId monarch = monarchOf(server, player.id());
    if (!monarch) {
        notifyByCode(server, player.id(), people_code::noAllegiance);
        return nullptr;
    }
    AllegianceRecord& record = allegianceRecord(server, monarch);
    const auto post = record.officers.find(player.id());
    if (monarch != player.id() && (post != record.officers.end() ? post->second : Authority::Member) < needed) {
        notifyByCode(server, player.id(), people_code::noAuthority);
        return nullptr;
    }
    return &record;
}

net::AllegianceProfile allegianceProfile(ServerState& server, ObjectId person) {
    const ObjectId monarch = monarchOf(server, person);
    if (!monarch) {
        return {};
    }
    const AllegianceRecord& record = allegianceRecord(server, monarch);
    net::AllegianceProfile profile{.totalMembers = static_cast<std::uint32_t>(branchOf(server, monarch).size()),
                                   .totalVassals = static_cast<std::uint32_t>(branchOf(server, person).size() - 1),
                                   .motd = record.motd,
                                   .motdSetBy = record.motdSetBy,
                                   .chatRoom = monarch.value,
                                   .name = record.name.empty() ? server.objects.at(monarch).name() : record.name,
                                   .locked = record.locked,
                                   .monarch = describeMember(server, monarch)};
    if (const ObjectId patron = patronOf(server, person)) {
        if (patron != monarch) {
            profile.followers.push_back({monarch, describeMember(server, patron)});
        }
        profile.followers.push_back({patron, describeMember(server, person)});
    }
    for (const ObjectId vassal : vassalsOf(server, person)) {
        profile.followers.push_back({person, describeMember(server, vassal)});
    }
    return profile;
}

void endOath(ServerState& server, ObjectId vassal) {
    const ObjectId monarch = monarchOf(server, vassal);
    const std::vector<ObjectId> members = branchOf(server, monarch);
    server.state.get<Allegiances>().oaths.erase(vassal);
    for (const ObjectId leaver : branchOf(server, vassal)) {
        allegianceRecord(server, monarch).officers.erase(leaver);
    }
    tellOfChangedOaths(server, members);
}

void addAllegiances(Features& features) {
    features.onMessage<net::SwearAllegiance>(approachPatron);
    features.onMessage<net::BreakAllegiance>(breakOath);
    features.onMessage<net::WatchAllegiance>(
        [](ServerState& server, Player& player, const net::WatchAllegiance&) { sendAllegiance(server, player.id()); });
    features.entered.emplace_back(greetAllegiance);
    features.leaving.emplace_back(
        [](ServerState& server, Player& player) { tellMembersOfPresence(server, player, false); });
    features.experienceGranted.emplace_back(passExperienceUp);
}

} // namespace ps::server
