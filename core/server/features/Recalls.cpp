#include "core/net/messages/Recalls.h"

#include "core/animation/Motion.h"
#include "core/base/Format.h"
#include "core/server/features/Allegiances.h"
#include "core/server/features/Combat.h"
#include "core/server/features/Travel.h"
#include "core/server/traits/PeopleTraits.h"

namespace ps::server {
namespace {

/// Where a recall goes, or else the code that refuses it.
struct RecallGoal {
    std::optional<Position> place;
    net::ErrorCode refusal = people_code::noDestination;
};

struct RecallState {
    std::int64_t endsAtTick = 0;
};

void beginRecall(ServerState& server, Player& player, const RecallGoal& goal, std::string_view where) {
    constexpr int ticksKneeling = 60;
    constexpr float mostStrayed = 8; // metres
    std::int64_t& endsAtTick = player.state.get<RecallState>().endsAtTick;
    if (!player.canAct() || server.ticks() < endsAtTick) {
        server.send(player, net::WeenieError{net::ErrorCode::TooBusy});
        return;
    }
    if (!goal.place) {
        notifyByCode(server, player.id(), goal.refusal);
        return;
    }
    endsAtTick = server.ticks() + ticksKneeling;
    WorldObject& self = player.character;
    server.broadcast(self,
                     net::SystemChat{fmt::format("{} is recalling to {}.", self.name(), where), net::ChatType::Recall});
    setCombatMode(server, player, net::CombatMode::Peace);
    server.animate(self, static_cast<std::uint32_t>(animation::MotionCommand::LifestoneRecall));
    server.after(ticksKneeling, player,
                 [place = *goal.place, from = self.position()](ServerState& later, Player& still) {
                     const Vec3 here = still.character.position().originIn(from.landblock());
                     if (still.canAct() && glm::distance(here, from.frame.origin) <= mostStrayed) {
                         teleport(later, still, place);
                     } else {
                         notifyByCode(later, still.id(), people_code::strayed);
                     }
                 });
}

RecallGoal allegianceGoal(ServerState& server, const Player& player, std::optional<Position> Monarch::* place,
                          net::ErrorCode lacking) {
    const ObjectId monarch = monarchOf(server, player.id());
    if (!monarch) {
        return {.refusal = people_code::noAllegiance};
    }
    return {server.objects.at(monarch).definition->traits.valueOf<Monarch>().*place, lacking};
}

RecallGoal arenaGoal(const Player& player, const std::optional<Position>& place, std::uint32_t flag,
                     net::ErrorCode notForThem) {
    return player.character.has(flag) ? RecallGoal{place} : RecallGoal{.refusal = notForThem};
}

/// `goal` takes (ServerState&, const Player&, const RecallPlaces&).
template <class Body, class Goal>
void onRecallTo(Features& features, std::string_view where, Goal goal) {
    features.onMessage<Body>([where, goal](ServerState& server, Player& player, const Body&) {
        beginRecall(server, player, goal(server, player, server.population().traits.valueOf<RecallPlaces>()), where);
    });
}

} // namespace

/// The lifestone's is in Travel.cpp.
void addRecalls(Features& features) {
    onRecallTo<net::RecallToMarketplace>(
        features, "the marketplace",
        [](ServerState&, const Player&, const RecallPlaces& places) { return RecallGoal{places.marketplace}; });
    onRecallTo<net::RecallToHouse>(features, "their house",
                                   [](ServerState&, const Player&, const RecallPlaces& places) {
                                       return RecallGoal{places.house, people_code::noHouse};
                                   });
    onRecallTo<net::RecallToMansion>(
        features, "the allegiance's mansion", [](ServerState& server, const Player& player, const RecallPlaces&) {
            return allegianceGoal(server, player, &Monarch::mansion, people_code::noMansion);
        });
    onRecallTo<net::RecallToHometown>(
        features, "the allegiance's hometown", [](ServerState& server, const Player& player, const RecallPlaces&) {
            return allegianceGoal(server, player, &Monarch::hometown, people_code::noHometown);
        });
    onRecallTo<net::RecallToPkArena>(
        features, "the PK arena", [](ServerState&, const Player& player, const RecallPlaces& places) {
            return arenaGoal(player, places.pkArena, net::object_flag::playerKiller, people_code::onlyPk);
        });
    onRecallTo<net::RecallToPkLiteArena>(
        features, "the PK Lite arena", [](ServerState&, const Player& player, const RecallPlaces& places) {
            return arenaGoal(player, places.pkLiteArena, net::object_flag::playerKillerLite, people_code::onlyPkLite);
        });
}

} // namespace ps::server
