#pragma once

#include "core/content/sql/SqlValue.h"
#include "core/content/tables/Database.h"

namespace ps::content {

/// For each of a schema's columns, which of a row's values it takes, if any.
using ValueOrder = std::vector<std::optional<std::size_t>>;

ValueOrder orderByNames(const Schema& schema, std::span<const std::string> names);

/// For a row with no column list, as dumps of any year have them. Throws an Error if it has no such shape.
ValueOrder orderByShape(const Schema& schema, std::span<const SqlValue> values);

/// Throws an Error if the value is not of the column's type.
void assignValue(TableRow& row, const Schema& schema, std::size_t column, const SqlValue& value);
TableRow rowFromValues(const Schema& schema, const ValueOrder& order, std::span<const SqlValue> values);

/// Reads a WHERE clause if one is next: comparisons, IN and BETWEEN, joined by AND. Throws UnsupportedSql for others.
std::vector<Condition> readConditions(SqlLexer& lexer, const Schema& schema, const SqlNames& names);

/// Reads a table's or a column's name, without what qualifies it. Throws an Error if there is none.
std::string readSqlName(SqlLexer& lexer);

} // namespace ps::content
