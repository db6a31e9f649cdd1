#pragma once

#include "core/base/Archive.h"
#include "core/net/messages/Movement.h"
#include "core/net/messages/Table.h"

// What the layouts of several families share.

namespace ps::net {

struct Attribute;
struct ContainedItem;
struct GameDescription;
struct HousePayment;
struct HouseRestrictions;
struct PlayerOptions;
struct Shortcut;
struct Skill;
struct SpellLayer;
struct Vital;

void layout(Archive& io, Attribute& attribute);
void layout(Archive& io, ContainedItem& item);
void layout(Archive& io, GameDescription& game);
void layout(Archive& io, HousePayment& body);
void layout(Archive& io, HouseRestrictions& restrictions);
void layout(Archive& io, Movement& movement);
void layout(Archive& io, PlayerOptions& options);
void layout(Archive& io, Shortcut& shortcut);
void layout(Archive& io, Skill& skill);
void layout(Archive& io, SpellLayer& spell);
void layout(Archive& io, Vital& vital);

/// A field of any type, stored the way that messages store that type.
template <class T>
void wireField(Archive& io, std::string_view name, T& value) {
    io.field(name, value);
}
void wireField(Archive& io, std::string_view name, bool& value);
void wireField(Archive& io, std::string_view name, std::string& value);
void wireField(Archive& io, std::string_view name, Position& position);

template <class T>
void wireField(Archive& io, std::string_view name, std::vector<T>& values) {
    io.list<std::uint32_t>(name, values);
}

void textsField(Archive& io, std::string_view name, std::vector<std::string>& texts);

/// A hash table whose entries each begin with their key.
template <class T>
void hashedList(Archive& io, std::string_view name, std::vector<T>& entries, std::uint16_t& buckets) {
    const std::size_t size = io.count<std::uint16_t>(entries.size());
    io.raw(buckets);
    io.items(name, entries, size);
}

/// A hash table whose entries' fields `each(entry)` names.
template <class Value, class Each>
void tableField(Archive& io, std::string_view name, Table<Value>& table, const Each& each) {
    const std::size_t size = io.count<std::uint16_t>(table.entries.size());
    io.raw(table.buckets);
    io.items(name, table.entries, size, [&](auto& entry) { io.group({}, [&] { each(entry); }); });
}

template <class Value>
void wireField(Archive& io, std::string_view name, Table<Value>& table) {
    tableField(io, name, table, [&](auto& entry) {
        io.field("key", entry.key);
        wireField(io, "value", entry.value);
    });
}

/// A field that is there if any bytes are left.
template <class T>
void trailingField(Archive& io, std::string_view name, std::optional<T>& value) {
    if (io.reading() ? !io.rest().empty() : value.has_value()) {
        wireField(io, name, value ? *value : value.emplace());
    }
}

/// Shows a value that is packed into bytes which were already transferred.
void showPacked(Archive& io, std::string_view name, std::int64_t value);

struct NamedSequence {
    std::string_view name;
    Sequence& value;
};

void sequencesField(Archive& io, std::initializer_list<NamedSequence> sequences);

/// Fields that are stored only if a bit in an earlier word is set. One list of them serves twice: first to work out
/// that word from the values that are present, then to transfer them.
class Flagged {
public:
    template <class Fields, class T>
    static std::uint32_t flagsFor(const Fields& fields, T& value) {
        Flagged gathering(nullptr, 0);
        fields(gathering, value);
        return gathering.m_flags;
    }

    template <class Fields, class T>
    static void transfer(Archive& io, std::uint32_t flags, const Fields& fields, T& value) {
        Flagged transferring(&io, flags);
        fields(transferring, value);
    }

    /// Both, for a word that holds nothing else and comes just before its fields.
    template <class Fields, class T>
    static void withFlags(Archive& io, std::string_view name, const Fields& fields, T& value) {
        std::uint32_t flags = flagsFor(fields, value);
        io.hex(name, flags);
        transfer(io, flags, fields, value);
    }

    /// Whether to transfer a field now, through io().
    bool has(std::uint32_t bit, bool present) {
        if (m_io == nullptr) {
            m_flags |= present ? bit : 0;
        }
        return m_io != nullptr && (m_flags & bit) != 0;
    }

    /// The value to transfer now, or null.
    template <class T>
    T* take(std::uint32_t bit, std::optional<T>& value) {
        if (has(bit, value.has_value())) {
            return value ? &*value : &value.emplace();
        }
        if (m_io != nullptr) {
            value.reset();
        }
        return nullptr;
    }

    template <class T>
    void field(std::uint32_t bit, std::string_view name, std::optional<T>& value) {
        if (T* const taken = take(bit, value)) {
            wireField(*m_io, name, *taken);
        }
    }

    template <class T>
    void hex(std::uint32_t bit, std::string_view name, std::optional<T>& value) {
        if (T* const taken = take(bit, value)) {
            m_io->hex(name, *taken);
        }
    }

    /// A list or table, which is left out when it is empty.
    template <class T>
    void unlessEmpty(std::uint32_t bit, std::string_view name, T& values) {
        if (has(bit, !values.empty())) {
            wireField(*m_io, name, values);
        }
    }

    /// Only after has() or take() has said to transfer.
    Archive& io() const { return *m_io; }

private:
    Flagged(Archive* io, std::uint32_t flags) : m_io(io), m_flags(flags) {}

    Archive* m_io;
    std::uint32_t m_flags;
};

} // namespace ps::net
