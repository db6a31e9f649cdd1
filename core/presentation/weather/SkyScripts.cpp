#include "core/presentation/weather/SkyScripts.h"

#include "core/dat/records/Region.h"
#include "core/world/Assets.h"
#include "core/world/Calendar.h"
#include "core/world/Model.h"
#include "core/world/SkyObjects.h"

#include <algorithm>
#include <limits>

namespace ps::presentation {
namespace {

bool hasProperty(const dat::SkyObject& object, dat::SkyObject::Properties property) {
    return (object.properties & property) != 0;
}

void moveParticles(effects::Particles& particles, effects::ParticleGroup& group, const Vec3& offset) {
    group.position.frame.origin += offset;
    group.bounds = {group.bounds.min + offset, group.bounds.max + offset};
    for (effects::ParticleLook& look : std::span(particles.looks).subspan(group.first, group.count)) {
        look.frame.origin += offset;
    }
}

} // namespace

SkyScripts::SkyScripts(std::shared_ptr<const world::Assets> assets)
    : m_library(std::make_shared<effects::EffectLibrary>(std::move(assets))) {}

void SkyScripts::Script::skipTo(std::int64_t wanted) {
    if (wanted < update) {
        player = fresh;
        update = -1;
    }
    if (wanted > update) {
        player.skipTo(effects::timeOfUpdate(wanted), anchor());
        update = wanted;
    }
}

void SkyScripts::begin(std::size_t dayGroup) {
    m_dayGroup = dayGroup;
    m_scripts.clear();
    const dat::DayGroup* const group = world::findDayGroup(assets().region(), dayGroup);
    for (std::size_t i = 0; group != nullptr && i < std::min(group->objects.size(), mostObjects); ++i) {
        // The game plays the model's own script, and never the one that the sky object names.
        const auto model = group->objects[i].model ? assets().model(group->objects[i].model) : nullptr;
        if (!model || !model->defaultScript) {
            continue;
        }
        effects::EffectPlayer player(m_library, {.soundTable = model->defaultSoundTable}, dayGroup * mostObjects + i);
        player.play(model->defaultScript, 0);
        Script script{{}, player, player};
        for (const world::Part& part : model->parts) {
            script.parts.push_back(part.frame);
        }
        m_scripts.emplace(i, std::move(script));
    }
}

template <class Visit>
void SkyScripts::forEachScript(const SkyMoment& moment, Visit visit) {
    if (m_dayGroup != moment.dayGroup) {
        begin(moment.dayGroup);
    }
    for (auto& [index, script] : m_scripts) {
        const dat::SkyObject& object = world::findDayGroup(assets().region(), moment.dayGroup)->objects[index];
        if (world::progressOf(object, moment.timeOfDay) &&
            (moment.rain || !hasProperty(object, dat::SkyObject::Weather))) {
            visit(object, script);
        }
    }
}

std::vector<effects::PlacedSound> SkyScripts::soundsOf(std::int64_t tick, const SkyMoment& moment,
                                                       const Position& listener) {
    std::vector<effects::PlacedSound> sounds;
    if (tick < 1) {
        return sounds;
    }
    forEachScript(moment, [&](const dat::SkyObject& object, Script& script) {
        // A frame lies between the tick before last and the last, so the scripts are kept at the earlier.
        script.skipTo(tick - 2);
        effects::Cues cues;
        script.player.update(effects::timeOfUpdate(++script.update), script.anchor(), cues);
        const Vec3 origin = world::skyOrigin(object.properties, listener.frame.origin);
        const Position place = origin == listener.frame.origin ? Position() : Position{listener.cell, {origin}};
        for (const effects::Sound& sound : cues.sounds) {
            sounds.push_back({sound.wave, sound.volume, sound.priority, place});
        }
    });
    return sounds;
}

void SkyScripts::show(std::int64_t tick, double seconds, const SkyMoment& moment, const Position& eye,
                      effects::Particles& particles) {
    forEachScript(moment, [&](const dat::SkyObject& object, Script& script) {
        const bool afterLand = hasProperty(object, dat::SkyObject::AfterLand);
        if (afterLand ? eye.cell.isIndoor() || !moment.rain
                      : moment.fogOrdered && hasProperty(object, dat::SkyObject::HiddenByFog)) {
            return;
        }
        script.skipTo(std::max<std::int64_t>(tick - 1, 0));
        const std::size_t firstGroup = particles.groups.size();
        script.player.show(seconds, script.anchor(), particles);
        for (effects::ParticleGroup& group : std::span(particles.groups).subspan(firstGroup)) {
            moveParticles(particles, group, world::skyOrigin(object.properties, eye.frame.origin));
            group.position.cell = afterLand ? eye.cell : CellId();
            group.range = afterLand ? std::numeric_limits<float>::max() : 0;
        }
    });
}

} // namespace ps::presentation
