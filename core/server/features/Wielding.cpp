#include "core/server/features/Wielding.h"

#include "core/server/features/Combat.h"
#include "core/server/features/Enchantments.h"
#include "core/server/features/GameNumbers.h"
#include "core/server/features/Inventory.h"
#include "core/server/features/Items.h"
#include "core/server/features/Sounds.h"
#include "core/server/traits/ItemTraits.h"

namespace ps::server {
namespace {

constexpr std::uint32_t garmentSlots = net::equip_slot::clothing | net::equip_slot::armour;

/// How a character looks with nothing on that has a WornLook.
struct OwnLook {
    std::optional<net::Appearance> appearance;
};

/// With those that the hands cannot hold at the same time.
std::uint32_t slotsBlockedBy(std::uint32_t slot) {
    constexpr std::uint32_t bothHands = ObjectStore::weaponSlots & ~net::equip_slot::meleeWeapon;
    return slot | ((slot & ObjectStore::weaponSlots) != 0 ? ObjectStore::weaponSlots : 0) |
           ((slot & bothHands) != 0 ? net::equip_slot::shield : 0) |
           ((slot & net::equip_slot::shield) != 0 ? bothHands : 0);
}

bool isInTheWay(const net::GameDescription& worn, const net::GameDescription& item, std::uint32_t slot) {
    if (worn.wieldedSlot && (slot & garmentSlots) != 0 && worn.clothingPriority && item.clothingPriority) {
        return (*worn.clothingPriority & *item.clothingPriority) != 0;
    }
    return (worn.wieldedSlot.value_or(0) & slotsBlockedBy(slot)) != 0;
}

void redress(ServerState& server, WorldObject& character) {
    std::optional<net::Appearance>& own = character.state.get<OwnLook>().appearance;
    net::Appearance& look = character.description.appearance;
    own = own.value_or(look);
    look = *own;
    for (const ObjectId id : server.objects.heldBy(character.id())) {
        const WorldObject& item = server.objects.at(id);
        if (const auto* const worn = item.trait<WornLook>(); worn != nullptr && item.description.game.wielder) {
            const net::Appearance& added = worn->appearance;
            look.basePalette = look.basePalette ? look.basePalette : added.basePalette;
            look.palettes.insert(look.palettes.end(), added.palettes.begin(), added.palettes.end());
            look.textures.insert(look.textures.end(), added.textures.begin(), added.textures.end());
            look.parts.insert(look.parts.end(), added.parts.begin(), added.parts.end());
        }
    }
    net::ObjectSequences& sequences = character.sequences();
    server.broadcast(character,
                     net::UpdateAppearance{character.id(), look, sequences.instance, ++sequences.appearance});
}

void showEquipment(ServerState& server, Player& player, const WorldObject& item, std::uint32_t slot) {
    if (item.trait<WornLook>() != nullptr) {
        redress(server, player.character);
    }
    if ((slot & ObjectStore::weaponSlots) != 0) {
        renewStance(server, player);
    }
}

void wieldItem(ServerState& server, Player& player, const net::WieldItem& request) {
    const WorldObject* const wanted = server.findObject(request.item);
    if (wanted != nullptr && checkSlot(server, player, *wanted, request.slot) == 0) {
        return;
    }
    reachFor(server, player, request.item,
             [asked = request.slot](ServerState& later, Player& taker, WorldObject& item) {
                 const std::uint32_t slot = checkSlot(later, taker, item, asked); // again, as the walk took time
                 if (slot != 0 && checkWeight(later, taker, item, item.count())) {
                     wield(later, taker, item, slot);
                 }
             });
}

} // namespace

std::uint32_t checkSlot(ServerState& server, Player& player, const WorldObject& item, std::uint32_t asked,
                        bool wholeStack) {
    const std::uint32_t valid = item.description.game.validSlots.value_or(0);
    const std::uint32_t fitting = valid & asked;
    if (fitting == 0) {
        refuseMove(server, player, item.id(), net::ErrorCode::InvalidInventoryLocation);
        return 0;
    }
    const std::uint32_t slot = (valid & garmentSlots) != 0 ? valid : fitting & ~(fitting - 1);
    for (const ObjectId id : server.objects.heldBy(player.id())) {
        if ((id != item.id() || !wholeStack) &&
            isInTheWay(server.objects.at(id).description.game, item.description.game, slot)) {
            refuseMove(server, player, item.id(), error_code::slotTaken);
            return 0;
        }
    }
    return slot;
}

void wield(ServerState& server, Player& player, WorldObject& item, std::uint32_t slot) {
    const ObjectDefinition& kind = *item.definition;
    takeHoldOf(server, player, item);
    server.objects.equip(item, player.id(), slot);
    server.send(player, net::ItemWielded{item.id(), slot});
    if (kind.holdingLocation != 0) {
        server.broadcast(item, net::ParentEvent{player.id(), item.id(), kind.holdingLocation, kind.heldPlacement,
                                                player.character.sequences().instance, ++item.sequences().position});
    }
    server.reveal(item);
    sendLoad(server, player);
    showEquipment(server, player, item, slot);
    playSoundTo(server, player, sound_cue::wield);
    startItemSpells(server, player, item);
}

void afterUnwielding(ServerState& server, Player& player, const WorldObject& item, std::uint32_t slot) {
    showEquipment(server, player, item, slot);
    playSoundTo(server, player, sound_cue::unwield);
    endItemSpells(server, player, item);
}

void addWielding(Features& features) {
    features.onMessage<net::WieldItem>(wieldItem);
}

} // namespace ps::server
