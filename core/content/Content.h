#pragma once

#include "core/base/Position.h"
#include "core/content/SourceLine.h"

#include <map>
#include <span>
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
    static constexpr std::uint32_t setupDataId = 1;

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
    SourceLine setupSource;
    bool partial = false; ///< The files only add to it, so its type and the rest are in some other database.

    /// Its name in the game, or else its class name, or else "Weenie 1125".
    std::string name() const;
    DataId setup() const;       ///< None if it has none.
    DataId motionTable() const; ///< Likewise.
    float scale() const;

    /// Where it leads as a portal. Null if nowhere.
    const Destination* portalDestination() const;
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
    bool onlyUnsupported = false; ///< A database may well take it, but it was not applied here.

    // What it is about, as far as that can be told.
    ObjectId guid;
    WeenieId weenie;
    std::optional<LandblockId> landblock;
};

/// What a server's SQL and JSON files say, once later ones have replaced earlier ones. It is made on any thread, and
/// then shared and never changed.
struct Content {
    std::vector<std::string> roots; ///< The folders and files that were named, in their order.
    std::vector<std::string> files; ///< Those that were read.
    std::map<WeenieId, Weenie> weenies;
    std::map<LandblockId, std::vector<Instance>> instances; ///< Each by ascending guid.
    std::vector<Link> links;                                ///< By parent, then child. Either end may be missing.
    std::vector<UnreadableRow> unreadable;
    std::size_t stamp = 0; ///< Of the files' names, sizes and times; see changedOnDisk().

    /// Null if no file has it.
    const Weenie* weenie(WeenieId id) const;
    const Instance* instance(ObjectId guid) const;

    std::span<const Instance> instancesIn(LandblockId landblock) const;
    std::size_t instanceCount() const { return m_landblockOf.size(); }

    /// To its children, and to its parents.
    std::span<const Link> linksFrom(ObjectId parent) const;
    std::span<const Link> linksTo(ObjectId child) const;

    /// The weenie's name, or "Weenie 1125" if no file has it.
    std::string nameOf(WeenieId id) const;

    /// Sorts the instances and links, and prepares the lookups. Whoever fills a Content calls it last.
    void index();

private:
    std::map<ObjectId, LandblockId> m_landblockOf;
    std::vector<Link> m_linksByChild;
};

} // namespace ps::content
