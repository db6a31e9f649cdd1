#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace ps::content {

/// The tables of ACE's world database that say what stands where.
enum class Table : std::uint8_t { Weenie, Int, Bool, Float, String, DataId, Position, Emote, Action, Instance, Link };

struct Column {
    enum class Type : std::uint8_t { Id, Integer, Real, Text };

    std::string_view name; ///< In lower case, as are all names here.
    Type type = Type::Id;

    /// For a row that leaves it out. If this is NaN, which stands for NULL, a row may also say NULL.
    std::optional<double> fallback;
};

struct Schema {
    Table table = Table::Weenie;
    std::string_view name;
    std::vector<Column> columns; ///< Those that we keep, the key's first. At most one is text.
    std::size_t keyColumns = 1;
    std::vector<std::string_view> declared; ///< All of them, in the order that a row with no column list has.

    /// Deleting a row of the parent deletes those here whose first column is the last of its key.
    std::optional<Table> parent;
    bool countsUp = false; ///< The key's last column is made up for a row that has none.

    std::optional<std::size_t> find(std::string_view column) const;
};

std::span<const Schema> allSchemas();
const Schema& schemaOf(Table table);

/// Null for a table that we have no use for.
const Schema* schemaNamed(std::string_view name);

// Where the columns are. A position is eight: the cell, X Y Z and W X Y Z.
namespace column {
constexpr std::size_t weenieName = 1, weenieType = 2;
constexpr std::size_t owner = 0, property = 1, value = 2; // of each weenie_properties table
constexpr std::size_t emoteId = 1;
constexpr std::size_t actionType = 2, actionPosition = 3;
constexpr std::size_t guid = 0, instanceWeenie = 1, instancePosition = 2, linkChild = 10, landblock = 11;
} // namespace column

} // namespace ps::content
