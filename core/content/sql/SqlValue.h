#pragma once

#include "core/base/Error.h"
#include "core/content/sql/SqlLexer.h"

#include <map>

namespace ps::content {

/// SQL that a database may well take, but that we cannot follow.
class UnsupportedSql : public Error {
public:
    using Error::Error;
};

struct SqlValue {
    enum class Kind : std::uint8_t { Null, Default, Number, Text, Unknown };

    Kind kind = Kind::Null;
    double number = 0;
    SqlToken token; ///< Its first.

    /// NaN for NULL. Text is read as a number, or as a bit. Throws an Error that names the column.
    double toNumber(std::string_view column) const;
    std::string toText(std::string_view column) const;
};

/// What names stand for in an expression: `@parent_id`, `last_insert_id`, or the columns of a row being updated.
using SqlNames = std::map<std::string, SqlValue, std::less<>>;

/// Reads one expression. Sums and products are worked out; of anything harder the value is unknown.
/// Throws an Error if there is none.
SqlValue readSqlValue(SqlLexer& lexer, const SqlNames& names);

/// Throws the Error "expected …, but found …".
[[noreturn]] void failAt(const SqlToken& found, std::string_view expected);

} // namespace ps::content
