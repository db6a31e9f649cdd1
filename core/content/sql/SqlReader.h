#pragma once

#include "core/content/tables/Database.h"

namespace ps::content {

/// Plays a file of SQL into the database, and has it refuse each row or statement that cannot be used.
/// False if nothing in it is a statement.
bool readSql(std::string_view text, Database& database);

} // namespace ps::content
