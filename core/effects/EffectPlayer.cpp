#include "core/effects/EffectPlayer.h"

#include "core/base/Overloaded.h"
#include "core/base/Plausible.h"
#include "core/dat/records/Animation.h"
#include "core/world/Assets.h"
#include "core/world/assets/Records.h"

#include <algorithm>

namespace ps::effects {
namespace {

/// What a hook counts for in the work of a skip, where a particle counts for one.
constexpr std::size_t workOfHook = 8;

/// A frame's hooks fire as it is left, but for the last frame's.
std::span<const dat::Hook> hooksAtUpdate(const dat::Animation& animation, Updates number) {
    const Updates entered = number % std::ssize(animation.frames);
    return entered > 0 ? animation.frames[static_cast<std::size_t>(entered - 1)].hooks : std::span<const dat::Hook>();
}

} // namespace

EffectPlayer::EffectPlayer(std::shared_ptr<const EffectLibrary> library, const Owner& owner, std::uint64_t seed)
    : m_library(std::move(library)), m_owner(owner), m_seed(seed), m_agenda(~seed), m_alterations(owner.scale) {}

void EffectPlayer::play(DataId script, double now) {
    auto record = m_library->script(script, m_problems);
    if (record && !record->steps.empty() && hasRoomFor(script)) {
        m_agenda.add(std::move(record), now);
    }
}

void EffectPlayer::playEffect(std::uint32_t effect, float intensity, double now) {
    if (const auto table = m_library->scriptTable(m_owner.scriptTable, m_problems)) {
        play(chooseScript(*table, effect, intensity), now);
    }
}

void EffectPlayer::repeat(std::shared_ptr<const dat::Animation> animation) {
    const bool hasHooks = animation && !animation->frames.empty() &&
                          std::any_of(animation->frames.begin(), animation->frames.end() - 1,
                                      [](const dat::Pose& pose) { return !pose.hooks.empty(); });
    m_animation = hasHooks ? std::move(animation) : nullptr;
}

void EffectPlayer::perform(const dat::Hook& hook, double now, const Anchor& anchor, Cues& cues) {
    using Kind = dat::HookKind;
    m_work += workOfHook;
    if (m_alterations.buildsOnThePast(hook, now)) {
        m_lingers = never;
    }
    if (hook.kind == Kind::DefaultScript) {
        playEffect(m_owner.defaultEffect, m_owner.defaultIntensity, now);
        return;
    }
    std::visit(
        Overloaded{
            [&](const dat::CreateParticleHook& create) {
                createEmitter(create, hook.kind == Kind::CreateBlockingParticle, now, anchor);
            },
            [&](const dat::EmitterHook& end) { endEmitter(end.emitter, hook.kind == Kind::DestroyParticle); },
            [&](const dat::CallScriptHook& next) { call(next, now); },
            [&](const dat::SoundHook& own) { sound({own.wave, own.priority, own.probability, own.volume}, now, cues); },
            [&](const dat::SoundTableHook& listed) { soundFromTable(listed.sound, now, cues); },
            [&](const dat::ReplacePartHook& swap) {
                m_alterations.replacePart(swap.part, m_library->assets().partShape(swap.model));
            },
            [&](const auto&) {
                if (!m_alterations.apply(hook, now) && hook.kind != Kind::Nothing) {
                    cues.others.push_back(hook);
                }
            },
        },
        hook.detail);
}

void EffectPlayer::update(double now, const Anchor& anchor, Cues& cues) {
    m_updated = nearestUpdate(now);
    for (Emitter& emitter : m_emitters) {
        emitter.update(m_updated, anchor);
    }
    std::erase_if(m_emitters, [](const Emitter& emitter) { return emitter.hasEnded(); });
    while (const std::optional<DataId> script = m_agenda.takeDueCall(now)) {
        play(*script, now);
    }
    m_initialParticles = 0;
    takeSteps(now, anchor, cues);
    if (m_animation) {
        performFrame(now, anchor, cues);
    }
}

void EffectPlayer::skipTo(double now, const Anchor& anchor) {
    skipTo(now, Course{[&anchor](double) { return anchor; }, false});
}

/// Only the updates that perform hooks are played. Once those are seen to go round, which Brent's method finds by
/// comparing with a mark that is moved ever more rarely, all rounds are left out but those that can still show.
void EffectPlayer::skipTo(double now, const Course& course) {
    constexpr std::size_t mostWork = 2'000'000;
    constexpr Updates playedAtLeast = 30;
    const Updates last = lastUpdateBy(now);
    const Updates frames = m_animation ? std::ssize(m_animation->frames) : 1;
    Agenda marked(0);
    Updates markedAt = 0;
    std::size_t sinceMark = 0;
    std::size_t stride = 0; // zero until there is a mark
    m_work = 0;
    for (Updates next = nextBusyUpdate(); next <= last; next = nextBusyUpdate()) {
        skipEmitters(next - 1, course);
        Cues unheard;
        update(timeOfUpdate(next), course.at(timeOfUpdate(next)), unheard);
        m_work += workOfHook + m_emitters.size() + alive();

        const Updates round = next - markedAt;
        const bool repeats = stride > 0 && round % frames == 0 && m_agenda.repeats(marked, round);
        if (m_work > mostWork) {
            postpone(last - next - playedAtLeast); // near enough, for what never comes round or never forgets
        } else if (repeats) {
            postpone(((last - next - m_lingers) / round - 1) * round);
        }
        if (repeats || ++sinceMark >= stride) {
            stride = repeats ? stride : 2 * stride + 1;
            sinceMark = 0;
            marked = m_agenda;
            markedAt = m_updated;
            m_lingers = 0;
        }
    }
    skipEmitters(last, course);
    m_updated = std::max(m_updated, last);
}

ObjectLook EffectPlayer::lookAt(double now, std::size_t partCount) const {
    ObjectLook look;
    lookAt(now, partCount, look);
    return look;
}

void EffectPlayer::lookAt(double now, std::size_t partCount, ObjectLook& look) const {
    m_alterations.lookAt(now, partCount, look);
}

void EffectPlayer::show(double now, const Anchor& anchor, Particles& particles) const {
    for (const Emitter& emitter : m_emitters) {
        emitter.show(now, anchor, particles);
    }
}

bool EffectPlayer::isIdle(double now) const {
    return m_agenda.size() == 0 && !m_animation && m_emitters.empty() && !m_alterations.isChanging(now);
}

bool EffectPlayer::needsParts(double now) const {
    const Updates number = nearestUpdate(now);
    return m_animation || m_agenda.nextUpdate() <= number + 1 ||
           std::ranges::any_of(m_emitters, [number](const Emitter& emitter) {
               return emitter.part() >= 0 && emitter.mayGiveBirthIn(number);
           });
}

std::size_t EffectPlayer::alive() const {
    std::size_t total = 0;
    for (const Emitter& emitter : m_emitters) {
        total += emitter.alive();
    }
    return total;
}

void EffectPlayer::takeSteps(double now, const Anchor& anchor, Cues& cues) {
    for (std::size_t taken = 0; const dat::ScriptStep* step = m_agenda.dueStep(now); ++taken) {
        if (taken == mostStepsAnUpdate || m_initialParticles >= mostParticles) {
            complain(dat::PhysicsScript::type, m_agenda.playing(),
                     "does too much in one instant, as a script does that calls itself with no pause");
            return;
        }
        perform(step->hook, now, anchor, cues);
        m_agenda.finishStep();
    }
}

void EffectPlayer::performFrame(double now, const Anchor& anchor, Cues& cues) {
    std::size_t taken = 0;
    for (const dat::Hook& hook : hooksAtUpdate(*m_animation, m_updated)) {
        if (taken++ == mostStepsAnUpdate || m_initialParticles >= mostParticles) {
            complain(dat::Animation::type, m_animation->id, "does too much in one frame");
            return;
        }
        if (hook.direction == dat::HookDirection::Both || hook.direction == dat::HookDirection::Forward) {
            perform(hook, now, anchor, cues);
        }
    }
}

Updates EffectPlayer::nextBusyUpdate() const {
    const Updates scripted = std::max(m_agenda.nextUpdate(), m_updated + 1);
    for (Updates number = m_updated + 1; m_animation && number < scripted; ++number) {
        if (!hooksAtUpdate(*m_animation, number).empty()) {
            return number;
        }
    }
    return scripted;
}

void EffectPlayer::skipEmitters(Updates last, const Course& course) {
    for (Emitter& emitter : m_emitters) {
        emitter.skipTo(last, course);
    }
    if (last > m_updated) {
        std::erase_if(m_emitters, [](const Emitter& emitter) { return emitter.hasEnded(); });
    }
}

/// Leaves out that many updates of the scripts, if any. The emitters catch up by themselves.
void EffectPlayer::postpone(Updates delay) {
    if (delay > 0) {
        m_agenda.postpone(delay);
        m_updated += delay;
    }
}

/// It depends on the update and on the rolls in it, and not on those before, which a skip leaves out.
Random EffectPlayer::roll(double now) {
    if (const Updates number = nearestUpdate(now); number > m_rolledIn) {
        m_rolledIn = number;
        m_rolls = 0;
    }
    return Random::keyed(m_seed, static_cast<std::uint64_t>(m_rolledIn) << 24 | m_rolls++);
}

void EffectPlayer::call(const dat::CallScriptHook& hook, double now) {
    if (const float pause = plausibleOrZero(hook.pause); pause < 0.0002F) {
        play(hook.script, now);
    } else if (hasRoomFor(hook.script)) {
        m_agenda.call(hook.script, pause, now);
    }
}

void EffectPlayer::createEmitter(const dat::CreateParticleHook& hook, bool blocking, double now, const Anchor& anchor) {
    if (m_owner.onlyHeard) {
        return;
    }
    if (blocking && hook.emitter != 0) {
        const auto blocker = std::ranges::find(m_emitters, hook.emitter, &Emitter::name);
        if (blocker == m_emitters.end() || !blocker->isEndless()) {
            m_lingers = never; // each waits for the one before
        }
        if (blocker != m_emitters.end()) {
            return;
        }
    }
    endEmitter(hook.emitter, true);
    auto design = m_library->emitter(hook.info, m_problems);
    if (!design || !design->shape) {
        return;
    }
    std::size_t particles = design->mostAlive;
    for (const Emitter& emitter : m_emitters) {
        particles += emitter.design().mostAlive;
    }
    if (m_emitters.size() >= mostEmitters || particles > mostParticles) {
        complain(dat::ParticleEmitterInfo::type, hook.info,
                 fmt::format("is left out where one object would have over {} emitters or {} particles", mostEmitters,
                             mostParticles));
        return;
    }
    if (hook.emitter == 0) { // one with a name is replaced
        m_lingers = std::max(m_lingers, design->longestRun);
    }
    const std::uint64_t seed = roll(now).bits();
    const std::uint32_t serial = (static_cast<std::uint32_t>(m_rolledIn) << 10) + m_rolls;
    const Emitter& made = m_emitters.emplace_back(std::move(design), hook, nearestUpdate(now), anchor, seed, serial);
    m_initialParticles += made.alive();
    m_work += made.alive();
}

void EffectPlayer::endEmitter(std::uint32_t name, bool atOnce) {
    const auto emitter = std::ranges::find(m_emitters, name, &Emitter::name);
    if (name == 0 || emitter == m_emitters.end()) {
        return;
    }
    if (atOnce) {
        m_emitters.erase(emitter);
    } else {
        emitter->stop();
    }
}

void EffectPlayer::sound(const dat::SoundChoice& choice, double now, Cues& cues) {
    if (roll(now).fraction() < choice.probability && choice.wave) {
        cues.sounds.push_back({now, choice.wave, plausibleOrZero(choice.volume), plausibleOrZero(choice.priority)});
    }
}

void EffectPlayer::soundFromTable(std::uint32_t kind, double now, Cues& cues) {
    const auto table = m_library->soundTable(m_owner.soundTable, m_problems);
    const dat::SoundCue* cue = table ? dat::findById(table->cues, kind) : nullptr;
    if (cue != nullptr && !cue->choices.empty()) {
        sound(cue->choices[roll(now).bits() % cue->choices.size()], now, cues);
    }
}

bool EffectPlayer::hasRoomFor(DataId script) {
    if (m_agenda.size() < mostWaitingScripts) {
        return true;
    }
    complain(dat::PhysicsScript::type, script,
             fmt::format("is left out where {} scripts already wait on one object", mostWaitingScripts));
    return false;
}

void EffectPlayer::complain(dat::RecordType type, DataId record, std::string_view fault) {
    if (std::ranges::find(m_problems, record, &world::Problem::record) == m_problems.end()) {
        m_problems.push_back(world::badRecord(type, record, fault));
    }
}

} // namespace ps::effects
