#pragma once

#include "core/base/Bytes.h"
#include "core/dat/records/Mappers.h"

#include <memory>
#include <variant>

namespace ps::dat {

/// Those that can be read. The game has a few more, which none of its records uses.
enum class PropertyKind : std::uint32_t {
    Bool = 1,
    Integer = 2,
    LongInteger = 3,
    Float = 4,
    Vector = 5,
    Colour = 6,
    String = 7,
    StringInfo = 8,
    Enum = 9,
    Record = 10,
    Object = 12,
    Bits = 15,
    LongBits = 16,
    Array = 17,
    Struct = 18,
};

/// A text of the interface: one of a StringTable's, or one that is given here.
struct StringInfo {
    static constexpr std::uint8_t literalSource = 1;

    std::uint32_t variable = 0; ///< Which of its parent's it fills. Not stored for the outermost.
    std::uint8_t source = 0;
    std::string literal;
    std::uint32_t string = 0;
    DataId table;
    std::optional<std::array<std::string, 3>> editorNotes;
    std::uint8_t buckets = 0;
    std::vector<StringInfo> variables;
};

struct Property;

/// The members of an Array or a Struct.
struct PropertyList {
    std::vector<Property> items;
    std::uint8_t buckets = 0;
};

using PropertyValue = std::variant<bool, std::int32_t, std::int64_t, float, Vec3, std::uint32_t, std::uint64_t, DataId,
                                   std::string, StringInfo, PropertyList>;

struct Property {
    std::uint32_t id = 0;
    PropertyKind kind = PropertyKind::Bool; ///< Not stored: the MasterProperty gives it.
    PropertyValue value;
};

struct PropertyDefinition {
    std::uint32_t id = 0;
    std::uint32_t innerId = 0;
    PropertyKind kind = PropertyKind::Bool;
    std::uint32_t group = 0;
    std::uint32_t provider = 0;
    DataId data; ///< For an Enum, its EnumMapper.
    std::uint32_t patchFlags = 0;
    std::optional<PropertyValue> usual;
    std::optional<PropertyValue> least;
    std::optional<PropertyValue> most;
    float predictionSeconds = 0;
    std::uint8_t inheritance = 0;
    std::uint8_t fileKind = 0;
    std::uint8_t propagation = 0;
    std::uint8_t caching = 0;
    /// Required, read-only, not checkpointed, recorded, not replayed, absolute time, groupable, passed to children.
    std::array<std::uint8_t, 8> switches{};
    EnumMap<std::uint32_t> members; ///< The properties that an Array or a Struct may hold.
};

/// The name and kind of every property of the interface.
struct MasterProperty {
    static constexpr RecordType type = RecordType::MasterProperty;
    static constexpr DataId usualId{0x39000001};

    DataId id = usualId;
    DataId baseNames;
    std::uint32_t unknown = 0;
    EnumMap<std::string> names;
    std::uint8_t buckets = 1;
    std::vector<PropertyDefinition> properties;
};

struct DbProperties {
    static constexpr RecordType type = RecordType::DbProperties;

    DataId id;
    PropertyList properties;
    Bytes undecoded;

    /// Set before reading, as findProperties() does, for a record does not say what kinds its values are. Without it
    /// all but the id is read into `undecoded`.
    std::shared_ptr<const MasterProperty> master;
};

void layout(Archive& io, MasterProperty& master);
void layout(Archive& io, DbProperties& record);

} // namespace ps::dat
