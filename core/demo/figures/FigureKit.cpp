#include "core/demo/figures/FigureKit.h"

#include "core/demo/kit/Noise.h"

#include <glm/ext/quaternion_trigonometric.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>

namespace ps::demo {
namespace {

std::uint32_t commandCode(animation::MotionCommand command) {
    return static_cast<std::uint32_t>(command);
}

std::uint32_t motionKey(animation::MotionCommand stance, animation::MotionCommand state) {
    return dat::MotionTable::key(commandCode(stance), commandCode(state));
}

dat::Motion driftingMotion(std::uint32_t key, const Vec3& velocity, const Vec3& omega) {
    const int flags =
        (velocity != Vec3(0) ? dat::Motion::HasVelocity : 0) | (omega != Vec3(0) ? dat::Motion::HasOmega : 0);
    return {.id = key, .flags = static_cast<std::uint8_t>(flags), .velocity = velocity, .omega = omega};
}

} // namespace

Quat aboutX(float degrees) {
    return glm::angleAxis(glm::radians(degrees), Vec3(1, 0, 0));
}

Quat aboutY(float degrees) {
    return glm::angleAxis(glm::radians(degrees), Vec3(0, 1, 0));
}

Quat aboutZ(float degrees) {
    return glm::angleAxis(glm::radians(degrees), Vec3(0, 0, 1));
}

float swing(float turns) {
    return std::sin(glm::radians(360 * turns));
}

Mesh blob(const Vec3& centre, const Vec3& radii, const Material& material, int sides) {
    const int bands = std::max(sides * 2 / 3, 3);
    const float radius = radii.z;
    std::vector<Vec2> profile{{0, -radius}};
    for (int band = 1; band < bands; ++band) {
        const float turns = static_cast<float>(band) / static_cast<float>(2 * bands);
        profile.emplace_back(radius * swing(turns), radius * swing(turns - 0.25F));
    }
    profile.emplace_back(0, radius);
    return Mesh().add(Mesh().lathe(profile, sides, material).scaled(radii / radius), {centre});
}

Mesh spike(const Vec3& base, const Vec3& tip, float radius, const Material& material) {
    const Vec3 along = tip - base;
    const float elevation = glm::degrees(std::atan2(along.z, glm::length(Vec2(along))));
    return Mesh().add(Mesh().lathe({{0, 0}, {radius, 0}, {0, glm::length(along)}}, 6, material),
                      {base, facing(headingOf(along)) * aboutX(elevation - 90)});
}

Mesh limb(float length, float topRadius, float middleRadius, float bottomRadius, const Material& material) {
    return Mesh().lathe({{0, -length - bottomRadius},
                         {bottomRadius * 0.75F, -length - bottomRadius * 0.65F},
                         {bottomRadius, -length},
                         {middleRadius, -length * 0.4F},
                         {topRadius, 0},
                         {topRadius * 0.75F, topRadius * 0.65F},
                         {0, topRadius}},
                        8, material);
}

Material mottled(RecordFactory& factory, std::uint32_t dark, std::uint32_t light, float repeat) {
    const int seed = static_cast<int>(dark % 1000);
    const auto painter = [&](const Vec2& uv) {
        return Texel{glm::mix(rgb(dark), rgb(light), ramp(noise(uv, 4, 3, seed), 0.25F, 0.75F))};
    };
    return factory.material(paint(32, 32, painter), repeat);
}

dat::Setup assemble(RecordFactory& factory, DataId id, const std::vector<Mesh>& parts, const std::vector<Frame>& pose) {
    std::vector<DataId> models;
    Box bounds;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        models.push_back(factory.model(parts[i]));
        bounds.extend(pose.at(i).toParent(parts[i].bounds()));
    }
    dat::Setup setup = setupOf(models, pose, bounds);
    setup.id = id;
    return setup;
}

dat::Setup itemSetup(RecordFactory& factory, DataId id, const Mesh& mesh, const Frame& lying) {
    dat::Setup setup = assemble(factory, id, {mesh.as(Role::Drawn)}, {lying});
    setup.spheres = {{{0, 0, 0.1F}, 0.1F}};
    return setup;
}

dat::Animation animate(int frames, Playing playing, const Poser& poser) {
    dat::Animation animation;
    const auto span = static_cast<float>(playing == Playing::Once ? frames - 1 : frames);
    for (int frame = 0; frame < frames; ++frame) {
        animation.frames.push_back({poser(static_cast<float>(frame) / span)});
    }
    animation.partCount = static_cast<std::uint32_t>(animation.frames.front().parts.size());
    return animation;
}

dat::Animation withSounds(dat::Animation animation, const std::vector<TimedSound>& sounds) {
    const std::size_t count = animation.frames.size();
    for (const TimedSound& sound : sounds) {
        const std::size_t earliest = sound.direction == dat::HookDirection::Forward ? 0 : 1;
        const std::size_t latest = count - (sound.direction == dat::HookDirection::Backward ? 1 : 2);
        const auto frame = static_cast<std::size_t>(sound.time * static_cast<float>(count));
        animation.frames.at(std::clamp(frame, earliest, latest))
            .hooks.push_back({dat::HookKind::SoundTable, sound.direction, dat::SoundTableHook{sound.cue}});
    }
    return animation;
}

std::vector<TimedSound> footsteps(float first) {
    return {{first, sound_cue::footstep, dat::HookDirection::Both},
            {first + 0.5F, sound_cue::otherFootstep, dat::HookDirection::Both}};
}

std::vector<TimedSound> hingeSounds() {
    return {{0, sound_cue::open},
            {0.9F, sound_cue::close, dat::HookDirection::Backward},
            {0.1F, sound_cue::closeSlam, dat::HookDirection::Backward}};
}

void MotionTableBuilder::stance(Command stance, Command standing) {
    m_table.styleDefaults.push_back({commandCode(stance), commandCode(standing)});
    m_table.defaultStyle = m_table.styleDefaults.front().id;
}

void MotionTableBuilder::cycle(Command stance, Command state, const dat::AnimationClip& clip, const Vec3& velocity,
                               const Vec3& omega) {
    m_table.cycles.push_back(driftingMotion(motionKey(stance, state), velocity, omega));
    m_table.cycles.back().clips = {clip};
}

void MotionTableBuilder::leadIn(const dat::AnimationClip& clip) {
    std::vector<dat::AnimationClip>& clips = m_table.cycles.back().clips;
    clips.insert(clips.begin(), clip);
}

void MotionTableBuilder::modifier(Command state, const Vec3& velocity, const Vec3& omega) {
    m_table.modifiers.push_back(driftingMotion(motionKey(Command::None, state), velocity, omega));
}

void MotionTableBuilder::link(Command stance, Command from, Command to, const dat::AnimationClip& clip) {
    const std::uint32_t key = motionKey(stance, from);
    const auto found = std::ranges::find(m_table.links, key, &dat::MotionLinks::id);
    dat::MotionLinks& links = found != m_table.links.end() ? *found : m_table.links.emplace_back(dat::MotionLinks{key});
    links.targets.push_back({.id = commandCode(to), .clips = {clip}});
}

} // namespace ps::demo
