#pragma once

#include "core/dat/records/Effects.h"
#include "core/effects/Updates.h"
#include "core/world/Problem.h"

#include <memory>

namespace ps::world {
class Assets;
struct PartShape;
} // namespace ps::world

namespace ps::effects {

/// A ParticleEmitterInfo with no absurd number in it, and its hardware model.
struct EmitterDesign {
    static constexpr int mostParticles = 10'000;

    enum class Trigger { None, Time, Distance };

    dat::ParticleEmitterInfo info;
    std::shared_ptr<const world::PartShape> shape; ///< Null if it names none; the game then makes no emitter.
    float range = 100;                             ///< Metres beyond which it is hidden.
    float radius = 0;                              ///< Of the model, however it turns.

    // What follows from `info`.
    Trigger trigger = Trigger::None;
    Updates birthGap = 1; ///< At least.
    Updates longestLife = 1;
    Updates longestRun = never; ///< Until its last particle has died, if nothing stops it.
    std::size_t mostAlive = 0;
    float spread = 0; ///< Metres from the emitter within which all its particles' meshes stay.
};

/// Reads the records of effects as they are first played, and keeps them: they are small. Safe on any thread.
class EffectLibrary {
public:
    explicit EffectLibrary(std::shared_ptr<const world::Assets> assets);
    ~EffectLibrary();

    const world::Assets& assets() const { return *m_assets; }

    // Null for no id. Null, and a problem, if the record is missing or damaged.
    std::shared_ptr<const EmitterDesign> emitter(DataId id, world::Problems& problems) const;
    std::shared_ptr<const dat::PhysicsScriptTable> scriptTable(DataId id, world::Problems& problems) const;
    std::shared_ptr<const dat::SoundTable> soundTable(DataId id, world::Problems& problems) const;

    /// Its steps are in order of time, and none is before the start.
    std::shared_ptr<const dat::PhysicsScript> script(DataId id, world::Problems& problems) const;

private:
    class RecordCache;

    std::shared_ptr<const world::Assets> m_assets;
    std::unique_ptr<RecordCache> m_cache;
};

/// The first of the effect's scripts that is for at least that intensity, or none.
DataId chooseScript(const dat::PhysicsScriptTable& table, std::uint32_t effect, float intensity);

} // namespace ps::effects
