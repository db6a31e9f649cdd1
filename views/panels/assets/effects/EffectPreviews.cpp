#include "views/panels/assets/effects/EffectPreviews.h"

#include "core/dat/GameData.h"
#include "core/world/Assets.h"
#include "views/panels/assets/effects/EffectStage.h"
#include "views/panels/assets/effects/ScriptPreview.h"
#include "views/workbench/Workbench.h"

#include <QBoxLayout>

#include <array>

namespace ps::panels {
namespace {

QString emitterSummary(const dat::ParticleEmitterInfo& info) {
    static constexpr std::array motions{
        "Still",
        "Local velocity",
        "Local velocity, global acceleration",
        "Local velocity, global acceleration, spin",
        "Swarm",
        "Explode",
        "Implode",
        "Local velocity and acceleration",
        "Local velocity, acceleration and spin",
        "Global velocity and acceleration",
        "Global velocity and acceleration, spin",
        "Global velocity",
    };
    if (!info.hardwareModel) {
        return "It names no hardware model, so the game draws nothing.";
    }
    const std::size_t index = static_cast<std::uint32_t>(info.motion) - 1;
    return QString(index < motions.size() ? motions[index] : "An unknown motion, shown still") + '.';
}

class EmitterPreview : public Preview {
public:
    explicit EmitterPreview(workbench::Workbench& bench) : m_stage(new EffectStage(bench)) {
        auto* const column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->addWidget(m_stage);
    }

    void showRecord(const dat::Entry& entry) override {
        const auto info = m_stage->library().assets().data().read<dat::ParticleEmitterInfo>(entry.id);
        m_stage->play({.emitter = entry.id, .note = emitterSummary(info)});
    }

private:
    EffectStage* m_stage;
};

} // namespace

std::vector<PreviewKind> effectPreviews() {
    using Type = dat::RecordType;
    return {{{Type::ParticleEmitterInfo}, [](workbench::Workbench& bench) { return new EmitterPreview(bench); }},
            {{Type::PhysicsScript, Type::PhysicsScriptTable},
             [](workbench::Workbench& bench) { return new ScriptPreview(bench); }}};
}

} // namespace ps::panels
