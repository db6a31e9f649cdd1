#include "core/formats/gltf/Clips.h"

#include "core/animation/Playlist.h"
#include "core/formats/gltf/Faults.h"
#include "core/world/Assets.h"

#include <algorithm>
#include <cmath>

namespace ps::formats::gltf {
namespace {

/// Of single parts, in one file. It bounds the memory that a damaged table can ask for.
constexpr std::size_t mostPartFrames = 16'000'000;

/// Slower than this, in frames a second, a run is one pose that is held, as an open door's is.
constexpr float leastFrameRate = 0.01F;

/// From the low 16 bits, which are all that the keys of a table keep.
std::string motionName(std::uint32_t command) {
    const auto number = static_cast<std::uint16_t>(command);
    const animation::MotionCommand known = animation::motionFromWire(number);
    return known != animation::MotionCommand::None ? toString(known) : hex32(number);
}

bool isHeld(const animation::Clip& run) {
    return std::abs(run.rate) < leastFrameRate;
}

/// The last pose is there so that the one before it has its full time.
std::vector<const dat::Pose*> posesOf(const std::vector<animation::Clip>& runs, bool repeats,
                                      std::vector<float>& times) {
    std::vector<const dat::Pose*> poses;
    times = {0};
    for (const animation::Clip& run : runs) {
        const float step = 1 / (isHeld(run) ? dat::AnimationClip().frameRate : std::abs(run.rate));
        const float start = times.back();
        for (int count = 0; count < (isHeld(run) ? 1 : run.length()); ++count) {
            poses.push_back(&run.animation->frames[run.frameAfter(count)]);
            times.push_back(std::max(start + step * static_cast<float>(count + 1),
                                     std::nextafter(times.back(), std::numeric_limits<float>::max())));
        }
    }
    // Only the last run of a cycle repeats.
    const dat::Pose* const last = poses.back();
    poses.push_back(repeats ? &runs.back().animation->frames[runs.back().frameAfter(0)] : last);
    return poses;
}

} // namespace

Clips::Clips(const std::shared_ptr<const world::Assets>& assets, const world::Model& model, std::vector<int> partNodes,
             Document& document, world::Problems& problems)
    : m_assets(*assets),
      m_library(assets),
      m_model(model),
      m_partNodes(std::move(partNodes)),
      m_document(document),
      m_problems(problems) {}

void Clips::addAnimation(DataId id) {
    if (const auto record = m_library.animation(id); record && record->partCount != m_partNodes.size()) {
        const std::string fault =
            fmt::format("moves {}, and the model has {}", counted(record->partCount, "part"), m_partNodes.size());
        world::mergeProblems(m_problems, {world::badRecord(dat::Animation::type, id, fault)});
    }
    const dat::AnimationClip whole{id};
    add({.name = fmt::format("Animation {}", id)}, {&whole, 1}, Ending::Stops);
}

void Clips::addMotionTable(DataId id) {
    const auto table = m_library.table(id);
    if (!table) {
        noteFaults<dat::MotionTable>(m_assets.data(), id, m_problems);
        return;
    }
    const auto addMotion = [&](const dat::Motion& motion, std::uint32_t key, const std::string& name, const char* kind,
                               Ending ending) {
        const std::string stance = key >> 16 == 0 ? "Any" : motionName(key >> 16);
        add({.name = stance + " " + name, .extras = {{"motion_table", toString(id)}, {"kind", kind}}}, motion.clips,
            ending);
    };
    const auto isDefault = [&](std::uint32_t key) {
        return std::ranges::any_of(table->styleDefaults, [key](const dat::StyleDefault& style) {
            return dat::MotionTable::key(style.id, style.motion) == key;
        });
    };
    // Importers show the first clip, so that is the one in which the model stands.
    std::vector<dat::Motion> cycles = table->cycles;
    std::ranges::stable_partition(cycles, [&](const dat::Motion& cycle) {
        return isDefault(cycle.id) && cycle.id >> 16 == (table->defaultStyle & 0xFFFFU);
    });
    for (const dat::Motion& cycle : cycles) {
        addMotion(cycle, cycle.id, motionName(cycle.id), "cycle", Ending::Repeats);
    }
    for (const dat::Motion& modifier : table->modifiers) {
        addMotion(modifier, modifier.id, motionName(modifier.id) + " modifier", "modifier", Ending::Repeats);
    }
    for (const dat::MotionLinks& links : table->links) {
        const std::string from = (links.id & 0xFFFFU) == 0 ? "any" : motionName(links.id);
        for (const dat::Motion& target : links.targets) {
            const bool action = isAction(animation::MotionCommand{target.id});
            const std::string name = (action && isDefault(links.id) ? "" : from + " to ") + motionName(target.id);
            addMotion(target, links.id, name, action ? "action" : "link", Ending::Stops);
        }
    }
}

void Clips::add(Clip clip, std::span<const dat::AnimationClip> runs, Ending ending) {
    animation::Playlist playlist;
    std::size_t frames = 0;
    for (const dat::AnimationClip& run : runs) {
        const std::size_t before = playlist.clips.size();
        playlist.add(m_library, run, 1);
        if (playlist.clips.size() == before) {
            noteFaults<dat::Animation>(m_assets.data(), run.animation, m_problems);
            world::mergeProblems(m_problems, {world::badRecord(dat::Animation::type, run.animation,
                                                               "has no frames, or is played at an impossible rate")});
            continue;
        }
        frames += static_cast<std::size_t>(playlist.clips.back().length()) * m_partNodes.size();
        std::string& played = clip.extras["animations"];
        played += (played.empty() ? "" : " ") + toString(run.animation);
    }
    if (frames == 0) {
        return;
    }
    m_frames += frames;
    if (m_frames > mostPartFrames) {
        const std::string message =
            fmt::format("the clips from '{}' on are left out, as they are too many for one file", clip.name);
        world::mergeProblems(m_problems, {{world::Problem::Kind::Bad, DataId(0xFFFFFFFF), message}});
        return;
    }
    const std::vector<const dat::Pose*> poses = posesOf(playlist.clips, ending == Ending::Repeats, clip.times);
    for (std::size_t part = 0; part < m_partNodes.size(); ++part) {
        Clip::Track& track = clip.tracks.emplace_back(Clip::Track{m_partNodes[part]});
        track.frames.reserve(poses.size());
        for (const dat::Pose* const pose : poses) {
            track.frames.push_back(part < pose->parts.size() ? pose->parts[part] : m_model.parts[part].frame);
        }
    }
    m_document.clips.push_back(std::move(clip));
}

} // namespace ps::formats::gltf
