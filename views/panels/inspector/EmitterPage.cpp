#include "views/panels/inspector/EmitterPage.h"

#include "core/base/QtText.h"
#include "core/dat/GameData.h"
#include "core/dat/records/Effects.h"
#include "core/world/Assets.h"
#include "views/panels/emitters/ShownEmitters.h"
#include "views/panels/inspector/PageRows.h"

namespace ps::panels {
namespace {

using inspector::fact;

QString particleMotionText(dat::ParticleMotion motion) {
    static constexpr std::array<const char*, 13> texts{"none",
                                                       "still",
                                                       "straight, as its owner faces",
                                                       "thrown as its owner faces",
                                                       "thrown as its owner faces, spinning",
                                                       "swarm",
                                                       "explode",
                                                       "implode",
                                                       "thrown and pulled as its owner faces",
                                                       "thrown and pulled as its owner faces, spinning",
                                                       "thrown by the compass",
                                                       "thrown by the compass, spinning",
                                                       "straight, by the compass"};
    const auto number = static_cast<std::size_t>(motion);
    return qformat("{}: {}", number, number < texts.size() ? texts[number] : "unknown");
}

QString emitterEndText(const dat::ParticleEmitterInfo& info) {
    QStringList ends;
    if (info.totalParticles != 0) {
        ends << qstr(counted(info.totalParticles, "particle"));
    }
    if (info.totalSeconds > 0) {
        ends << qformat("{:.3g} s", info.totalSeconds);
    }
    return ends.isEmpty() ? "when told to" : "after " + ends.join(" or ");
}

void addEmitterDesign(InspectorPage& page, const dat::ParticleEmitterInfo& info) {
    const char* const unit = info.kind == dat::EmitterKind::PerMetre ? "m" : "s";
    const QString spread = info.lifespanSpread != 0 ? qformat(" ± {:.3g}", info.lifespanSpread) : QString();
    page.details.insert(page.details.end(), {fact("Motion", particleMotionText(info.motion)),
                                             fact("Makes", qformat("{} at once, then one every {:.3g} {}",
                                                                   info.initialParticles, info.birthInterval, unit)),
                                             fact("Stops", emitterEndText(info)),
                                             fact("Lifespan", qformat("{:.3g}{} s", info.lifespan, spread)),
                                             fact("Follows its owner", info.followsParent ? "yes" : "no"),
                                             fact("Model", inspector::recordLink(info.hardwareModel))});
}

} // namespace

InspectorPage emitterPage(const world::Assets& assets, const effects::EmitterId& id,
                          const effects::ParticleGroup* group, bool current) {
    InspectorPage page{"Emitter"};
    const workbench::Target owner = workbench::targetOf(id.owner);
    page.details.push_back(workbench::isNothing(owner) ? fact("Owner", "the sky")
                                                       : fact("Owner", workbench::linkItem(owner)));
    const std::optional<dat::Entry> entry =
        group != nullptr ? assets.data().locate(dat::ParticleEmitterInfo::type, group->emitter) : std::nullopt;
    if (!entry) {
        page.details.push_back(fact("Particles", "none in view now"));
        return page;
    }
    const auto info = assets.data().read<dat::ParticleEmitterInfo>(group->emitter);
    page.position = group->position;
    page.details.insert(
        page.details.end(),
        {fact("Hangs from", group->part < 0 ? "its origin" : qformat("part {}", group->part)),
         fact("Record", inspector::recordLink(group->emitter)),
         fact("Particles",
              current ? qformat("{} showing, of at most {}", group->count, info.maxParticles) : "none in view now"),
         fact("Cell", workbench::linkItem(group->position.cell)),
         fact("Drawn within", qformat("{:.0f} m", group->range))});
    addEmitterDesign(page, info);
    inspector::addRecord(page, assets.data(), *entry);
    InspectorPage ofModel;
    inspector::addModel(ofModel, *assets.model(info.hardwareModel));
    page.materials = std::move(ofModel.materials);
    return page;
}

void addEmittersOf(InspectorPage& page, const workbench::Target& owner, const ShownEmitters& emitters) {
    std::vector<workbench::Row> rows;
    for (const effects::ParticleGroup& group : emitters.all()) {
        if (workbench::targetOf(group.id.owner) == owner) {
            workbench::Item link = workbench::linkItem(group.id);
            link.text = qformat("Emitter {}", group.id.serial);
            rows.push_back({.items = {link, inspector::recordLink(group.emitter)}});
        }
    }
    if (!rows.empty()) {
        page.details.push_back(inspector::group("Emitters", std::move(rows)));
    }
}

} // namespace ps::panels
