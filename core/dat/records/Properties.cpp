#include "core/dat/records/Properties.h"

#include "core/dat/records/Encodings.h"

namespace ps::dat {

namespace {

void stringInfoLayout(Archive& io, StringInfo& info, int depth) {
    limitNesting(io, depth);
    io.field("source", info.source);
    const bool literal = info.source == StringInfo::literalSource;
    if (literal) {
        wideText(io, "literal", info.literal);
        info.string = 0;
    } else {
        info.literal.clear();
        io.hex("string", info.string);
    }
    optionalField(io, "table", !literal, info.table);
    if (storedFlag(io, info.editorNotes)) {
        const auto notes = [&] {
            for (std::string& note : *info.editorNotes) {
                packedText(io, {}, note);
            }
        };
        io.group("editorNotes", notes, Field::Shape::List);
    }
    packedTable(io, "variables", info.variables, info.buckets, [&](StringInfo& inner) {
        io.group({}, [&] {
            io.hex("variable", inner.variable);
            stringInfoLayout(io, inner, depth + 1);
        });
    });
}

/// Transfers values, which may hold properties, which hold values.
class PropertyTransfer {
public:
    /// Without `master`, no property inside a value can be read.
    PropertyTransfer(Archive& io, const MasterProperty* master) : m_io(io), m_master(master) {}

    void value(std::string_view name, PropertyKind kind, PropertyValue& held, int depth = 1) {
        limitNesting(m_io, depth);
        using enum PropertyKind;
        switch (kind) {
        case Bool: return m_io.fieldAs<std::uint8_t>(name, as<bool>(held));
        case Integer: return m_io.field(name, as<std::int32_t>(held));
        case LongInteger: return m_io.field(name, as<std::int64_t>(held));
        case Float: return m_io.field(name, as<float>(held));
        case Vector: return m_io.field(name, as<Vec3>(held));
        case Colour:
        case Enum:
        case Object:
        case Bits: return m_io.hex(name, as<std::uint32_t>(held));
        case LongBits: return m_io.hex(name, as<std::uint64_t>(held));
        case Record: return m_io.field(name, as<DataId>(held));
        case String: return packedText(m_io, name, as<std::string>(held));
        case StringInfo: return m_io.group(name, [&] { stringInfoLayout(m_io, as<dat::StringInfo>(held), depth); });
        case Array:
            return m_io.list<std::uint32_t>(name, as<PropertyList>(held).items,
                                            [&](Property& item) { m_io.group({}, [&] { property(item, depth); }); });
        case Struct: return table(name, as<PropertyList>(held), depth);
        }
        m_io.fail(fmt::format("a property of kind {} cannot be read", static_cast<std::uint32_t>(kind)));
    }

    /// Each property comes after its key, which is its id.
    void table(std::string_view name, PropertyList& list, int depth = 1) {
        packedTable(m_io, name, list.items, list.buckets, [&](Property& item) {
            m_io.group({}, [&] {
                m_io.raw(item.id);
                property(item, depth);
            });
        });
    }

private:
    template <class T>
    T& as(PropertyValue& held) const {
        if (m_io.reading()) {
            return held.emplace<T>();
        }
        if (!std::holds_alternative<T>(held)) {
            m_io.fail("a property's value is not of its kind");
        }
        return std::get<T>(held);
    }

    void property(Property& item, int depth) {
        m_io.hex("id", item.id);
        if (m_io.reading()) {
            const auto* const definition = m_master != nullptr ? findById(m_master->properties, item.id) : nullptr;
            if (definition == nullptr) {
                m_io.fail(fmt::format("property {} is not in the MasterProperty", hex32(item.id)));
            }
            item.kind = definition->kind;
            m_io.custom("name", [] {}, [&] { return m_master->names.valueOf(item.id); });
        }
        value("value", item.kind, item.value, depth + 1);
    }

    Archive& m_io;
    const MasterProperty* m_master;
};

} // namespace

void layout(Archive& io, PropertyDefinition& definition) {
    io.hex("id", definition.id);
    io.hex("innerId", definition.innerId);
    io.field("kind", definition.kind);
    io.field("group", definition.group);
    io.field("provider", definition.provider);
    io.field("data", definition.data);
    io.hex("patchFlags", definition.patchFlags);
    const auto optionalValue = [&](std::string_view name, std::optional<PropertyValue>& value) {
        if (storedFlag(io, value)) {
            PropertyTransfer(io, nullptr).value(name, definition.kind, *value);
        }
    };
    optionalValue("default", definition.usual);
    optionalValue("most", definition.most);
    optionalValue("least", definition.least);
    io.field("predictionSeconds", definition.predictionSeconds);
    io.field("inheritance", definition.inheritance);
    io.field("fileKind", definition.fileKind);
    io.field("propagation", definition.propagation);
    io.field("caching", definition.caching);
    io.field("switches", definition.switches);
    enumMap(io, "members", definition.members);
}

void layout(Archive& io, MasterProperty& master) {
    io.field("id", master.id);
    io.field("baseNames", master.baseNames);
    io.field("unknown", master.unknown);
    enumMap(io, "names", master.names);
    packedTable(io, "properties", master.properties, master.buckets);
}

void layout(Archive& io, DbProperties& record) {
    io.field("id", record.id);
    if (io.reading() ? record.master != nullptr || io.rest().empty() : record.undecoded.empty()) {
        PropertyTransfer(io, record.master.get()).table("properties", record.properties);
        record.undecoded.clear();
    } else {
        record.properties = {};
        undecodedRest(io, record.undecoded);
    }
}

} // namespace ps::dat
