#pragma once

#include <QStringList>

#include <optional>

namespace ps {

// Pasted pieces of ACE's world database. Both functions take lower case.

/// Without comments, and with each quoted string made harmless. Of text that is only a comment, what that says.
QString withoutSqlComments(const QString& text);

/// The position in a row, a statement, or bare columns: the cell in hex, X Y Z, and W X Y Z if the row has them.
/// Nothing if the text is not in columns. Throws an Error for SQL that has no position, or more than one.
std::optional<QStringList> positionColumns(const QString& code);

} // namespace ps
