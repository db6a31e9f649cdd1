#include "core/presentation/statics/Repertoire.h"

#include "core/animation/Playlist.h"
#include "core/base/Overloaded.h"
#include "core/base/Plausible.h"
#include "core/effects/EffectLibrary.h"
#include "core/world/Assets.h"

#include <algorithm>
#include <set>

namespace ps::presentation {
namespace {

class RepertoireSurvey {
public:
    RepertoireSurvey(const world::Model& model, const effects::EffectLibrary& library, world::Problems& problems)
        : m_library(library), m_problems(problems) {
        for (const world::Part& part : model.parts) {
            const Vec3 scale = glm::abs(part.scale);
            m_partScale = std::max({m_partScale, scale.x, scale.y, scale.z});
            addShape(*part.shape);
            addPose(part.frame);
        }
        addScript(model.defaultScript);
    }

    void addAnimation(std::shared_ptr<const animation::Playlist> loop) {
        for (const dat::Pose& pose : loop->clips.front().animation->frames) {
            for (const Frame& part : pose.parts) {
                addPose(part);
            }
            for (const dat::Hook& hook : pose.hooks) {
                addHook(hook);
            }
        }
        m_found.loop = std::move(loop);
        m_found.altersModel = true;
    }

    Repertoire finish() {
        while (!m_unread.empty()) {
            const auto script = m_library.script(m_unread.back(), m_problems);
            m_unread.pop_back();
            for (const dat::ScriptStep& step : script ? std::span(script->steps) : std::span<const dat::ScriptStep>()) {
                addHook(step.hook);
            }
        }
        m_found.reach = m_partDistance + m_shapeRadius * m_partScale;
        return m_found;
    }

private:
    void addPose(const Frame& part) { m_partDistance = std::max(m_partDistance, glm::length(part.origin)); }
    void addShape(const world::PartShape& shape) {
        m_shapeRadius = std::max(m_shapeRadius, glm::length(shape.bounds.reach()));
    }

    void addScript(DataId script) {
        if (m_known.insert(script).second) {
            m_unread.push_back(script);
        }
    }

    void addEmitter(const dat::CreateParticleHook& hook) {
        const auto design = m_library.emitter(hook.info, m_problems);
        if (design && design->shape) {
            float offset = glm::length(plausibleOrZero(hook.offset.origin));
            if (const dat::RandomVector& c = design->info.c; design->info.motion == dat::ParticleMotion::Implode) {
                // That motion multiplies the hook's offset too.
                offset *= std::max(1.0F, 2 * glm::length(c.direction) * std::max(std::abs(c.least), std::abs(c.most)));
            }
            m_found.spread = std::max(m_found.spread, std::min(offset + design->spread, largestPlausible));
            m_found.particleRange = std::max(m_found.particleRange, design->range);
        }
    }

    void addHook(const dat::Hook& hook) {
        const auto alters = [this] { m_found.altersModel = true; };
        std::visit(Overloaded{
                       [&](const dat::CreateParticleHook& create) { addEmitter(create); },
                       [&](const dat::CallScriptHook& call) { addScript(call.script); },
                       [&](const dat::SoundHook&) { m_found.sounds = true; },
                       [&](const dat::SoundTableHook&) { m_found.sounds = true; },
                       [&](const dat::ScaleHook& scale) {
                           m_found.largestScale = std::max(m_found.largestScale, plausibleOrZero(scale.end));
                           alters();
                       },
                       [&](const dat::ReplacePartHook& swap) {
                           addShape(*m_library.assets().partShape(swap.model));
                           alters();
                       },
                       [&](const dat::SwitchHook&) { alters(); },
                       [&](const dat::FadeHook&) { alters(); },
                       [&](const dat::SpinHook&) { alters(); },
                       [&](const dat::TextureVelocityHook&) { alters(); },
                       [](const auto&) {},
                   },
                   hook.detail);
    }

    const effects::EffectLibrary& m_library;
    world::Problems& m_problems;
    Repertoire m_found;
    std::set<DataId> m_known;
    std::vector<DataId> m_unread;
    float m_partDistance = 0;
    float m_partScale = 0;
    float m_shapeRadius = 0;
};

} // namespace

Repertoire repertoireOf(const world::Model& model, const effects::EffectLibrary& scripts,
                        const animation::MotionLibrary& motions, world::Problems& problems) {
    RepertoireSurvey survey(model, scripts, problems);
    auto loop = std::make_shared<animation::Playlist>();
    loop->add(motions, {.animation = model.defaultAnimation}, 1);
    if (!loop->clips.empty()) {
        survey.addAnimation(std::move(loop));
    }
    return survey.finish();
}

} // namespace ps::presentation
