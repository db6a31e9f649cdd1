#pragma once

#include "core/client/Effect.h"
#include "core/client/Event.h"

namespace ps::session {

/// An event that was applied, and what came of it.
struct Entry {
    client::Event event;
    client::Effects effects;

    /// A tick in which nothing happened but movement. Stepping passes over these.
    bool idle() const { return effects.empty() && event.as<client::event::Tick>() != nullptr; }

    /// The first effect of that kind, or null.
    template <class Kind>
    const Kind* find() const {
        for (const client::Effect& effect : effects) {
            if (const Kind* const found = std::get_if<Kind>(&effect)) {
                return found;
            }
        }
        return nullptr;
    }
};

} // namespace ps::session
