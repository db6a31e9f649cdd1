#pragma once

#include "core/base/Bytes.h"
#include "core/dat/records/Hooks.h"

namespace ps::dat {

struct Wave {
    static constexpr RecordType type = RecordType::Wave;

    DataId id;
    Bytes header; ///< A WAVEFORMATEX.
    Bytes samples;
};

struct SoundChoice {
    DataId wave;
    float priority = 1;
    float probability = 1;
    float volume = 1;
};

struct SoundCue {
    std::uint32_t id = 0; ///< The kind of sound, such as a footstep.
    std::vector<SoundChoice> choices;
    std::uint32_t unknown = 0;
};

struct SoundTable {
    static constexpr RecordType type = RecordType::SoundTable;

    DataId id;
    std::uint32_t unknown = 0;
    std::vector<SoundChoice> defaults;
    std::vector<SoundCue> cues;
};

enum class EmitterKind : std::uint32_t { Unknown, PerSecond, PerMetre };

/// How particles use the vectors a, b and c: as velocity, acceleration and spin, each local or global.
enum class ParticleMotion : std::uint32_t {
    Unknown,
    Still,
    LocalVelocity,
    LocalVelocityGlobalAcceleration,
    LocalVelocityGlobalAccelerationSpin,
    Swarm,
    Explode,
    Implode,
    LocalVelocityLocalAcceleration,
    LocalVelocityLocalAccelerationSpin,
    GlobalVelocityGlobalAcceleration,
    GlobalVelocityGlobalAccelerationSpin,
    GlobalVelocity,
};

/// A direction, and the range of the factor that it is multiplied by.
struct RandomVector {
    Vec3 direction{0};
    float least = 0;
    float most = 0;
};

struct ParticleEmitterInfo {
    static constexpr RecordType type = RecordType::ParticleEmitterInfo;

    DataId id;
    std::uint32_t unknown = 0;
    EmitterKind kind = EmitterKind::PerSecond;
    ParticleMotion motion = ParticleMotion::Still;
    DataId model;
    DataId hardwareModel;
    double birthInterval = 0; ///< Seconds or metres, by `kind`.
    std::int32_t maxParticles = 0;
    std::int32_t initialParticles = 0;
    std::int32_t totalParticles = 0; ///< Zero for no end, as is `totalSeconds`.
    double totalSeconds = 0;
    double lifespan = 0;
    double lifespanSpread = 0;
    RandomVector offset;
    RandomVector a;
    RandomVector b;
    RandomVector c;
    float startScale = 1;
    float finalScale = 1;
    float scaleSpread = 0;
    float startTranslucency = 0;
    float finalTranslucency = 0;
    float translucencySpread = 0;
    bool followsParent = false;
};

struct ScriptStep {
    double startTime = 0; ///< Seconds.
    Hook hook;
};

struct PhysicsScript {
    static constexpr RecordType type = RecordType::PhysicsScript;

    DataId id;
    std::vector<ScriptStep> steps;
};

struct ScriptChoice {
    float intensity = 1; ///< The first choice whose intensity is at least the one asked for is played.
    DataId script;
};

struct ScriptCue {
    std::uint32_t id = 0; ///< The kind of effect.
    std::vector<ScriptChoice> choices;
};

struct PhysicsScriptTable {
    static constexpr RecordType type = RecordType::PhysicsScriptTable;

    DataId id;
    std::vector<ScriptCue> cues;
};

void layout(Archive& io, Wave& wave);
void layout(Archive& io, SoundTable& table);
void layout(Archive& io, ParticleEmitterInfo& info);
void layout(Archive& io, PhysicsScript& script);
void layout(Archive& io, PhysicsScriptTable& table);

} // namespace ps::dat
