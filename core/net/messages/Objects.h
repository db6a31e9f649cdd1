#pragma once

#include "core/net/messages/Movement.h"
#include "core/net/messages/ObjectFlags.h"
#include "core/net/messages/Table.h"

// Objects coming, changing and going. All are sent to the client.

namespace ps::net {

struct PaletteSwap {
    DataId palette;
    std::uint8_t offset = 0; ///< In units of 8 colours.
    std::uint8_t length = 0; ///< In units of 8 colours; 0 means all 2048.

    bool operator==(const PaletteSwap&) const = default;
};

struct TextureSwap {
    std::uint8_t part = 0;
    DataId from;
    DataId to;

    bool operator==(const TextureSwap&) const = default;
};

struct PartSwap {
    std::uint8_t part = 0;
    DataId model;

    bool operator==(const PartSwap&) const = default;
};

/// The game's ObjDesc: how an object differs from its Setup.
struct Appearance {
    DataId basePalette; ///< Sent only with palette swaps.
    std::vector<PaletteSwap> palettes;
    std::vector<TextureSwap> textures;
    std::vector<PartSwap> parts;

    bool operator==(const Appearance&) const = default;
};

/// The other end of a parent-child link, and which of the parent's holding locations it uses.
struct Attachment {
    ObjectId object;
    std::uint32_t location = 0;

    bool operator==(const Attachment&) const = default;
};

struct PhysicsDescription {
    std::uint32_t state = 0; ///< physics_state
    std::optional<Movement> movement;
    bool movementAutonomous = false;
    std::optional<std::uint32_t> placement; ///< Sent only without a movement.
    std::optional<Position> position;
    std::optional<DataId> motionTable;
    std::optional<DataId> soundTable;
    std::optional<DataId> effectTable;
    std::optional<DataId> setup;
    std::optional<Attachment> parent;
    std::optional<std::vector<Attachment>> children;
    std::optional<float> scale;
    std::optional<float> friction;
    std::optional<float> elasticity;
    std::optional<float> translucency;
    std::optional<Vec3> velocity;
    std::optional<Vec3> acceleration;
    std::optional<Vec3> spin;
    std::optional<std::uint32_t> defaultScript;
    std::optional<float> defaultScriptIntensity;
    ObjectSequences sequences;

    bool operator==(const PhysicsDescription&) const = default;
};

struct HouseRestrictions {
    std::uint32_t version = 0x10000002;
    bool open = false;
    ObjectId monarch;
    Table<std::uint32_t> guests; ///< By player id: 1 if they may use the storage.

    bool operator==(const HouseRestrictions&) const = default;
};

/// What an object is to the game, as opposed to physics: its public "weenie" description.
struct GameDescription {
    std::string name;
    std::uint32_t classId = 0;
    DataId icon;
    std::uint32_t itemType = 0; ///< item_type
    std::uint32_t flags = 0;    ///< object_flag
    std::optional<std::string> pluralName;
    std::optional<std::uint8_t> itemCapacity;
    std::optional<std::uint8_t> containerCapacity;
    std::optional<std::uint16_t> ammoType;
    std::optional<std::uint32_t> value;
    std::optional<std::uint32_t> usable; ///< usable_flag
    std::optional<float> useRadius;
    std::optional<std::uint32_t> targetType;
    std::optional<std::uint32_t> iconEffects;
    std::optional<CombatUse> combatUse;
    std::optional<std::uint16_t> structure;
    std::optional<std::uint16_t> maxStructure;
    std::optional<std::uint16_t> stackSize;
    std::optional<std::uint16_t> maxStackSize;
    std::optional<ObjectId> container;
    std::optional<ObjectId> wielder;
    std::optional<std::uint32_t> validSlots;  ///< equip_slot
    std::optional<std::uint32_t> wieldedSlot; ///< equip_slot
    std::optional<std::uint32_t> clothingPriority;
    std::optional<RadarColour> radarColour;
    std::optional<RadarBehaviour> radarBehaviour;
    std::optional<std::uint16_t> script;
    std::optional<float> workmanship;
    std::optional<std::uint16_t> burden;
    std::optional<std::uint16_t> spell;
    std::optional<ObjectId> houseOwner;
    std::optional<HouseRestrictions> houseRestrictions;
    std::optional<std::uint32_t> hookItemTypes;
    std::optional<ObjectId> monarch;
    std::optional<std::uint16_t> hookType;
    std::optional<DataId> iconOverlay;
    std::optional<DataId> iconUnderlay;
    std::optional<std::uint32_t> material;
    std::optional<std::uint32_t> cooldownId;
    std::optional<double> cooldownSeconds;
    std::optional<ObjectId> petOwner;

    bool operator==(const GameDescription&) const = default;
};

struct CreateObject {
    ObjectId object;
    Appearance appearance;
    PhysicsDescription physics;
    GameDescription game;

    bool operator==(const CreateObject&) const = default;
};

/// Replaces all that is known of an object.
struct UpdateObject {
    CreateObject description;
};

/// Says which object is the player. Its CreateObject follows.
struct PlayerCreate {
    ObjectId object;
};

struct DeleteObject {
    ObjectId object;
    Sequence instanceSequence = 0;
};

struct SetState {
    ObjectId object;
    std::uint32_t state = 0; ///< physics_state
    Sequence instanceSequence = 0;
    Sequence stateSequence = 0;
};

struct UpdateAppearance {
    ObjectId object;
    Appearance appearance;
    Sequence instanceSequence = 0;
    Sequence appearanceSequence = 0;
};

/// The child is now held by the parent.
struct ParentEvent {
    ObjectId parent;
    ObjectId child;
    std::uint32_t location = 0; ///< holding_location
    std::uint32_t placement = 0;
    Sequence parentInstanceSequence = 0;
    Sequence childPositionSequence = 0;
};

/// The object has left the ground or a hand, but still exists.
struct PickupEvent {
    ObjectId object;
    Sequence instanceSequence = 0;
    Sequence positionSequence = 0;
};

struct PlayEffect {
    ObjectId object;
    std::uint32_t script = 0;
    float intensity = 1;
};

struct PlaySound {
    ObjectId object;
    std::uint32_t sound = 0;
    float volume = 1;
};

} // namespace ps::net
