#include "core/dat/records/Effects.h"

#include "core/dat/records/Encodings.h"

namespace ps::dat {

void layout(Archive& io, Wave& wave) {
    io.field("id", wave.id);
    const std::size_t headerSize = io.count<std::uint32_t>(wave.header.size());
    const std::size_t samplesSize = io.count<std::uint32_t>(wave.samples.size());
    io.blob("header", wave.header, headerSize);
    io.blob("samples", wave.samples, samplesSize);
}

void layout(Archive& io, SoundChoice& choice) {
    io.field("wave", choice.wave);
    io.field("priority", choice.priority);
    io.field("probability", choice.probability);
    io.field("volume", choice.volume);
}

void layout(Archive& io, SoundCue& cue) {
    io.field("id", cue.id);
    io.list<std::uint32_t>("choices", cue.choices);
    io.field("unknown", cue.unknown);
}

void layout(Archive& io, SoundTable& table) {
    io.field("id", table.id);
    io.field("unknown", table.unknown);
    io.list<std::uint32_t>("defaults", table.defaults);
    io.list<std::uint32_t>("cues", table.cues);
}

void layout(Archive& io, RandomVector& vector) {
    io.field("direction", vector.direction);
    io.field("least", vector.least);
    io.field("most", vector.most);
}

void layout(Archive& io, ParticleEmitterInfo& info) {
    io.field("id", info.id);
    io.field("unknown", info.unknown);
    io.field("kind", info.kind);
    io.field("motion", info.motion);
    io.field("model", info.model);
    io.field("hardwareModel", info.hardwareModel);
    io.field("birthInterval", info.birthInterval);
    io.field("maxParticles", info.maxParticles);
    io.field("initialParticles", info.initialParticles);
    io.field("totalParticles", info.totalParticles);
    io.field("totalSeconds", info.totalSeconds);
    io.field("lifespan", info.lifespan);
    io.field("lifespanSpread", info.lifespanSpread);
    io.field("offset", info.offset);
    io.field("a", info.a);
    io.field("b", info.b);
    io.field("c", info.c);
    io.field("startScale", info.startScale);
    io.field("finalScale", info.finalScale);
    io.field("scaleSpread", info.scaleSpread);
    io.field("startTranslucency", info.startTranslucency);
    io.field("finalTranslucency", info.finalTranslucency);
    io.field("translucencySpread", info.translucencySpread);
    io.fieldAs<std::uint32_t>("followsParent", info.followsParent);
}

void layout(Archive& io, ScriptStep& step) {
    io.field("startTime", step.startTime);
    layout(io, step.hook);
}

void layout(Archive& io, PhysicsScript& script) {
    io.field("id", script.id);
    io.list<std::uint32_t>("steps", script.steps);
}

void layout(Archive& io, ScriptChoice& choice) {
    io.field("intensity", choice.intensity);
    io.field("script", choice.script);
}

void layout(Archive& io, ScriptCue& cue) {
    io.field("id", cue.id);
    io.list<std::uint32_t>("choices", cue.choices);
}

void layout(Archive& io, PhysicsScriptTable& table) {
    io.field("id", table.id);
    io.list<std::uint32_t>("cues", table.cues);
}

} // namespace ps::dat
