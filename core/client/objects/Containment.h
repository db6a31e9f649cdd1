#pragma once

#include "core/base/Ids.h"

#include <map>
#include <optional>
#include <span>
#include <vector>

namespace ps::client {

/// What is in or on what. A server lists contents before it creates them, so an id here may have no Object yet.
///
/// It counts as edited, too, when a property of something in it changes: a list of items need watch nothing else.
class Containment {
public:
    /// Each has places of its own in a holder.
    enum class Kind { Item, Pack, Wielded };

    struct Content {
        ObjectId id;
        Kind kind = Kind::Item;

        bool operator==(const Content&) const = default;
    };

    /// Those of each kind are in the order of their places.
    std::span<const Content> contentsOf(ObjectId holder) const;
    int count(ObjectId holder, Kind kind) const;

    /// None if it is in nothing.
    ObjectId holderOf(ObjectId id) const;

    /// Through any number of packs.
    bool isWithin(ObjectId id, ObjectId holder) const;
    std::vector<ObjectId> allWithin(ObjectId holder) const;

    /// Without a place it goes last, or stays where it is. Nothing can be put inside itself.
    void put(Content content, ObjectId holder, std::optional<std::uint32_t> place = {});
    void remove(ObjectId id);

    friend std::string describe(const Containment& containment);

private:
    std::map<ObjectId, std::vector<Content>> m_contents;
    std::map<ObjectId, ObjectId> m_holders;
};

} // namespace ps::client
