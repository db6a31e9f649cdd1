#pragma once

#include "core/client/Effect.h"
#include "core/client/Event.h"

namespace ps::animation {
class MotionLibrary;
}

namespace ps::world {
class Assets;
}

namespace ps::client {

struct ClientState;

/// The client's rules. They read no clock, socket or random source, so the same events give the same state.
class Client {
public:
    explicit Client(std::shared_ptr<const world::Assets> assets);

    Effects apply(ClientState& state, const Event& event) const;

    /// Passes over an event whose rules threw. `state` is the one from before it.
    Effects skip(ClientState& state, const Event& event, const std::string& failure) const;

    /// Whether applying the message may read a model from the files.
    static bool needsModel(const net::Message& message);

    /// Brings what applying it will read into the caches. For any thread.
    void preload(const net::Message& message) const;

private:
    std::shared_ptr<const world::Assets> m_assets;
    std::shared_ptr<const animation::MotionLibrary> m_motions;
};

/// The step that the teleport can take now. It goes before anything in the queue.
std::optional<Stage> dueStage(const ClientState& state);

/// All of a state as lines of text. Two states that differ in anything that play depends on give different texts.
std::string describe(const ClientState& state);

} // namespace ps::client
