#pragma once

#include "core/net/Message.h"

#include <functional>
#include <map>
#include <typeindex>
#include <vector>

namespace ps::net {
struct PlayerDescription;
}

namespace ps::server {

class ServerState;
struct Player;
struct WorldObject;

using PlayerRule = std::function<void(ServerState&, Player&)>;
using ObjectRule = std::function<void(ServerState&, WorldObject&)>;
using InteractionRule = std::function<void(ServerState&, Player&, WorldObject&)>;

/// Gives false if it has nothing to do with the two. Otherwise it sends the UseDone.
using ToolRule = std::function<bool(ServerState&, Player&, WorldObject& tool, WorldObject& target)>;

/// What using some kind of object does.
struct UseRule {
    enum class Where {
        InWorld, ///< The player walks to it first.
        Carried,
    };

    std::uint32_t objectFlag = 0;
    Where where = Where::InWorld;
    InteractionRule use; ///< It sends the UseDone.

    /// If it is given, it decides and not the flag.
    bool (*fits)(const WorldObject&) = nullptr;
};

/// The rules for players in the world, as the features have registered them. Those of a kind run in that order.
class Features {
public:
    std::vector<PlayerRule> playerTick;
    std::vector<ObjectRule> objectTick; ///< Only for objects that some player sees.
    std::vector<PlayerRule> playerMoved;
    std::vector<PlayerRule> beforeTeleport;
    std::vector<UseRule> uses;             ///< The first that fits is taken.
    std::vector<ToolRule> tools;           ///< For using one thing on another.
    std::vector<InteractionRule> afterUse; ///< Of anything in the world.

    /// Any of them can keep a player from using something in the world, and then tells the player why.
    std::vector<std::function<bool(ServerState&, Player&, WorldObject&)>> mayUse;

    /// Each adds to the PlayerDescription that an entering player is sent.
    std::vector<std::function<void(ServerState&, Player&, net::PlayerDescription&)>> describePlayer;
    std::vector<PlayerRule> entered; ///< After the player has been told of itself and what is near.
    std::vector<PlayerRule> leaving; ///< While it is still among the players.
    std::vector<PlayerRule> vitalsChanged;
    std::vector<std::function<void(ServerState&, Player&, std::uint32_t option)>> optionChanged;

    /// The first that gives true has handed out what the player earned, with grantExperience().
    std::vector<std::function<bool(ServerState&, Player&, std::uint64_t amount)>> shareExperience;
    std::vector<std::function<void(ServerState&, Player&, std::uint64_t amount)>> experienceGranted;

    /// `rule` takes (ServerState&, Player&, const Body&).
    template <class Body, class Rule>
    void onMessage(Rule rule) {
        m_handlers.emplace(typeid(Body), [rule](ServerState& server, Player& player, const net::Message& message) {
            rule(server, player, *message.as<Body>());
        });
    }

    void handle(ServerState& server, Player& player, const net::Message& message) const;

private:
    std::multimap<std::type_index, std::function<void(ServerState&, Player&, const net::Message&)>> m_handlers;
};

const Features& allFeatures();

} // namespace ps::server
