#pragma once

#include "core/base/Ids.h"
#include "core/net/messages/WeenieErrors.h"

#include <vector>

// Using, carrying and wielding.

namespace ps::net {

enum class ContainedKind : std::uint32_t { Item, Container, Focus };

struct ContainedItem {
    ObjectId item;
    ContainedKind kind = ContainedKind::Item;

    bool operator==(const ContainedItem&) const = default;
};

// To the server.

struct Use {
    ObjectId object;
};

struct UseWithTarget {
    ObjectId object;
    ObjectId target;
};

/// Picks up, unwields or moves an item. The container may be the player.
struct PutItemInContainer {
    ObjectId item;
    ObjectId container;
    std::uint32_t place = 0;
};

struct DropItem {
    ObjectId item;
};

struct WieldItem {
    ObjectId item;
    std::uint32_t slot = 0; ///< equip_slot
};

struct GiveItem {
    ObjectId recipient;
    ObjectId item;
    std::uint32_t amount = 1;
};

struct StopViewingContents {
    ObjectId container;
};

// To the client.

struct UseDone {
    ErrorCode error = ErrorCode::None;
};

struct ItemContained {
    ObjectId item;
    ObjectId container;
    std::uint32_t place = 0;
    ContainedKind kind = ContainedKind::Item;
};

struct ItemWielded {
    ObjectId item;
    std::uint32_t slot = 0; ///< equip_slot
};

struct ItemDropped {
    ObjectId item;
};

/// The item has left the player's possession.
struct ItemRemoved {
    ObjectId item;
};

struct ItemMoveFailed {
    ObjectId item;
    ErrorCode error = ErrorCode::None;
};

struct SetStackSize {
    std::uint8_t sequence = 0;
    ObjectId item;
    std::uint32_t size = 0;
    std::uint32_t value = 0;
};

struct ViewContents {
    ObjectId container;
    std::vector<ContainedItem> items;
};

struct CloseContainer {
    ObjectId container;
};

} // namespace ps::net
