#include "views/panels/assets/effects/StepRows.h"

#include "core/base/Overloaded.h"
#include "core/base/QtText.h"
#include "core/dat/records/Effects.h"
#include "core/dat/sound/SoundNames.h"

namespace ps::panels {
namespace {

struct StepDetails {
    std::string text;
    DataId record;
};

std::string onPart(std::int32_t part) {
    return part == dat::wholeObject ? "" : fmt::format(" on part {}", part);
}

StepDetails detailsOfStep(const dat::Hook& hook) {
    using Details = StepDetails;
    return std::visit(
        Overloaded{
            [](const dat::CreateParticleHook& create) {
                return Details{(create.emitter != 0 ? fmt::format(" #{}", create.emitter) : "") + onPart(create.part),
                               create.info};
            },
            [](const dat::EmitterHook& end) { return Details{fmt::format(" #{}", end.emitter)}; },
            [](const dat::CallScriptHook& call) {
                return Details{call.pause > 0 ? fmt::format(" within {:g} s", call.pause) : "", call.script};
            },
            [](const dat::SoundHook& sound) {
                return Details{fmt::format(" at volume {:g}, chance {:g}", sound.volume, sound.probability),
                               sound.wave};
            },
            [](const dat::SoundTableHook& sound) { return Details{" " + dat::soundName(sound.sound)}; },
            [](const dat::FadeHook& fade) {
                return Details{
                    fmt::format(" {:g} to {:g} in {:g} s{}", fade.start, fade.end, fade.seconds, onPart(fade.part))};
            },
            [](const dat::ScaleHook& scale) {
                return Details{fmt::format(" to {:g} in {:g} s", scale.end, scale.seconds)};
            },
            [](const dat::SwitchHook& flag) { return Details{flag.on ? " on" : " off"}; },
            [](const dat::SpinHook& spin) {
                return Details{fmt::format(" {:g}, {:g}, {:g}", spin.omega.x, spin.omega.y, spin.omega.z)};
            },
            [](const dat::TextureVelocityHook& scroll) {
                return Details{fmt::format(" {:g}, {:g}{}", scroll.velocity.x, scroll.velocity.y, onPart(scroll.part))};
            },
            [](const dat::ReplacePartHook& swap) { return Details{fmt::format(" {}", swap.part), swap.model}; },
            [](const dat::AttackHook& attack) { return Details{onPart(attack.part)}; },
            [](const dat::PartScriptHook& held) { return Details{onPart(held.part)}; },
            [](std::monostate) { return Details{}; },
        },
        hook.detail);
}

} // namespace

HookItems hookItems(const dat::Hook& hook) {
    const StepDetails details = detailsOfStep(hook);
    const QString text = qformat("{}{}", toString(hook.kind), details.text);
    return {details.record ? workbench::linkItem(details.record) : workbench::Item{}, {.text = text, .toolTip = text}};
}

std::vector<workbench::Column> stepColumns() {
    return {{"Time", 9}, {"Record", 11}, {"Step", 10}};
}

workbench::Row stepRow(const dat::ScriptStep& step, bool taken) {
    const auto [record, words] = hookItems(step.hook);
    return {{workbench::statusItem(qformat("{:.2f} s", step.startTime),
                                   taken ? workbench::Tone::Special : workbench::Tone::Muted),
             record, words}};
}

} // namespace ps::panels
