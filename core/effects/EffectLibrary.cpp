#include "core/effects/EffectLibrary.h"

#include "core/base/Plausible.h"
#include "core/world/Assets.h"
#include "core/world/assets/Records.h"

#include <algorithm>
#include <map>
#include <mutex>

namespace ps::effects {
namespace {

/// A huge time means for ever, so it is held and not zeroed.
double plausibleTime(double seconds) {
    return seconds > 0 ? std::min<double>(seconds, largestPlausible) : 0;
}

void makePlausible(dat::ParticleEmitterInfo& info) {
    for (double* time : {&info.birthInterval, &info.totalSeconds, &info.lifespan}) {
        *time = plausibleTime(*time);
    }
    info.lifespanSpread = plausibleTime(std::abs(info.lifespanSpread));
    for (dat::RandomVector* range : {&info.offset, &info.a, &info.b, &info.c}) {
        *range = {plausibleOrZero(range->direction), plausibleOrZero(range->least), plausibleOrZero(range->most)};
    }
    for (float* number : {&info.startScale, &info.finalScale, &info.scaleSpread, &info.startTranslucency,
                          &info.finalTranslucency, &info.translucencySpread}) {
        *number = plausibleOrZero(*number);
    }
    info.maxParticles = std::clamp(info.maxParticles, 0, EmitterDesign::mostParticles);
    info.initialParticles = std::clamp(info.initialParticles, 0, info.maxParticles);
}

void workOutTimes(EmitterDesign& design) {
    const dat::ParticleEmitterInfo& info = design.info;
    // The game reads the kind as flags.
    const auto is = [&info](dat::EmitterKind kind) {
        return (static_cast<std::uint32_t>(info.kind) & static_cast<std::uint32_t>(kind)) != 0;
    };
    if (is(dat::EmitterKind::PerSecond)) {
        design.trigger = EmitterDesign::Trigger::Time;
        design.birthGap = updatesIn(info.birthInterval);
    } else if (is(dat::EmitterKind::PerMetre)) {
        design.trigger = EmitterDesign::Trigger::Distance;
    }
    design.longestLife = updatesIn(static_cast<float>(info.lifespan) + static_cast<float>(info.lifespanSpread));

    Updates most =
        std::min<Updates>(info.maxParticles, info.initialParticles + design.longestLife / design.birthGap + 1);
    if (info.totalSeconds > 0) {
        design.longestRun = updatesIn(info.totalSeconds) + design.longestLife;
    }
    if (info.totalParticles != 0) {
        const Updates toCome = std::max<Updates>(Updates{info.totalParticles} - info.initialParticles, 0);
        most = std::min(most, info.initialParticles + toCome);
        if (toCome == 0 || (design.trigger == EmitterDesign::Trigger::Time && info.maxParticles > 0)) {
            const Updates waits = toCome / std::max(info.maxParticles, 1) + 2;
            design.longestRun = std::min(design.longestRun, toCome * design.birthGap + waits * design.longestLife);
        }
    }
    design.mostAlive = static_cast<std::size_t>(most);
}

float spreadOf(const EmitterDesign& design) {
    const dat::ParticleEmitterInfo& info = design.info;
    const auto factor = [](const dat::RandomVector& range) {
        return std::max(std::abs(range.least), std::abs(range.most));
    };
    const auto longest = [&](const dat::RandomVector& range) { return glm::length(range.direction) * factor(range); };
    const auto life = static_cast<float>(info.lifespan + info.lifespanSpread);
    const float a = longest(info.a) * life;
    const float b = longest(info.b) * life * life;
    float way = factor(info.offset);
    switch (info.motion) {
    case dat::ParticleMotion::Still: break;
    case dat::ParticleMotion::LocalVelocity:
    case dat::ParticleMotion::GlobalVelocity: way += a; break;
    case dat::ParticleMotion::Swarm: way += a + longest(info.c); break;
    case dat::ParticleMotion::Explode: way += 2 * a + b; break;
    case dat::ParticleMotion::Implode: way = 2 * way * longest(info.c) + b; break;
    default: way += a + b / 2; break;
    }
    const float scale = std::max(info.startScale, info.finalScale) + std::abs(info.scaleSpread);
    return way + design.radius * std::clamp(scale, 0.1F, 10.0F);
}

EmitterDesign designOf(const dat::ParticleEmitterInfo& info, const world::Assets& assets, world::Problems& problems) {
    EmitterDesign design{info};
    makePlausible(design.info);
    workOutTimes(design);
    if (info.maxParticles > EmitterDesign::mostParticles) {
        problems.push_back(world::badRecord(dat::ParticleEmitterInfo::type, info.id,
                                            fmt::format("allows {} particles at once, and at most {} are shown",
                                                        info.maxParticles, EmitterDesign::mostParticles)));
    }
    if (!info.hardwareModel) {
        return design;
    }
    design.shape = assets.partShape(info.hardwareModel);
    world::mergeProblems(problems, design.shape->problems);
    if (const Box& box = design.shape->bounds; !box.empty()) {
        design.radius = glm::length(glm::max(-box.min, box.max));
    }
    design.spread = spreadOf(design);
    for (const world::DetailLevel& level : design.shape->levels) {
        if (level.mesh && std::isfinite(level.maxDistance)) {
            design.range = level.maxDistance;
        }
    }
    return design;
}

dat::PhysicsScript inOrderOfTime(dat::PhysicsScript script) {
    for (dat::ScriptStep& step : script.steps) {
        step.startTime = plausibleTime(step.startTime);
    }
    std::ranges::stable_sort(script.steps, {}, &dat::ScriptStep::startTime);
    return script;
}

} // namespace

/// One that is missing is remembered too.
class EffectLibrary::RecordCache {
public:
    /// `prepare` turns a Record into what is kept, and may add problems.
    template <class Record, class Kept = Record, class Prepare>
    std::shared_ptr<const Kept> fetch(const dat::GameData& data, DataId id, world::Problems& problems,
                                      const Prepare& prepare) {
        if (!id) {
            return nullptr;
        }
        const std::scoped_lock lock(m_mutex);
        const auto [place, added] = m_items.try_emplace({Record::type, id});
        Item& item = place->second;
        if (added) {
            if (std::optional<Record> record = world::readRecord<Record>(data, id, item.problems)) {
                item.kept = std::make_shared<const Kept>(prepare(*record, item.problems));
            }
        }
        world::mergeProblems(problems, item.problems);
        return std::static_pointer_cast<const Kept>(item.kept);
    }

