#include "core/base/Packed.h"
#include "core/net/layouts/Parts.h"
#include "core/net/layouts/Registry.h"
#include "core/net/messages/Objects.h"
#include "core/net/messages/Scripts.h"

namespace ps::net {
namespace {

/// A movement with its length before it. A length of zero means none after all.
void sizedMovement(Archive& io, PhysicsDescription& physics) {
    const std::size_t size = io.count<std::uint32_t>(io.reading() ? 0 : encodeLayout(*physics.movement).size());
    if (size == 0) {
        physics.movement.reset();
        return;
    }
    const std::size_t end = io.offset() + size;
    io.field("movement", *physics.movement);
    if (io.offset() > end) {
        io.fail("a movement is longer than its stated length");
    }
    io.skip(end - io.offset());
    wireField(io, "movement_autonomous", physics.movementAutonomous);
}

void physicsFields(Flagged& flagged, PhysicsDescription& physics) {
    if (flagged.take(0x10000, physics.movement) != nullptr) {
        sizedMovement(flagged.io(), physics);
    } else if (!physics.movement) {
        flagged.field(0x20000, "placement", physics.placement);
    }
    flagged.field(0x8000, "position", physics.position);
    flagged.field(0x2, "motion_table", physics.motionTable);
    flagged.field(0x800, "sound_table", physics.soundTable);
    flagged.field(0x1000, "effect_table", physics.effectTable);
    flagged.field(0x1, "setup", physics.setup);
    flagged.field(0x20, "parent", physics.parent);
    flagged.field(0x40, "children", physics.children);
    flagged.field(0x80, "scale", physics.scale);
    flagged.field(0x100, "friction", physics.friction);
    flagged.field(0x200, "elasticity", physics.elasticity);
    flagged.field(0x40000, "translucency", physics.translucency);
    flagged.field(0x4, "velocity", physics.velocity);
    flagged.field(0x8, "acceleration", physics.acceleration);
    flagged.field(0x10, "omega", physics.spin);
    flagged.hex(0x2000, "default_script", physics.defaultScript);
    flagged.field(0x4000, "default_script_intensity", physics.defaultScriptIntensity);
}

void firstHeaderFields(Flagged& flagged, GameDescription& game) {
    flagged.field(0x1, "plural_name", game.pluralName);
    flagged.field(0x2, "item_capacity", game.itemCapacity);
    flagged.field(0x4, "container_capacity", game.containerCapacity);
    flagged.field(0x100, "ammo_type", game.ammoType);
    flagged.field(0x8, "value", game.value);
    flagged.hex(0x10, "usable", game.usable);
    flagged.field(0x20, "use_radius", game.useRadius);
    flagged.hex(0x80000, "target_type", game.targetType);
    flagged.hex(0x80, "ui_effects", game.iconEffects);
    flagged.field(0x200, "combat_use", game.combatUse);
    flagged.field(0x400, "structure", game.structure);
    flagged.field(0x800, "max_structure", game.maxStructure);
    flagged.field(0x1000, "stack_size", game.stackSize);
    flagged.field(0x2000, "max_stack_size", game.maxStackSize);
    flagged.field(0x4000, "container", game.container);
    flagged.field(0x8000, "wielder", game.wielder);
    flagged.hex(0x10000, "valid_locations", game.validSlots);
    flagged.hex(0x20000, "wielded_location", game.wieldedSlot);
    flagged.hex(0x40000, "clothing_priority", game.clothingPriority);
    flagged.field(0x100000, "radar_color", game.radarColour);
    flagged.field(0x800000, "radar_behavior", game.radarBehaviour);
    flagged.field(0x8000000, "script", game.script);
    flagged.field(0x1000000, "workmanship", game.workmanship);
    flagged.field(0x200000, "burden", game.burden);
    flagged.field(0x400000, "spell", game.spell);
    flagged.field(0x2000000, "house_owner", game.houseOwner);
    flagged.field(0x4000000, "house_restrictions", game.houseRestrictions);
    flagged.hex(0x20000000, "hook_item_types", game.hookItemTypes);
    flagged.field(0x40, "monarch", game.monarch);
    flagged.field(0x10000000, "hook_type", game.hookType);
    if (DataId* const icon = flagged.take(0x40000000, game.iconOverlay)) {
        packedId(flagged.io(), "icon_overlay", *icon, first_id::image);
    }
}

// The two headers' fields are interleaved: the first header's last one comes after the second header's first.

void underlayField(Flagged& flagged, GameDescription& game) {
    if (DataId* const icon = flagged.take(0x1, game.iconUnderlay)) {
        packedId(flagged.io(), "icon_underlay", *icon, first_id::image);
    }
}

void materialField(Flagged& flagged, GameDescription& game) {
    flagged.field(0x80000000, "material", game.material);
}

void secondHeaderFields(Flagged& flagged, GameDescription& game) {
    flagged.field(0x2, "cooldown_id", game.cooldownId);
    flagged.field(0x4, "cooldown_duration", game.cooldownSeconds);
    flagged.field(0x8, "pet_owner", game.petOwner);
}

} // namespace

void layout(Archive& io, PaletteSwap& swap) {
    packedId(io, "palette", swap.palette, first_id::palette);
    io.field("offset", swap.offset);
    io.field("length", swap.length);
}

void layout(Archive& io, TextureSwap& swap) {
    io.field("part", swap.part);
    packedId(io, "old", swap.from, first_id::texture);
    packedId(io, "new", swap.to, first_id::texture);
}

void layout(Archive& io, PartSwap& swap) {
    io.field("part", swap.part);
    packedId(io, "gfxobj", swap.model, first_id::model);
}

void layout(Archive& io, Appearance& appearance) {
    constexpr std::size_t marker = 0x11;
    if (io.count<std::uint8_t>(marker) != marker) {
        io.fail("an object's appearance does not begin with 0x11");
    }
    const std::size_t palettes = io.count<std::uint8_t>(appearance.palettes.size());
    const std::size_t textures = io.count<std::uint8_t>(appearance.textures.size());
    const std::size_t parts = io.count<std::uint8_t>(appearance.parts.size());
    if (palettes != 0) {
        packedId(io, "palette", appearance.basePalette, first_id::palette);
    }
    io.items("subpalettes", appearance.palettes, palettes);
    io.items("textures", appearance.textures, textures);
    io.items("parts", appearance.parts, parts);
    io.align();
}

void layout(Archive& io, Attachment& attachment) {
    io.field("guid", attachment.object);
    io.field("location", attachment.location);
}

void layout(Archive& io, ObjectSequences& sequences) {
    io.field("position", sequences.position);
    io.field("movement", sequences.movement);
    io.field("state", sequences.state);
    io.field("vector", sequences.vector);
    io.field("teleport", sequences.teleport);
    io.field("server_control", sequences.serverControl);
    io.field("force_position", sequences.forcePosition);
    io.field("visual_desc", sequences.appearance);
    io.field("instance", sequences.instance);
}

void layout(Archive& io, PhysicsDescription& physics) {
    std::uint32_t flags = Flagged::flagsFor(physicsFields, physics);
    io.hex("flags", flags);
    io.hex("state", physics.state);
    Flagged::transfer(io, flags, physicsFields, physics);
    io.field("sequences", physics.sequences);
    io.align();
}

void layout(Archive& io, HouseRestrictions& restrictions) {
    io.hex("version", restrictions.version);
    wireField(io, "open", restrictions.open);
    io.field("monarch", restrictions.monarch);
    tableField(io, "guests", restrictions.guests, [&](auto& guest) {
        io.hex("guid", guest.key);
        io.field("storage", guest.value);
    });
}

void layout(Archive& io, GameDescription& game) {
    std::uint32_t first = Flagged::flagsFor(firstHeaderFields, game) | Flagged::flagsFor(materialField, game);
    std::uint32_t second = Flagged::flagsFor(underlayField, game) | Flagged::flagsFor(secondHeaderFields, game);
    game.flags |= second != 0 ? object_flag::hasSecondHeader : 0;
    io.hex("flags", first);
    io.text("name", game.name);
    io.custom("wcid", [&] { packedNumber(io, game.classId); }, [&] { return std::int64_t{game.classId}; });
    packedId(io, "icon", game.icon, first_id::image);
    io.hex("item_type", game.itemType);
    io.hex("description_flags", game.flags);
    io.align();
    if ((game.flags & object_flag::hasSecondHeader) != 0) {
        io.hex("flags2", second);
    }
    Flagged::transfer(io, first, firstHeaderFields, game);
    Flagged::transfer(io, second, underlayField, game);
    Flagged::transfer(io, first, materialField, game);
    Flagged::transfer(io, second, secondHeaderFields, game);
    io.align();
}

void layout(Archive& io, CreateObject& creation) {
    io.field("guid", creation.object);
    io.field("objdesc", creation.appearance);
    io.field("physics", creation.physics);
    io.field("weenie", creation.game);
}

void layout(Archive& io, UpdateObject& update) {
    layout(io, update.description);
}

void layout(Archive& io, PlayerCreate& player) {
    io.field("guid", player.object);
}

void layout(Archive& io, DeleteObject& deletion) {
    io.field("guid", deletion.object);
    sequencesField(io, {{"instance", deletion.instanceSequence}});
    io.align();
}

void layout(Archive& io, SetState& update) {
    io.field("guid", update.object);
    io.hex("state", update.state);
    sequencesField(io, {{"instance", update.instanceSequence}, {"state", update.stateSequence}});
}

void layout(Archive& io, UpdateAppearance& update) {
    io.field("guid", update.object);
    io.field("objdesc", update.appearance);
    sequencesField(io, {{"instance", update.instanceSequence}, {"visual_desc", update.appearanceSequence}});
}

void layout(Archive& io, ParentEvent& event) {
    io.field("parent", event.parent);
    io.field("child", event.child);
    io.field("location", event.location);
    io.field("placement", event.placement);
    sequencesField(io, {{"instance", event.parentInstanceSequence}, {"position", event.childPositionSequence}});
}

void layout(Archive& io, PickupEvent& event) {
    io.field("guid", event.object);
    sequencesField(io, {{"instance", event.instanceSequence}, {"position", event.positionSequence}});
}

void layout(Archive& io, PlayEffect& effect) {
    io.field("guid", effect.object);
    io.field("script", effect.script);
    io.field("speed", effect.intensity);
}

void layout(Archive& io, PlayScriptRecord& body) {
    io.field("guid", body.object);
    io.field("script", body.script);
}

void layout(Archive& io, PlaySound& sound) {
    io.field("guid", sound.object);
    io.field("sound", sound.sound);
    io.field("volume", sound.volume);
}

MessageKinds objectKinds() {
    return {
        toClient<CreateObject>(0xF745, nothingPrivate, Queue::Objects),
        toClient<UpdateObject>(0xF7DB, nothingPrivate, Queue::Objects),
        toClient<PlayerCreate>(0xF746, nothingPrivate, Queue::Objects),
        toClient<DeleteObject>(0xF747, nothingPrivate, Queue::Objects),
        toClient<SetState>(0xF74B, nothingPrivate, Queue::Objects),
        toClient<UpdateAppearance>(0xF625, nothingPrivate, Queue::Objects),
        toClient<ParentEvent>(0xF749, nothingPrivate, Queue::Objects),
        toClient<PickupEvent>(0xF74A, nothingPrivate, Queue::Objects),
        toClient<PlayScriptRecord>(0xF754, nothingPrivate, Queue::Objects),
        toClient<PlayEffect>(0xF755, nothingPrivate, Queue::Objects),
        toClient<PlaySound>(0xF750, nothingPrivate, Queue::Objects),
    };
}

} // namespace ps::net
