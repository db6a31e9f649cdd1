#include "views/panels/assets/models/MotionRows.h"

#include "core/base/Overloaded.h"
#include "core/base/QtText.h"

#include <algorithm>

namespace ps::panels::models {
namespace {

using workbench::Item;
using workbench::Tone;

struct HookText {
    std::string values;
    DataId record;
};

std::string partText(std::int32_t part) {
    return part == dat::wholeObject ? "whole object" : fmt::format("part {}", part);
}

HookText hookText(const dat::Hook& hook) {
    using fmt::format;
    return std::visit(
        Overloaded{[](std::monostate) { return HookText(); },
                   [](const dat::SoundHook& it) { return HookText{format("volume {:g}", it.volume), it.wave}; },
                   [](const dat::SoundTableHook& it) { return HookText{format("sound {}", it.sound)}; },
                   [](const dat::AttackHook& it) {
                       return HookText{format("{}, reach {:g} m", partText(it.part), it.radius)};
                   },
                   [](const dat::ReplacePartHook& it) { return HookText{partText(it.part), it.model}; },
                   [](const dat::SwitchHook& it) { return HookText{it.on ? "on" : "off"}; },
                   [](const dat::FadeHook& it) {
                       return HookText{
                           format("{}, {:g} to {:g} in {:g} s", partText(it.part), it.start, it.end, it.seconds)};
                   },
                   [](const dat::ScaleHook& it) { return HookText{format("to {:g} in {:g} s", it.end, it.seconds)}; },
                   [](const dat::CreateParticleHook& it) {
                       return HookText{format("{}, emitter {}", partText(it.part), it.emitter), it.info};
                   },
                   [](const dat::EmitterHook& it) { return HookText{format("emitter {}", it.emitter)}; },
                   [](const dat::PartScriptHook& it) { return HookText{partText(it.part)}; },
                   [](const dat::CallScriptHook& it) { return HookText{format("within {:g} s", it.pause), it.script}; },
                   [](const dat::SpinHook& it) {
                       return HookText{format("{:g} {:g} {:g}", it.omega.x, it.omega.y, it.omega.z)};
                   },
                   [](const dat::TextureVelocityHook& it) {
                       return HookText{format("{}, {:g} {:g}", partText(it.part), it.velocity.x, it.velocity.y)};
                   }},
        hook.detail);
}

/// One that does not fire in this direction of play is grey.
std::vector<Item> hookRow(const dat::Hook& hook, int frame, bool backwards) {
    const auto [values, record] = hookText(hook);
    QStringList notes = values.empty() ? QStringList() : QStringList(qstr(values));
    if (hook.direction != dat::HookDirection::Both) {
        notes.append(hook.direction == dat::HookDirection::Forward ? "forwards only" : "backwards only");
    }
    const bool fires = hook.direction != (backwards ? dat::HookDirection::Forward : dat::HookDirection::Backward);
    return {workbench::countItem(frame),
            {qstr(hook.kind), fires ? Tone::Plain : Tone::Muted},
            record ? workbench::linkItem(record) : Item(),
            {notes.join(", "), Tone::Muted}};
}

} // namespace

QString motionName(std::uint32_t command) {
    const auto number = static_cast<std::uint16_t>(command);
    const animation::MotionCommand whole = animation::motionFromWire(number);
    return whole == animation::MotionCommand::None ? qformat("0x{:04X}", number) : qstr(whole);
}

std::vector<Item> TableMotion::row() const {
    static constexpr std::array kinds{"Cycle", "Link", "Modifier"};
    QStringList notes;
    if (motion.clips.size() > 1) {
        notes.append(qformat("and {} more", motion.clips.size() - 1));
    }
    if (motion.velocity != Vec3(0)) {
        notes.append(qformat("{:.3g} m/s", glm::length(motion.velocity)));
    }
    if (motion.omega != Vec3(0)) {
        notes.append(qformat("{:.3g} rad/s", glm::length(motion.omega)));
    }
    return {{name},
            {resting ? "Default" : kinds.at(static_cast<std::size_t>(kind)), Tone::Muted},
            motion.clips.empty() ? Item{"None", Tone::Muted} : workbench::linkItem(motion.clips.front().animation),
            {notes.join(", "), Tone::Muted}};
}

std::vector<TableMotion> motionsOf(const dat::MotionTable& table) {
    using enum TableMotion::Kind;
    const auto stanceOf = [](std::uint32_t key) { return static_cast<std::uint16_t>(key >> 16); };
    std::vector<TableMotion> motions;
    for (const dat::Motion& cycle : table.cycles) {
        const bool resting = std::ranges::any_of(table.styleDefaults, [&cycle](const dat::StyleDefault& style) {
            return dat::MotionTable::key(style.id, style.motion) == cycle.id;
        });
        motions.push_back({Cycle, stanceOf(cycle.id), motionName(cycle.id), cycle, resting});
    }
    for (const dat::MotionLinks& links : table.links) {
        const QString from = (links.id & 0xFFFFU) == 0 ? "Any" : motionName(links.id);
        for (const dat::Motion& link : links.targets) {
            motions.push_back({Link, stanceOf(links.id), from + " → " + motionName(link.id), link});
        }
    }
    for (const dat::Motion& modifier : table.modifiers) {
        motions.push_back({Modifier, stanceOf(modifier.id), motionName(modifier.id), modifier});
    }
    std::ranges::sort(motions, [](const TableMotion& first, const TableMotion& second) {
        return first.kind != second.kind ? first.kind < second.kind : first.name < second.name;
    });
    return motions;
}

std::vector<PlayedHook> hooksOf(const animation::Playlist& playlist) {
    std::vector<PlayedHook> hooks;
    int frame = 0;
    for (const animation::Clip& clip : playlist.clips) {
        for (int count = 0; count < clip.length(); ++count, ++frame) {
            for (const dat::Hook& hook : clip.animation->frames[clip.frameAfter(count)].hooks) {
                hooks.push_back({frame, hookRow(hook, frame, clip.rate < 0)});
            }
        }
    }
    return hooks;
}

} // namespace ps::panels::models