    template <class Record>
    std::shared_ptr<const Record> fetch(const dat::GameData& data, DataId id, world::Problems& problems) {
        return fetch<Record>(data, id, problems, [](Record& record, world::Problems&) { return std::move(record); });
    }

private:
    struct Item {
        std::shared_ptr<const void> kept;
        world::Problems problems;
    };

    std::mutex m_mutex;
    std::map<std::pair<dat::RecordType, DataId>, Item> m_items;
};

EffectLibrary::EffectLibrary(std::shared_ptr<const world::Assets> assets)
    : m_assets(std::move(assets)), m_cache(std::make_unique<RecordCache>()) {}

EffectLibrary::~EffectLibrary() = default;

std::shared_ptr<const EmitterDesign> EffectLibrary::emitter(DataId id, world::Problems& problems) const {
    return m_cache->fetch<dat::ParticleEmitterInfo, EmitterDesign>(
        m_assets->data(), id, problems,
        [this](const dat::ParticleEmitterInfo& info, world::Problems& own) { return designOf(info, *m_assets, own); });
}

std::shared_ptr<const dat::PhysicsScriptTable> EffectLibrary::scriptTable(DataId id, world::Problems& problems) const {
    return m_cache->fetch<dat::PhysicsScriptTable>(m_assets->data(), id, problems);
}

std::shared_ptr<const dat::SoundTable> EffectLibrary::soundTable(DataId id, world::Problems& problems) const {
    return m_cache->fetch<dat::SoundTable>(m_assets->data(), id, problems);
}

std::shared_ptr<const dat::PhysicsScript> EffectLibrary::script(DataId id, world::Problems& problems) const {
    return m_cache->fetch<dat::PhysicsScript>(
        m_assets->data(), id, problems,
        [](dat::PhysicsScript& record, world::Problems&) { return inOrderOfTime(std::move(record)); });
}

DataId chooseScript(const dat::PhysicsScriptTable& table, std::uint32_t effect, float intensity) {
    const auto cue = std::ranges::find(table.cues, effect, &dat::ScriptCue::id);
    if (cue == table.cues.end()) {
        return {};
    }
    const auto choice = std::ranges::find_if(
        cue->choices, [intensity](const dat::ScriptChoice& candidate) { return candidate.intensity >= intensity; });
    return choice != cue->choices.end() ? choice->script : DataId{};
}

} // namespace ps::effects
