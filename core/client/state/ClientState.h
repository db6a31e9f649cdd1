#pragma once

#include "core/client/state/ChatLine.h"
#include "core/client/state/HeldMessage.h"
#include "core/client/state/Login.h"
#include "core/client/state/Object.h"
#include "core/client/state/Player.h"
#include "core/client/state/Teleport.h"
#include "core/streaming/Window.h"
#include "core/world/World.h"

#include <deque>

namespace ps::client {

/// All that the client knows after some event. A value: copies share whatever is immutable.
struct ClientState {
    static constexpr std::size_t teleportsKept = 500;
    static constexpr std::size_t chatLinesKept = 200;

    EventNumber event = 0; ///< The last one applied.
    Time time{};           ///< When it was.
    std::int64_t ticks = 0;

    Login login;
    streaming::Window window;
    world::World world;
    Player player;
    Objects objects;          ///< The player's own among them.
    Objects forgottenObjects; ///< Lately, for being out of range. The server may yet speak of them.
    CopyOnWrite<std::deque<HeldMessage>> heldMessages;

    std::optional<Teleport> teleport; ///< The latest, under way or not.
    CopyOnWrite<std::deque<std::shared_ptr<const Teleport>>> earlierTeleports;
    CopyOnWrite<std::deque<ChatLine>> chat;
    std::uint32_t brokenInvariants = 0; ///< A bit for each, so that it is reported once.

    /// Null if there is no such object.
    const Object* object(ObjectId id) const;
    const Object* avatar() const { return object(player.id); }

    /// The player's. Its cell is none until the first placement; in portal space it is still the source.
    Position position() const;
    bool grounded() const;

    /// Whether it follows the client of a capture.
    bool observing() const { return login.plan.role != Role::Player; }

    bool inPortalSpace() const { return teleport && teleport->underWay(); }

    /// In the world, placed and out of portal space.
    bool playing() const;

    /// What the player wields or carries, packs' contents included.
    std::vector<const Object*> belongings() const;
};

} // namespace ps::client
