#include "core/effects/EffectPlayer.h"

#include "core/base/Overloaded.h"
#include "core/base/Plausible.h"
#include "core/world/Assets.h"
#include "core/world/assets/Records.h"

#include <algorithm>

namespace ps::effects {

EffectPlayer::EffectPlayer(std::shared_ptr<const EffectLibrary> library, const Owner& owner, std::uint64_t seed)
    : m_library(std::move(library)), m_owner(owner), m_random(seed), m_alterations(owner.scale) {}

void EffectPlayer::play(DataId script, double now) {
    auto record = m_library->script(script, m_problems);
    if (record && !record->steps.empty() && hasRoomFor(script)) {
        const double start =
            m_queue.empty() ? now : m_queue.back().start + m_queue.back().script->steps.back().startTime;
        m_queue.push_back({std::move(record), start});
    }
}

void EffectPlayer::playEffect(std::uint32_t effect, float intensity, double now) {
    if (const auto table = m_library->scriptTable(m_owner.scriptTable, m_problems)) {
        play(chooseScript(*table, effect, intensity), now);
    }
}

void EffectPlayer::perform(const dat::Hook& hook, double now, const Anchor& anchor, Cues& cues) {
    using Kind = dat::HookKind;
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
    m_updated = now;
    const bool room = alive() + m_emitters.size() <= mostParticles;
    for (Emitter& emitter : m_emitters) {
        emitter.update(now, anchor, room);
    }
    std::erase_if(m_emitters, [](const Emitter& emitter) { return emitter.hasEnded(); });
    while (!m_calls.empty() && hasCome(m_calls.front().time, now)) {
        const DataId script = m_calls.front().script;
        m_calls.erase(m_calls.begin());
        play(script, now);
    }
    takeSteps(now, anchor, cues);
}

void EffectPlayer::skipTo(double now, const Anchor& anchor) {
    Cues unheard;
    for (double number = std::floor(m_updated / updateInterval + 1.0001); hasCome(number * updateInterval, now);
         ++number) {
        update(number * updateInterval, anchor, unheard);
    }
}

void EffectPlayer::lookAt(double now, std::size_t partCount, ObjectLook& look) const {
    look = m_alterations.lookAt(now, partCount);
}

void EffectPlayer::show(double now, const Anchor& anchor, Particles& particles) const {
    for (const Emitter& emitter : m_emitters) {
        emitter.show(now, anchor, particles);
    }
}

bool EffectPlayer::isIdle(double now) const {
    return m_queue.empty() && m_calls.empty() && m_emitters.empty() && !m_alterations.isChanging(now);
}

std::size_t EffectPlayer::alive() const {
    std::size_t total = 0;
    for (const Emitter& emitter : m_emitters) {
        total += emitter.alive();
    }
    return total;
}

void EffectPlayer::takeSteps(double now, const Anchor& anchor, Cues& cues) {
    m_initialParticles = 0;
    for (std::size_t taken = 0; !m_queue.empty(); ++taken) {
        const Queued playing = m_queue.front(); // a copy, as a step may add to the queue
        const dat::ScriptStep& step = playing.script->steps[playing.stepsTaken];
        if (!hasCome(playing.start + step.startTime, now)) {
            return;
        }
        if (taken == mostStepsAnUpdate || m_initialParticles >= mostParticles) {
            complain(dat::PhysicsScript::type, playing.script->id,
                     "does too much in one instant, as a script does that calls itself with no pause");
            return;
        }
        perform(step.hook, now, anchor, cues);
        if (++m_queue.front().stepsTaken == playing.script->steps.size()) {
            m_queue.erase(m_queue.begin());
        }
    }
}

void EffectPlayer::call(const dat::CallScriptHook& hook, double now) {
    if (const float pause = plausibleOrZero(hook.pause); pause < 0.0002F) {
        play(hook.script, now);
    } else if (hasRoomFor(hook.script)) {
        const double time = now + m_random.between(0, pause);
        m_calls.insert(std::ranges::upper_bound(m_calls, time, {}, &Call::time), {hook.script, time});
    }
}

void EffectPlayer::createEmitter(const dat::CreateParticleHook& hook, bool blocking, double now, const Anchor& anchor) {
    if (blocking && hook.emitter != 0 &&
        std::ranges::find(m_emitters, hook.emitter, &Emitter::name) != m_emitters.end()) {
        return;
    }
    endEmitter(hook.emitter, true);
    auto design = m_library->emitter(hook.info, m_problems);
    if (!design || !design->shape) {
        return;
    }
    if (m_emitters.size() >= mostEmitters ||
        alive() + static_cast<std::size_t>(design->info.initialParticles) > mostParticles) {
        complain(dat::ParticleEmitterInfo::type, hook.info,
                 fmt::format("is left out where one object would have over {} emitters or {} particles", mostEmitters,
                             mostParticles));
        return;
    }
    m_initialParticles += m_emitters.emplace_back(std::move(design), hook, now, anchor, m_random.bits()).alive();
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
    if (m_random.fraction() < choice.probability && choice.wave) {
        cues.sounds.push_back({now, choice.wave, plausibleOrZero(choice.volume), plausibleOrZero(choice.priority)});
    }
}

void EffectPlayer::soundFromTable(std::uint32_t kind, double now, Cues& cues) {
    const auto table = m_library->soundTable(m_owner.soundTable, m_problems);
    const dat::SoundCue* cue = table ? dat::findById(table->cues, kind) : nullptr;
    if (cue != nullptr && !cue->choices.empty()) {
        sound(cue->choices[m_random.bits() % cue->choices.size()], now, cues);
    }
}

bool EffectPlayer::hasRoomFor(DataId script) {
    if (m_queue.size() + m_calls.size() < mostWaitingScripts) {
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
