#include "views/panels/assets/models/MotionRows.h"

#include "core/base/QtText.h"
#include "views/panels/assets/effects/StepRows.h"

#include <algorithm>

namespace ps::panels::models {
namespace {

using workbench::Item;
using workbench::Tone;

/// One that does not fire in this direction of play is grey.
std::vector<Item> hookRow(const dat::Hook& hook, int frame, bool backwards) {
    auto [record, words] = hookItems(hook);
    if (hook.direction != dat::HookDirection::Both) {
        const bool onlyBackwards = hook.direction == dat::HookDirection::Backward;
        words.text += onlyBackwards ? ", backwards only" : ", forwards only";
        words.tone = onlyBackwards == backwards ? Tone::Plain : Tone::Muted;
    }
    return {workbench::countItem(frame), words, record};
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
