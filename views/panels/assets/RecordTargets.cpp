#include "views/panels/assets/RecordTargets.h"

#include "core/base/Overloaded.h"
#include "core/base/QtText.h"
#include "core/client/ClientState.h"
#include "core/content/DungeonNames.h"
#include "core/dat/GameData.h"
#include "views/workbench/stores/Places.h"

namespace ps::panels {
namespace {

DataId modelOfStatic(const world::World& world, const workbench::StaticId& id) {
    const world::LandblockSnapshot* const block = world.landblock(id.landblock);
    const auto modelAt = [&id](const auto& all) { return id.index < all.size() ? all[id.index].model->id : DataId(); };
    if (!block) {
        return {};
    }
    return id.building ? modelAt(block->buildings) : modelAt(block->statics);
}

} // namespace

workbench::Target targetOfRecord(const dat::Entry& entry) {
    switch (entry.type()) {
    case dat::RecordType::EnvCell: return CellId(entry.id.value);
    case dat::RecordType::LandBlock: return CellId(entry.id.value).landblock();
    default: return entry.id;
    }
}

std::optional<dat::Entry> recordOfTarget(const workbench::Target& target, const dat::GameData& data,
                                         const client::ClientState* state) {
    const auto inCellFile = [&data](DataId id) { return data.entry(dat::FileKind::Cell, id); };
    const auto ofModel = [&](ObjectId id) {
        const client::Object* const object = state ? state->object(id) : nullptr;
        return data.locate(object ? object->model->id : DataId());
    };
    // Where an image is empty in the portal file, that of the highres file is the one that is drawn.
    const auto ofId = [&data](DataId id) {
        const auto used = data.locate(dat::typeOf(id), id);
        return used ? used : data.locate(id);
    };
    return std::visit(
        Overloaded{[](std::monostate) { return std::optional<dat::Entry>(); }, ofId, ofModel,
                   [&](CellId id) { return inCellFile(id.isIndoor() ? id.record() : id.landblock().terrainRecord()); },
                   [&](LandblockId id) { return inCellFile(id.terrainRecord()); },
                   [](const workbench::EmitterId&) { return std::optional<dat::Entry>(); },
                   [&](const workbench::StaticId& id) {
                       return data.locate(state ? modelOfStatic(state->world, id) : DataId());
                   }},
        target);
}

std::vector<GivenName> givenNames(const std::vector<workbench::Bookmark>& places, const content::Content* content) {
    std::vector<GivenName> names;
    if (content) {
        for (const auto& [block, dungeon] : content::dungeonNames(*content)) {
            names.push_back({dat::FileKind::Cell, block.infoRecord(), qstr(dungeon.name)});
        }
        for (const auto& [id, weenie] : content->weenies) {
            const QString name = qstr(weenie.name());
            for (const auto& [property, record] : weenie.dataIds) {
                names.push_back({dat::FileKind::Portal, record, name});
            }
        }
    }
    for (const workbench::Bookmark& place : places) {
        const CellId cell = place.location.position.cell;
        names.push_back(
            {dat::FileKind::Cell, cell.isIndoor() ? cell.record() : cell.landblock().terrainRecord(), place.name});
    }
    return names;
}

} // namespace ps::panels
