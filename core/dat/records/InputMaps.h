#pragma once

#include "core/dat/records/Common.h"

namespace ps::dat {

/// As Windows lays one out.
using Guid = std::array<std::uint8_t, 16>;

struct InputDevice {
    std::uint8_t kind = 0; ///< 1 keyboard, 2 mouse.
    Guid guid{};
};

struct KeyChord {
    std::uint32_t key = 0; ///< The device's index in the low byte, and DirectInput's code in the high half.
    std::uint32_t modifiers = 0;
};

struct KeyBinding {
    KeyChord chord;
    std::uint32_t activation = 0;
    std::uint32_t action = 0;
};

struct KeyBindings {
    std::uint32_t id = 0; ///< Of an input map, which is one of the interface's contexts.
    std::vector<KeyBinding> bindings;
};

/// The game's default keys.
struct MasterInputMap {
    static constexpr RecordType type = RecordType::MasterInputMap;

    DataId id;
    std::string name;
    Guid guid{};
    std::vector<InputDevice> devices;
    std::vector<KeyChord> modifierKeys;
    std::vector<KeyBindings> maps;
};

struct InputAction {
    std::uint32_t id = 0;
    std::uint32_t magic = 0;
    std::uint8_t unusedFlag = 0;
    std::uint32_t toggle = 0; ///< 1 momentary, 2 toggle, 3 impulse, 4 repeating, 5 continuous.
    std::vector<std::uint32_t> unusedList;
    std::uint32_t actionClass = 0;
    std::uint32_t name = 0; ///< It and the next are keys of the StringTable.
    std::uint32_t description = 0;
};

struct InputActions {
    std::uint32_t id = 0; ///< Of an input map.
    std::size_t buckets = 23;
    std::vector<InputAction> actions;
};

/// The input maps that may not share a key with one.
struct InputConflicts {
    std::uint32_t id = 0;
    std::uint32_t innerId = 0;
    std::vector<std::uint32_t> maps;
};

/// All that a key can be bound to.
struct ActionMap {
    static constexpr RecordType type = RecordType::ActionMap;

    DataId id;
    std::size_t buckets = 23;
    std::vector<InputActions> maps;
    DataId stringTable;
    std::uint8_t conflictBuckets = 1;
    std::vector<InputConflicts> conflicts;
};

void layout(Archive& io, MasterInputMap& map);
void layout(Archive& io, ActionMap& map);

} // namespace ps::dat
