#include "core/presentation/statics/LivingStatics.h"

#include "core/animation/Playlist.h"
#include "core/visibility/Sight.h"

#include <algorithm>
#include <utility>

namespace ps::presentation {
namespace {

std::uint64_t seedOfStatic(const world::StaticId& id) {
    const auto block = static_cast<std::uint64_t>(id.landblock.x()) << 8 | static_cast<std::uint64_t>(id.landblock.y());
    return effects::Random::keyed(block, id.index).bits();
}

/// A dungeon shares its coordinates with whatever lies round it, but nothing is seen or heard between them.
bool isSealedOff(const world::LandblockSnapshot& block, const world::Static& fixed, const world::World& world,
                 const Position& viewer) {
    const world::LandblockSnapshot* home = world.landblock(viewer.landblock());
    const bool inDungeon = home != nullptr && home->sealed && viewer.cell.isIndoor();
    return block.sealed && fixed.owner.isIndoor() ? &block != home || !inDungeon : inDungeon;
}

bool comesWithin(const world::LandblockSnapshot& block, const Position& viewer, float metres) {
    const Vec3 point = viewer.originIn(block.id);
    return !block.statics.empty() &&
           glm::distance(point, glm::min(glm::max(point, block.bounds.min), block.bounds.max)) <= metres;
}

} // namespace

struct LivingStatics::Picture {
    const Viewer& viewer;
    double seconds = 0;
    effects::Particles& particles;
    std::size_t alive = 0;
};

LivingStatics::LivingStatics(std::shared_ptr<const world::Assets> assets, Start start)
    : m_scripts(std::make_shared<effects::EffectLibrary>(assets)), m_motions(std::move(assets)), m_start(start) {}

std::span<const PosedStatic> LivingStatics::show(const world::World& world, const Viewer& viewer, double seconds,
                                                 effects::Particles& particles) {
    follow(world);
    forgetUnseen();
    m_posed.clear();
    Picture picture{viewer, seconds, particles};
    if (viewer.sight != nullptr) {
        showInterior(viewer.sight->home, picture);
        for (const visibility::Interior& building : viewer.sight->buildings) {
            showInterior(building, picture);
        }
    }
    if (viewer.sight == nullptr || viewer.sight->outside) {
        for (const world::SnapshotPtr& snapshot : world.landblocks()) {
            showBlock(snapshot, picture);
        }
    }
    return m_posed;
}

std::vector<effects::PlacedSound> LivingStatics::listen(const world::World& world, const Position& ear,
                                                        double seconds) {
    follow(world);
    std::vector<effects::PlacedSound> sounds;
    for (const world::SnapshotPtr& snapshot : world.landblocks()) {
        if (!comesWithin(*snapshot, ear, earshot)) {
            continue;
        }
        LivingBlock& block = livingBlock(snapshot);
        const Vec3 point = ear.originIn(snapshot->id);
        for (const std::uint32_t index : block.audible) {
            LivingStatic& living = block.statics[index];
            const world::Static& fixed = *living.fixed;
            if (glm::distance(point, fixed.frame.origin) > earshot || isSealedOff(*snapshot, fixed, world, ear)) {
                continue;
            }
            if (!living.heard) {
                living.heard = begin(living, true);
            }
            const double time = timeFor(living, seconds);
            if (effects::lastUpdateBy(time) > 0) {
                living.heard->skipTo(time - effects::updateInterval);
            } else {
                living.heard->rewind();
            }
            for (const effects::Sound& sound : living.heard->seek(time).sounds) {
                sounds.push_back({sound.wave, sound.volume, sound.priority, {fixed.owner, fixed.frame}});
            }
            world::mergeProblems(m_problems, living.heard->player().problems());
        }
    }
    return sounds;
}

world::Problems LivingStatics::takeProblems() {
    const auto taken = static_cast<std::ptrdiff_t>(std::exchange(m_problemsTaken, m_problems.size()));
    return {m_problems.begin() + taken, m_problems.end()};
}

std::size_t LivingStatics::playing() const {
    std::size_t count = 0;
    for (const auto& [id, block] : m_blocks) {
        count += static_cast<std::size_t>(
            std::ranges::count_if(block.statics, [](const LivingStatic& living) { return living.seen != nullptr; }));
    }
    return count;
}

void LivingStatics::follow(const world::World& world) {
    if (!world.sameAs(m_world)) {
        m_world = world;
        std::erase_if(m_blocks, [&](const auto& entry) { return world.share(entry.first) != entry.second.snapshot; });
    }
}

LivingBlock& LivingStatics::livingBlock(const world::SnapshotPtr& snapshot) {
    const auto repertoireFor = [this](const world::Model& model) -> const Repertoire& {
        const auto [place, added] = m_repertoires.try_emplace(model.id);
        if (added) {
            place->second = repertoireOf(model, *m_scripts, m_motions, m_problems);
        }
        return place->second;
    };
    return m_blocks.try_emplace(snapshot->id, m_world, snapshot, repertoireFor).first->second;
}

/// The walk may be of an earlier world, so only its ids are used.
void LivingStatics::showInterior(const visibility::Interior& interior, Picture& picture) {
    const world::SnapshotPtr snapshot = interior.block != nullptr ? m_world.share(interior.block->id) : nullptr;
    if (!snapshot) {
        return;
    }
    LivingBlock& block = livingBlock(snapshot);
    for (const visibility::DrawnCell& drawn : interior.cells) {
        if (const world::EnvCell* cell = snapshot->cell(drawn.cell->id)) {
            for (const std::uint32_t index : block.inCells[snapshot->indexOf(*cell)]) {
                show(block.statics[index], picture);
            }
        }
    }
}

/// What stands outdoors, or without a walk all.
void LivingStatics::showBlock(const world::SnapshotPtr& snapshot, Picture& picture) {
    constexpr float furthestSeen = 1000;
    const Viewer& viewer = picture.viewer;
    if (!comesWithin(*snapshot, viewer.eye, furthestSeen)) {
        return;
    }
    LivingBlock& block = livingBlock(snapshot);
    if (viewer.sight != nullptr) {
        for (const std::uint32_t index : block.outdoors) {
            show(block.statics[index], picture);
        }
        return;
    }
    for (LivingStatic& living : block.statics) {
        const bool home = snapshot->id == viewer.eye.landblock();
        if (living.repertoire->shows() && (home || !isSealedOff(*snapshot, *living.fixed, m_world, viewer.eye))) {
            show(living, picture);
        }
    }
}

void LivingStatics::show(LivingStatic& living, Picture& picture) {
    const Viewer& viewer = picture.viewer;
    const Vec3 origin = living.fixed->frame.origin + landblockOffset(viewer.eye.landblock(), living.id.landblock);
    const float distance = glm::distance(origin, viewer.eye.frame.origin);
    if (std::exchange(living.lastConsidered, m_pictures) == m_pictures || distance > living.range ||
        picture.alive >= mostParticles || (viewer.faces && !viewer.faces(Box{origin, origin}.grownBy(living.radius)))) {
        return;
    }
    if (!living.seen) {
        living.seen = begin(living, false);
    }
    living.lastShown = m_pictures;
    effects::SeekableEffect& effect = *living.seen;
    effect.skipTo(timeFor(living, picture.seconds));
    picture.alive += effect.player().alive();
    world::mergeProblems(m_problems, effect.player().problems());

    const Repertoire& repertoire = *living.repertoire;
    if (distance <= repertoire.particleRange + living.radius) {
        const std::size_t first = picture.particles.groups.size();
        effect.show(picture.particles);
        for (effects::ParticleGroup& group : std::span(picture.particles.groups).subspan(first)) {
            group.id.owner = living.id;
        }
    }
    if (repertoire.altersModel) {
        effect.player().lookAt(effect.time(), effect.parts().size(), living.look);
        m_posed.push_back({living.id, living.fixed, effect.position(), repertoire.reach, effect.parts(), &living.look});
    }
}

void LivingStatics::forgetUnseen() {
    constexpr std::uint64_t picturesKept = 600;
    if (++m_pictures % picturesKept != 0) {
        return;
    }
    for (auto& [id, block] : m_blocks) {
        for (LivingStatic& living : block.statics) {
            if (living.lastShown + picturesKept < m_pictures) {
                living.seen.reset();
            }
        }
    }
}

std::unique_ptr<effects::SeekableEffect> LivingStatics::begin(const LivingStatic& living, bool onlyHeard) const {
    const world::Static& fixed = *living.fixed;
    const effects::Owner owner{
        .scale = fixed.scale, .soundTable = fixed.model->defaultSoundTable, .onlyHeard = onlyHeard};
    effects::EffectPlayer player(m_scripts, owner, seedOfStatic(living.id));
    player.play(fixed.model->defaultScript, 0);

    effects::SeekableEffect::Staging staging{.position = {fixed.owner, fixed.frame}};
    std::ranges::transform(fixed.model->parts, std::back_inserter(staging.parts), &world::Part::frame);
    if (const auto& loop = living.repertoire->loop) {
        player.repeat(loop->clips.front().animation);
        if (!onlyHeard) {
            staging.pose = [cursor = animation::Cursor{loop}, model = fixed.model](double time,
                                                                                   std::vector<Frame>& parts) mutable {
                const effects::Updates update = effects::lastUpdateBy(time);
                cursor.frame = static_cast<int>(update % cursor.playlist->clips.front().length());
                cursor.phase = static_cast<float>((time - effects::timeOfUpdate(update)) / effects::updateInterval);
                animation::blendPose(cursor, *model, 1, parts);
            };
        }
    }
    return std::make_unique<effects::SeekableEffect>(std::move(player), std::move(staging));
}

double LivingStatics::timeFor(const LivingStatic& living, double seconds) const {
    constexpr std::uint64_t mostUpdatesAhead = 300;
    if (m_start == Start::Together || living.repertoire->loop) {
        return seconds;
    }
    return seconds + effects::timeOfUpdate(static_cast<effects::Updates>(seedOfStatic(living.id) % mostUpdatesAhead));
}

} // namespace ps::presentation
