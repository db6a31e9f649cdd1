#include "views/panels/inspector/Dossier.h"

#include "core/base/Overloaded.h"
#include "core/base/QtText.h"
#include "core/client/objects/Object.h"
#include "core/dat/GameData.h"
#include "core/world/Assets.h"
#include "views/panels/inspector/DossierRows.h"
#include "views/panels/inspector/PlaceDossiers.h"

namespace ps::panels {
namespace {

Dossier placeDossier(const DossierSources& sources, CellId id) {
    return id.isIndoor() || id.isOutdoor() ? dossier::ofCell(sources, id)
                                           : dossier::ofLandblock(sources, id.landblock());
}

Dossier recordDossier(const DossierSources& sources, DataId id) {
    const world::Assets& assets = *sources.assets;
    const std::optional<dat::Entry> entry = assets.data().locate(id);
    if (!entry) {
        return {qstr(dat::typeName(id)), {dossier::fault("Record", "in none of the files")}};
    }
    if (entry->file == dat::FileKind::Cell && entry->type() != dat::RecordType::Iteration) {
        return placeDossier(sources, CellId(id.value));
    }
    Dossier result{qstr(entry->typeName())};
    dossier::addRecord(result, assets.data(), *entry);
    result.details.push_back(dossier::fact("Iteration", QString::number(entry->iteration)));
    world::Problems problems;
    switch (entry->type()) {
    case dat::RecordType::GfxObj:
    case dat::RecordType::Setup: dossier::addModel(result, *assets.model(id)); break;
    case dat::RecordType::Surface: dossier::addMaterial(result, assets.material(id, problems)); break;
    case dat::RecordType::SurfaceTexture:
    case dat::RecordType::RenderSurface: dossier::addMaterial(result, {.image = {id}}); break;
    default: break;
    }
    dossier::addProblems(result, problems);
    return result;
}

} // namespace

Dossier dossierOf(const DossierSources& sources, const workbench::Target& target) {
    return std::visit(Overloaded{[&](CellId id) { return placeDossier(sources, id); },
                                 [&](LandblockId id) { return dossier::ofLandblock(sources, id); },
                                 [&](DataId id) { return recordDossier(sources, id); },
                                 [&](const workbench::StaticId& id) { return dossier::ofStatic(sources, id); },
                                 [](const auto& /*notInTheFiles*/) { return Dossier(); }},
                      target);
}

Dossier dossierOf(const client::Object& object) {
    using dossier::fact;
    using workbench::codeItem;
    Dossier result{"Object",
                   {fact("Name", qstr(object.name())), fact("Kind", qstr(client::toString(client::kindOf(object)))),
                    fact("Weenie class", QString::number(object.game().classId)),
                    fact("Setup", dossier::recordLink(object.model->id)),
                    fact("Icon", dossier::recordLink(object.game().icon))}};
    if (object.inWorld()) {
        result.position = object.position();
        result.details.push_back(fact("Cell", workbench::linkItem(object.position().cell)));
        dossier::addFrame(result, object.position().frame);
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
    dossier::addModel(result, *object.model);
    return result;
}

} // namespace ps::panels
