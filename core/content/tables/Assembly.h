#pragma once

#include "core/content/tables/Database.h"

namespace ps::content {

/// The weenies, instances and links that the tables hold. A position that makes no sense becomes an UnreadableRow.
Content assemble(const Database& database);

} // namespace ps::content
