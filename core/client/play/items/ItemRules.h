#pragma once

#include "core/client/Features.h"
#include "core/client/play/items/Items.h"
#include "core/net/messages/Items.h"

// What the files of this folder have in common.

namespace ps::client {

// Carrying.cpp
void addCarrying(Features& features);
Offer offerPickUp(const ClientState& state, const Object& item);

/// Puts it in the first pack that has room, and then goes on with `then`, if there is one.
Outcome stowThen(Step& step, const Object& item, const std::function<Outcome(Step&)>& then);
Outcome stow(Step& step, const Object& item);

/// Pending with `moved`, unless the server fails the move. `ifUnexplained` has the say if it gives no reason.
Outcome untilMoved(ObjectId item, const std::string& awaited, const Outcome::Watch& moved,
                   const Outcome::Watch& ifUnexplained = {});

// Wielding.cpp
void addWielding(Features& features);
Offer offerWield(const ClientState& state, const Object& item);
Offer offerUnwield(const ClientState& state, const Object& item);

/// First puts away whatever cannot be held with it.
Outcome wield(Step& step, const Object& item);

// Examination.cpp
void addExamining(Features& features);

} // namespace ps::client
