#pragma once

#include "core/animation/MotionLibrary.h"
#include "core/formats/gltf/Document.h"
#include "core/world/Model.h"

namespace ps::dat {
struct AnimationClip;
}

namespace ps::formats::gltf {

/// Adds a model's animations to a document. They play on the spot: the object itself does not travel.
class Clips {
public:
    /// `partNodes` has a node for each of the model's parts. What cannot be played is added to `problems`.
    Clips(const std::shared_ptr<const world::Assets>& assets, const world::Model& model, std::vector<int> partNodes,
          Document& document, world::Problems& problems);

    void addAnimation(DataId id);

    /// A clip for each cycle, action and change of state: "NonCombat Ready", "NonCombat Ready to Sitting".
    void addMotionTable(DataId id);

private:
    enum class Ending { Repeats, Stops };

    void add(Clip clip, std::span<const dat::AnimationClip> runs, Ending ending);

    const world::Assets& m_assets;
    animation::MotionLibrary m_library;
    const world::Model& m_model;
    std::vector<int> m_partNodes;
    Document& m_document;
    world::Problems& m_problems;
    std::size_t m_frames = 0; ///< Of all tracks so far.
};

} // namespace ps::formats::gltf
