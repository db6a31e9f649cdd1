#include "core/demo/figures/BipedMotionBuilder.h"

#include "core/physics/Speeds.h"

namespace ps::demo {
namespace {

constexpr Vec3 sidestepVelocity{physics::sidestepSpeed, 0, 0};
constexpr Vec3 turnOmega{0, 0, -1.5F};

} // namespace

BipedMotionBuilder::BipedMotionBuilder(RecordFactory& factory, const Biped& biped, DataId motionTable, float walkSpeed)
    : m_factory(factory), m_biped(biped), m_skeleton(biped), m_motions(motionTable), m_walkSpeed(walkSpeed) {
    m_motions.modifier(Command::SidestepRight, sidestepVelocity, Vec3(0));
    m_motions.modifier(Command::TurnRight, Vec3(0), turnOmega);
}

DataId BipedMotionBuilder::record(const Gesture& gesture, const BipedPose& standing) {
    dat::Animation animation = animate(gesture.frames, Playing::Once,
                                       [&](float time) { return m_skeleton.framesOf(gesture.at(time, standing)); });
    if (gesture.blowAt > 0) {
        const auto frame = static_cast<std::size_t>(gesture.blowAt * static_cast<float>(gesture.frames));
        const dat::AttackHook reach{Biped::rightHandPart, {-0.5F, 0.87F}, {0.5F, 0.87F}, 1.2F, 1};
        animation.frames.at(frame).hooks.push_back({dat::HookKind::Attack, dat::HookDirection::Forward, reach});
    }
    return m_factory.add(withSounds(std::move(animation), gesture.sounds));
}

dat::AnimationClip BipedMotionBuilder::loop(BipedPose (*gait)(BipedPose, float), int frames,
                                            const std::vector<TimedSound>& sounds) {
    // Poses are interpolated as they play, so that half as many are enough.
    const auto poser = [&](float time) { return m_skeleton.framesOf(gait(m_standing, time)); };
    return {m_factory.add(withSounds(animate(frames / 2, Playing::Looped, poser), sounds)), 0, -1, 15};
}

// One animation holds the loop, then two frames that lead into it and two that land, each pair with its sound.
void BipedMotionBuilder::addFall() {
    constexpr int looped = 14;
    dat::Animation animation =
        animate(looped, Playing::Looped, [&](float time) { return m_skeleton.framesOf(falling(m_standing, time)); });
    const auto addPair = [&](const BipedPose& pose, std::uint32_t cue) {
        const std::vector<Frame> parts = m_skeleton.framesOf(pose);
        const dat::Hook sound{dat::HookKind::SoundTable, dat::HookDirection::Forward, dat::SoundTableHook{cue}};
        animation.frames.push_back({parts, {sound}});
        animation.frames.push_back({parts});
    };
    addPair(falling(m_standing, 0), sound_cue::heave);
    addPair(m_standing, sound_cue::thump);
    const DataId id = m_factory.add(std::move(animation));
    m_motions.cycle(m_stance, Command::Falling, {id, 0, looped - 1, 15});
    m_motions.leadIn({id, looped, looped + 1, 60});
    m_motions.link(m_stance, Command::Falling, Command::Ready, {id, looped + 2, looped + 3, 60});
}

void BipedMotionBuilder::addStance(Command stance, const BipedPose& standing) {
    using enum animation::MotionCommand;
    m_stance = stance;
    m_standing = standing;
    m_motions.stance(stance, Ready);
    m_motions.cycle(stance, Ready, loop(breathing, 90));
    m_motions.cycle(stance, WalkForward, loop(walking, 24, footsteps(0.22F)), {0, m_walkSpeed, 0});
    m_motions.cycle(stance, RunForward, loop(running, 28, footsteps(0.22F)), {0, physics::runSpeed, 0});
    m_motions.cycle(stance, SidestepRight, loop(sidestepping, 24, footsteps(0.4F)), sidestepVelocity);
    m_motions.cycle(stance, TurnRight, loop(turning, 24), Vec3(0), turnOmega);
    addFall();
    addAction(Twitch1, flinch(standing));
    addHeldState(Dead, collapse(standing));

    if (m_usualStance == None) {
        m_usualStance = stance;
        m_usualPose = standing;
    } else {
        const DataId change = record({10, {{1, standing}}}, m_usualPose);
        m_motions.link(m_usualStance, Ready, stance, {change});
        m_motions.link(stance, Ready, m_usualStance, backwards(change));
    }
}

void BipedMotionBuilder::addAction(Command action, const Gesture& gesture) {
    m_motions.link(m_stance, Command::Ready, action, {record(gesture, m_standing)});
}

void BipedMotionBuilder::addHeldStates(const std::vector<Command>& states, const Gesture& gesture) {
    const DataId animation = record(gesture, m_standing);
    for (const Command state : states) {
        m_motions.cycle(m_stance, state, frozenAt(animation, gesture.frames - 1));
        m_motions.link(m_stance, Command::Ready, state, {animation});
        // The dead come back elsewhere, standing.
        if (state != Command::Dead) {
            m_motions.link(m_stance, state, Command::Ready, backwards(animation));
        }
    }
}

dat::Setup BipedMotionBuilder::finish(DataId setup) {
    dat::Setup record = assemble(m_factory, setup, m_biped.parts(), m_skeleton.framesOf(m_usualPose));
    record.defaultMotionTable = m_factory.add(m_motions.table());
    return record;
}

} // namespace ps::demo
