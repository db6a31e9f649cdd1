#pragma once

#include "core/content/Content.h"

namespace ps::content {

/// What a class is to someone who lays out a dungeon.
enum class Role { Door, Portal, Creature, Chest, Switch, Plate, Lifestone, Generator, Item, Fixture, Unknown };

/// Unknown for null, and for a class that the files only add to.
Role roleOf(const Weenie* weenie);
std::string_view toString(Role role);

/// Whether the server keeps it from players, as it does generators and traps.
bool isServerOnly(const Weenie& weenie);

/// Of a door or a chest.
bool startsLocked(const Weenie& weenie);

/// Of a creature: whether it is a vendor, or cannot be attacked.
bool isNpc(const Weenie& weenie);

/// Where it sends players: to its own destination, else to that of its first emote that teleports.
const Destination* usualDestination(const Weenie& weenie);

/// The link child of class "portaldestination" to which a portal leads, whatever its own destination. Null if none.
const Instance* linkSpotOf(const Content& content, const Instance& portal);

} // namespace ps::content
