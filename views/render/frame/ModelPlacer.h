#pragma once

#include "views/render/frame/DrawList.h"

namespace ps::world {
struct Model;
}

namespace ps::render {

/// Puts the parts of models on a draw list, each at the level of detail for its distance.
class ModelPlacer {
public:
    ModelPlacer(MeshCache& meshes, DrawList& list, const Vec3& eye) : m_meshes(meshes), m_list(list), m_eye(eye) {}

    /// Parts beyond the end of `pose` are at rest.
    void place(const world::Model& model, const Frame& frame, float scale, const Look& look,
               std::span<const Frame> pose = {});

private:
    MeshCache& m_meshes;
    DrawList& m_list;
    Vec3 m_eye;
};

} // namespace ps::render
