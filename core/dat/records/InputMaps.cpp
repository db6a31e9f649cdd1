#include "core/dat/records/InputMaps.h"

#include "core/dat/records/Encodings.h"

#include <QUuid>

#include <bit>

namespace ps::dat {

namespace {

void guidField(Archive& io, Guid& guid) {
    const auto show = [&guid] {
        static_assert(sizeof(QUuid) == sizeof(Guid));
        return std::bit_cast<QUuid>(guid).toString(QUuid::WithoutBraces).toStdString();
    };
    io.custom("guid", [&] { io.raw(guid.data(), guid.size()); }, show);
}

/// A hash table that keeps its order. Unlike packedTable(), it stores the number of buckets itself.
template <class T>
void orderedTable(Archive& io, std::string_view name, std::vector<T>& values, std::size_t& buckets) {
    buckets = packedCount(io, buckets);
    packedList(io, name, values);
}

} // namespace

void layout(Archive& io, InputDevice& device) {
    io.field("kind", device.kind);
    guidField(io, device.guid);
}

void layout(Archive& io, KeyChord& chord) {
    io.hex("key", chord.key);
    io.hex("modifiers", chord.modifiers);
}

void layout(Archive& io, KeyBinding& binding) {
    layout(io, binding.chord);
    io.hex("activation", binding.activation);
    io.hex("action", binding.action);
}

void layout(Archive& io, KeyBindings& map) {
    io.hex("id", map.id);
    io.list<std::uint32_t>("bindings", map.bindings);
}

void layout(Archive& io, MasterInputMap& map) {
    io.field("id", map.id);
    packedText(io, "name", map.name);
    guidField(io, map.guid);
    io.list<std::uint32_t>("devices", map.devices);
    io.list<std::uint32_t>("modifierKeys", map.modifierKeys);
    io.list<std::uint32_t>("maps", map.maps);
}

void layout(Archive& io, InputAction& action) {
    io.hex("id", action.id);
    io.field("magic", action.magic);
    io.field("unusedFlag", action.unusedFlag);
    io.field("toggle", action.toggle);
    io.list<std::uint32_t>("unusedList", action.unusedList);
    io.field("actionClass", action.actionClass);
    io.hex("name", action.name);
    io.hex("description", action.description);
}

void layout(Archive& io, InputActions& map) {
    io.hex("id", map.id);
    orderedTable(io, "actions", map.actions, map.buckets);
}

void layout(Archive& io, InputConflicts& conflicts) {
    io.hex("id", conflicts.id);
    io.hex("innerId", conflicts.innerId);
    io.list<std::uint32_t>("maps", conflicts.maps, [&io](std::uint32_t& map) { io.hex({}, map); });
}

void layout(Archive& io, ActionMap& map) {
    io.field("id", map.id);
    orderedTable(io, "maps", map.maps, map.buckets);
    io.field("stringTable", map.stringTable);
    packedTable(io, "conflicts", map.conflicts, map.conflictBuckets);
}

} // namespace ps::dat
