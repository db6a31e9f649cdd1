#pragma once

#include "core/base/Format.h"
#include "core/client/ClientState.h"
#include "core/client/Effect.h"
#include "core/client/Event.h"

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
    bool claimed = false;

    bool observing() const { return state.observing(); }

    /// Null if there is none.
    Object* object(ObjectId id) const;
    Object* avatar() const { return object(state.player.id); }

    /// The body of the event's message if it is of that type, else null.
    template <class Body>
    const Body* received() const {
        const auto* const arrival = event.as<event::Message>();
        return arrival != nullptr ? arrival->message.as<Body>() : nullptr;
    }

    /// Takes the event's message as the answer to one request. False if an earlier request has.
    bool claim() { return !std::exchange(claimed, true); }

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

} // namespace ps::client
