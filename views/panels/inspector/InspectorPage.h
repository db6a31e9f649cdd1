#pragma once

#include "core/audit/Audit.h"
#include "core/world/World.h"
#include "views/workbench/widgets/Models.h"

namespace ps::client {
struct Object;
}

namespace ps::content {
struct Content;
}

namespace ps::panels {

/// All that the Inspector shows of one thing.
struct InspectorPage {
    QString title; ///< What kind of thing it is.
    std::vector<workbench::Row> details;
    std::vector<world::Material> materials; ///< Each once.
    std::shared_ptr<const Field> fields;    ///< Its record, if it has one that can be read.
    std::optional<Position> position;       ///< Its place, or a spot to stand in it.
};

/// Immutable, so that a page can be made on any thread.
struct PageSources {
    std::shared_ptr<const world::Assets> assets;
    world::World world;
    std::shared_ptr<const audit::AuditResult> audit; ///< May be null.
};

/// For anything in the DAT files, loaded or not. What is missing or damaged is told in the details.
InspectorPage pageOf(const PageSources& sources, const workbench::Target& target);

/// What the client has of it, and what the server's content says. Either may be null.
InspectorPage pageOf(ObjectId id, const client::Object* object, const content::Content* content);

} // namespace ps::panels
