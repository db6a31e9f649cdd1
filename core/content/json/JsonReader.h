#pragma once

#include "core/content/tables/Database.h"

namespace ps::content {

/// Puts a file's weenies and landblocks, in GDLE's and Lifestoned's JSON, in place of those in the database, as ACE's
/// import does. False for JSON that is no server's content.
bool readJson(std::string_view text, Database& database);

} // namespace ps::content
