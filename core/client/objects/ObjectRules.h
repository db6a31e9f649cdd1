#pragma once

#include "core/client/Features.h"

namespace ps::client {

/// Objects coming, changing and going. The other three are parts of it.
void addObjects(Features& features);
void addHeldMessages(Features& features);
void addContainment(Features& features);
void addObjectProperties(Features& features);

/// Null for the player too, whom no message may take away.
Object* otherObject(const Step& step, ObjectId id);

Object& createObject(Step& step, const net::CreateObject& description);
void removeObject(Step& step, ObjectId id);
void takeOutOfWorld(Object& object);

/// Brings it back, with what it holds, if it was forgotten only lately.
void recallObject(Step& step, ObjectId id);

struct Holder {
    ObjectId container;
    ObjectId wielder;
    std::uint32_t slot = 0; ///< net::equip_slot
};

void setHolder(Step& step, Object& object, const Holder& holder);

/// Brings Containment up to date with the object.
void reindex(Step& step, const Object& object);

/// Forgets what was listed in `holder` but never created.
void dropUncreatedContents(Step& step, ObjectId holder);

/// Whether a position from outside names a cell and has numbers that can be worked with.
bool isUsable(const Position& position);

/// Of play: portal space does not count.
int secondsOutOfRange(const ClientState& state, const Object& object);

} // namespace ps::client
