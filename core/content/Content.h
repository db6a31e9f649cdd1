#pragma once

#include "core/base/Position.h"
#include "core/content/SourceLine.h"

#include <map>
#include <vector>

namespace ps::content {

/// The game's numbers. Others occur too.
enum class WeenieType : std::uint32_t {
    Generic = 1,
    Portal = 7,
    Creature = 10,
    Vendor = 12,
    Door = 19,
    Chest = 20,
    Container = 21,
    PressurePlate = 24,
    Lifestone = 25,
    Switch = 26,
};

/// A place to which a weenie sends players.
struct Destination {
    enum class Kind { Portal, Emote };

    Kind kind = Kind::Portal;
    Position position;
    SourceLine source;
};

/// A class of object. Its properties are keyed by the game's numbers.
struct Weenie {
    WeenieId id;
    std::string className;
    WeenieType type = WeenieType::Generic;
    std::map<std::uint32_t, std::int64_t> ints;
    std::map<std::uint32_t, bool> bools;
    std::map<std::uint32_t, double> floats;
    std::map<std::uint32_t, std::string> strings;
    std::map<std::uint32_t, DataId> dataIds;
    std::vector<Destination> destinations;
    SourceLine source;
};

/// An object that stands in the world from the start.
struct Instance {
    ObjectId guid;
    WeenieId weenie;
    Position position;
    bool linkChild = false; ///< Its parent makes it, or it works its parent.
    SourceLine source;
};

struct Link {
    ObjectId parent;
    ObjectId child;
    SourceLine source;
};

/// A row, or a whole file, that could not be used.
struct UnreadableRow {
    std::string cause;
    SourceLine source;
};

/// What a server's SQL and JSON files say, once later ones have replaced earlier ones. It is made on any thread, and
/// then shared and never changed.
struct Content {
    std::vector<std::string> roots; ///< The folders and files that were named, in their order.
    std::vector<std::string> files; ///< Those that were read.
    std::map<WeenieId, Weenie> weenies;
    std::map<LandblockId, std::vector<Instance>> instances; ///< Each by ascending guid.
    std::vector<Link> links;
    std::vector<UnreadableRow> unreadable;
};

} // namespace ps::content
