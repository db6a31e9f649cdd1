#include "core/sandbox/figures/Choreographer.h"

#include "core/physics/Speeds.h"

namespace ps::sandbox {
namespace {

constexpr Vec3 sidestepVelocity{physics::sidestepSpeed, 0, 0};
constexpr Vec3 turnOmega{0, 0, -1.5F};

} // namespace

Choreographer::Choreographer(Workshop& workshop, const Biped& biped, DataId motionTable, float walkSpeed)
    : m_workshop(workshop), m_biped(biped), m_skeleton(biped), m_repertoire(motionTable), m_walkSpeed(walkSpeed) {
    m_repertoire.modifier(Command::SidestepRight, sidestepVelocity, Vec3(0));
    m_repertoire.modifier(Command::TurnRight, Vec3(0), turnOmega);
}

DataId Choreographer::record(const Gesture& gesture, const BipedPose& standing) {
    dat::Animation animation = animate(gesture.frames, Playing::Once,
                                       [&](float time) { return m_skeleton.framesOf(gesture.at(time, standing)); });
    if (gesture.blowAt > 0) {
        const auto frame = static_cast<std::size_t>(gesture.blowAt * static_cast<float>(gesture.frames));
        const dat::AttackHook reach{Biped::rightHandPart, {-0.5F, 0.87F}, {0.5F, 0.87F}, 1.2F, 1};
        animation.frames.at(frame).hooks.push_back({dat::HookKind::Attack, dat::HookDirection::Forward, reach});
    }
    return m_workshop.add(std::move(animation));
}

dat::AnimationClip Choreographer::loop(BipedPose (*gait)(BipedPose, float), int frames) {
    // Poses are interpolated as they play, so that half as many are enough.
    const auto poser = [&](float time) { return m_skeleton.framesOf(gait(m_standing, time)); };
    return {m_workshop.add(animate(frames / 2, Playing::Looped, poser)), 0, -1, 15};
}

void Choreographer::addStance(Command stance, const BipedPose& standing) {
    using enum animation::MotionCommand;
    m_stance = stance;
    m_standing = standing;
    m_repertoire.stance(stance, Ready);
    m_repertoire.cycle(stance, Ready, loop(breathing, 90));
    m_repertoire.cycle(stance, WalkForward, loop(walking, 24), {0, m_walkSpeed, 0});
    m_repertoire.cycle(stance, RunForward, loop(running, 28), {0, physics::runSpeed, 0});
    m_repertoire.cycle(stance, SidestepRight, loop(sidestepping, 24), sidestepVelocity);
    m_repertoire.cycle(stance, TurnRight, loop(turning, 24), Vec3(0), turnOmega);
    m_repertoire.cycle(stance, Falling, loop(falling, 28));
    addAction(Twitch1, flinch(standing));
    addHeldState(Dead, collapse(standing));

    if (m_usualStance == None) {
        m_usualStance = stance;
        m_usualPose = standing;
    } else {
        const DataId change = record({10, {{1, standing}}}, m_usualPose);
        m_repertoire.link(m_usualStance, Ready, stance, {change});
        m_repertoire.link(stance, Ready, m_usualStance, backwards(change));
    }
}

void Choreographer::addAction(Command action, const Gesture& gesture) {
    m_repertoire.link(m_stance, Command::Ready, action, {record(gesture, m_standing)});
}

void Choreographer::addHeldState(Command state, const Gesture& gesture) {
    const DataId animation = record(gesture, m_standing);
    m_repertoire.cycle(m_stance, state, frozenAt(animation, gesture.frames - 1));
    m_repertoire.link(m_stance, Command::Ready, state, {animation});
    // The dead come back elsewhere, standing.
    if (state != Command::Dead) {
        m_repertoire.link(m_stance, state, Command::Ready, backwards(animation));
    }
}

dat::Setup Choreographer::finish(DataId setup) {
    dat::Setup record = assemble(m_workshop, setup, m_biped.parts(), m_skeleton.framesOf(m_usualPose));
    record.defaultMotionTable = m_workshop.add(m_repertoire.table());
    return record;
}

} // namespace ps::sandbox
