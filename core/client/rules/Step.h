#pragma once

#include "core/base/Format.h"
#include "core/client/Effect.h"
#include "core/client/Event.h"
#include "core/client/state/ClientState.h"

namespace ps::world {
class Assets;
}

namespace ps::client {

/// The applying of one event: what the rules work on.
struct Step {
    ClientState& state;
    const Event& event;
    const world::Assets& assets;
    const std::shared_ptr<const animation::MotionLibrary>& motions;
    Effects effects;

    bool observing() const { return state.observing(); }

    /// Null if there is none.
    Object* object(ObjectId id) const;
    Object* avatar() const { return object(state.player.id); }

    template <class Body>
    void send(const Body& body) {
        if (!observing() && state.login.phase != Login::Phase::Closed) {
            effects.emplace_back(effect::Send{net::Message::from(body)});
        }
    }

    /// Adds a line to the chat, unless it is empty.
    void hear(net::ChatType type, std::string text, std::string sender = {});
    void complain(std::string text) { effects.emplace_back(effect::Problem{std::move(text)}); }
};

/// Calls whichever of `rules` takes the message's body.
template <class... Bodies>
void dispatch(Step& step, const net::Message& message, void (*... rules)(Step&, const Bodies&)) {
    static_cast<void>((... || (message.is<Bodies>() && (rules(step, *message.as<Bodies>()), true))));
}

} // namespace ps::client
