#pragma once

#include "core/server/ServerState.h"
#include "core/server/traits/Quests.h"

namespace ps::server {

/// Who does deeds. It may be gone before they are done.
struct Actor {
    ObjectId id;
    const ObjectDefinition* definition = nullptr;

    static Actor of(const WorldObject& object) { return {object.id(), object.definition}; }
};

/// How often it has been set on that character.
int& questFlag(WorldObject& character, const std::string& name);

/// In a tell. Nothing is said if the text is empty.
void sayTo(ServerState& server, Player& player, Actor actor, const std::string& text);

/// The first that fits, or null. `given` is the kind of item, for Cue::Given.
const Reaction* reactionTo(ServerState& server, Player& player, Actor actor, Cue cue,
                           const ObjectDefinition* given = nullptr);

/// Deeds can destroy what the player carries, so hold no reference to an item across these.
void perform(ServerState& server, Player& player, Actor actor, const Deeds& deeds);
void react(ServerState& server, Player& player, Actor actor, Cue cue);

/// Does at once what the actor has left to do after a pause, so that no reward can be had twice.
void finishDeeds(ServerState& server, Player& player, Actor actor);

/// In the next tick, for a rule that is in the middle of moving items.
void reactSoon(ServerState& server, Player& player, Actor actor, Cue cue);

} // namespace ps::server
