#pragma once

#include "core/dat/uses/UseSummary.h"
#include "views/workbench/widgets/Models.h"

namespace ps::panels {

using LandblockTitles = std::map<LandblockId, QString>;

/// All that is shown of one record's users. Immutable, so that it can be made on any thread.
struct FoundUses {
    std::shared_ptr<const dat::UseIndex> index;
    std::shared_ptr<const LandblockTitles> titles;
    dat::RecordRef subject;
    std::vector<dat::User> users;
    std::vector<dat::User> direct;
    dat::UserGroups groups; ///< Of `users`.
    std::vector<std::string> remarks;
};

/// What selecting that record selects.
workbench::Target selectionOf(dat::RecordRef record);

/// What is damaged, every landblock that is reached, and then the direct users, each of which opens onto its own.
/// No row has more than a thousand children.
std::vector<workbench::Row> useRows(const std::shared_ptr<const FoundUses>& found);

} // namespace ps::panels
