#pragma once

#include "core/client/Request.h"
#include "core/client/Slices.h"
#include "core/client/login/Login.h"
#include "core/client/motion/Player.h"
#include "core/client/objects/Object.h"
#include "core/client/travel/Teleport.h"
#include "core/streaming/Window.h"
#include "core/world/World.h"

#include <deque>

namespace ps::client {

/// All that the client knows after some event. A value: copies share whatever is immutable.
///
/// Its members are what every feature works on. The rest is in slices, which the features declare for themselves.
struct ClientState {
    static constexpr std::size_t teleportsKept = 500;

    EventNumber event = 0; ///< The last one applied.
    Time time{};           ///< When it was.
    std::int64_t ticks = 0;
    RequestId lastRequest = RequestId::None;

    Login login;
    streaming::Window window;
    world::World world;
    Player player;
    Objects objects;          ///< The player's own among them.
    Objects forgottenObjects; ///< Lately, for being out of range. The server may yet speak of them.

    std::optional<Teleport> teleport; ///< The latest, under way or not.
    CopyOnWrite<std::deque<std::shared_ptr<const Teleport>>> earlierTeleports;
    std::uint32_t brokenInvariants = 0; ///< A bit for each, so that it is reported once.

    Slices slices;

    template <Slice T>
    const T& slice() const {
        return slices.get<T>();
    }

    template <Slice T>
    T& edit() {
        return slices.edit<T>();
    }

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

    /// The game's clock in seconds, which runs on from when the server last told it. Nothing until it has.
    std::optional<double> serverTime() const;

    /// Nothing that awaits the server's answer loses patience meanwhile.
    bool serverSilent() const;

    /// What the player wields or carries, packs' contents included.
    std::vector<const Object*> belongings() const;
    bool owns(const Object& item) const;
};

} // namespace ps::client
