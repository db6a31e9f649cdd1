#pragma once

#include "core/animation/MotionLibrary.h"
#include "core/effects/PlacedSound.h"
#include "core/presentation/statics/LivingBlock.h"

#include <map>

namespace ps::visibility {
struct Interior;
struct Sight;
} // namespace ps::visibility

namespace ps::presentation {

/// A static as it is to be drawn in place of its resting self.
struct PosedStatic {
    world::StaticId id;
    const world::Static* fixed = nullptr;
    Position position;
    float reach = 0; ///< Of its parts from its origin, before scaling.
    std::span<const Frame> parts;
    const effects::ObjectLook* look = nullptr;
};

/// Plays the default scripts and animations of statics and scenery, which all begin at time zero. What it gives depends
/// on the time and the place alone, and only those in view or within earshot cost anything.
class LivingStatics {
public:
    static constexpr float earshot = 90;                  ///< Metres.
    static constexpr std::size_t mostParticles = 100'000; ///< In one picture. Further statics are left at rest.

    enum class Start {
        Together,
        Staggered, ///< Those without an animation are some seconds ahead, so that like torches do not pulse as one.
    };

    struct Viewer {
        Position eye;
        const visibility::Sight* sight = nullptr; ///< Null sees into every cell.

        /// Whether a box, measured from the eye's landblock, is before the camera. If unset, all are.
        std::function<bool(const Box&)> faces;
    };

    LivingStatics(std::shared_ptr<const world::Assets> assets, Start start);

    /// Adds to `particles`. What it gives holds until the next call of this or of listen().
    std::span<const PosedStatic> show(const world::World& world, const Viewer& viewer, double seconds,
                                      effects::Particles& particles);

    /// The sounds of the one update that falls at that time.
    std::vector<effects::PlacedSound> listen(const world::World& world, const Position& ear, double seconds);

    /// The records that could not be played, each once.
    world::Problems takeProblems();

    /// How many have been seen of late, and so hold particles.
    std::size_t playing() const;

private:
    struct Picture;

    void follow(const world::World& world);
    LivingBlock& livingBlock(const world::SnapshotPtr& snapshot);
    void showInterior(const visibility::Interior& interior, Picture& picture);
    void showBlock(const world::SnapshotPtr& snapshot, Picture& picture);
    void show(LivingStatic& living, Picture& picture);
    void forgetUnseen();
    std::unique_ptr<effects::SeekableEffect> begin(const LivingStatic& living, bool onlyHeard) const;
    double timeFor(const LivingStatic& living, double seconds) const;

    std::shared_ptr<const effects::EffectLibrary> m_scripts;
    animation::MotionLibrary m_motions;
    Start m_start;
    std::map<DataId, Repertoire> m_repertoires; ///< By model.
    world::World m_world;
    std::map<LandblockId, LivingBlock> m_blocks; ///< Those of `m_world` that have been near.
    std::uint64_t m_pictures = 0;
    std::vector<PosedStatic> m_posed;
    world::Problems m_problems;
    std::size_t m_problemsTaken = 0;
};

} // namespace ps::presentation
