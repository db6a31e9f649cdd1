#pragma once

#include "views/panels/assets/Catalogue.h"
#include "views/workbench/Target.h"

namespace ps::client {
struct ClientState;
}

namespace ps::content {
struct Content;
}

namespace ps::workbench {
struct Bookmark;
}

namespace ps::panels {

/// A cell or a landblock is selected as the place that it is.
workbench::Target targetOfRecord(const dat::Entry& entry);

/// Its own record, or for a static or an object its model's. `state` may be null.
std::optional<dat::Entry> recordOfTarget(const workbench::Target& target, const dat::GameData& data,
                                         const client::ClientState* state);

/// `content` may be null.
std::vector<GivenName> givenNames(const std::vector<workbench::Bookmark>& places, const content::Content* content);

} // namespace ps::panels
