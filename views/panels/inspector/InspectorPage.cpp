#include "views/panels/inspector/InspectorPage.h"

#include "core/base/Overloaded.h"
#include "core/base/QtText.h"
#include "core/client/objects/Object.h"
#include "core/content/Roles.h"
#include "core/dat/GameData.h"
#include "core/world/Assets.h"
#include "views/panels/content/InstanceRows.h"
#include "views/panels/inspector/PageRows.h"
#include "views/panels/inspector/PlacePages.h"

namespace ps::panels {
namespace {

constexpr auto classRowName = "Weenie class";

InspectorPage placePage(const PageSources& sources, CellId id) {
    return id.isIndoor() || id.isOutdoor() ? inspector::ofCell(sources, id)
                                           : inspector::ofLandblock(sources, id.landblock());
}

InspectorPage recordPage(const PageSources& sources, DataId id) {
    const world::Assets& assets = *sources.assets;
    const std::optional<dat::Entry> entry = assets.data().locate(id);
    if (!entry) {
        return {qstr(dat::typeName(id)), {inspector::fault("Record", "in none of the files")}};
    }
    if (entry->file == dat::FileKind::Cell && entry->type() != dat::RecordType::Iteration) {
        return placePage(sources, CellId(id.value));
    }
    InspectorPage result{qstr(entry->typeName())};
    inspector::addRecord(result, assets.data(), *entry);
    result.details.push_back(inspector::fact("Iteration", QString::number(entry->iteration)));
    world::Problems problems;
    switch (entry->type()) {
    case dat::RecordType::GfxObj:
    case dat::RecordType::Setup: inspector::addModel(result, *assets.model(id)); break;
    case dat::RecordType::Surface: inspector::addMaterial(result, assets.material(id, problems)); break;
    case dat::RecordType::SurfaceTexture:
    case dat::RecordType::RenderSurface: inspector::addMaterial(result, {.image = {id}}); break;
    default: break;
    }
    inspector::addProblems(result, problems);
    return result;
}

InspectorPage objectPage(const client::Object& object) {
    using inspector::fact;
    using workbench::codeItem;
    InspectorPage result{"Object",
                         {fact("Name", qstr(object.name())),
                          fact("Kind", qstr(client::toString(client::kindOf(object)))),
                          fact(classRowName, QString::number(object.game().classId)),
                          fact("Setup", inspector::recordLink(object.model->id)),
                          fact("Icon", inspector::recordLink(object.game().icon))}};
    if (object.inWorld()) {
        result.position = object.position();
        result.details.push_back(fact("Cell", workbench::linkItem(object.position().cell)));
        inspector::addFrame(result, object.position().frame);
    }
    for (const auto& [name, holder] :
         {std::pair("Container", object.container), std::pair("Wielder", object.wielder)}) {
        if (holder) {
            result.details.push_back(fact(name, workbench::linkItem(holder)));
        }
    }
    if (object.health) {
        result.details.push_back(fact("Health", qformat("{:.0f}%", *object.health * 100)));
    }
    result.details.insert(result.details.end(), {fact("Stack size", QString::number(object.stackSize())),
                                                 fact("Scale", qformat("{:.3g}", object.scale())),
                                                 fact("Item type", codeItem(qstr(hex32(object.game().itemType)))),
                                                 fact("Flags", codeItem(qstr(hex32(object.game().flags)))),
                                                 fact("Physics state", codeItem(qstr(hex32(object.physicsState))))});
    inspector::addModel(result, *object.model);
    return result;
}

InspectorPage instancePage(const content::Content& content, const content::Instance& instance) {
    using inspector::fact;
    InspectorPage result{.title = "Instance",
                         .details = {fact("Name", qstr(content.nameOf(instance.weenie))),
                                     fact("Kind", qstr(content::roleOf(content.weenie(instance.weenie)))),
                                     fact("Cell", workbench::linkItem(instance.position.cell))},
                         .position = instance.position};
    inspector::addFrame(result, instance.position.frame);
    result.details.push_back(fact("Client", "has no such object now"));
    return result;
}

} // namespace

InspectorPage pageOf(const PageSources& sources, const workbench::Target& target) {
    return std::visit(Overloaded{[&](CellId id) { return placePage(sources, id); },
                                 [&](LandblockId id) { return inspector::ofLandblock(sources, id); },
                                 [&](DataId id) { return recordPage(sources, id); },
                                 [&](const workbench::StaticId& id) { return inspector::ofStatic(sources, id); },
                                 [](const auto& /*notInTheFiles*/) { return InspectorPage(); }},
                      target);
}

InspectorPage pageOf(ObjectId id, const client::Object* object, const content::Content* content) {
    const content::Instance* instance = content ? content->instance(id) : nullptr;
    if (!instance) {
        return object ? objectPage(*object)
                      : InspectorPage{"Object", {inspector::fact("Unknown", "the client has no such object now")}};
    }
    constexpr int nameAndKind = 2;
    InspectorPage result = object ? objectPage(*object) : instancePage(*content, *instance);
    std::erase_if(result.details, [](const workbench::Row& row) { return row.items.front().text == classRowName; });
    const std::vector<workbench::Row> rows = instanceRows(*content, *instance);
    result.details.insert(result.details.begin() + nameAndKind, rows.begin(), rows.end());
    return result;
}

} // namespace ps::panels
