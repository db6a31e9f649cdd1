#pragma once

#include "views/render/frame/FramePlan.h"

#include <unordered_map>

namespace ps::render {

/// Decides which lights shine on what in one picture, and puts them on its draw list.
class LightPlanner {
public:
    LightPlanner(FramePlan& plan, const GpuWorld& world, const PlanInputs& inputs);

    /// For a cell's walls, or what stands in it.
    Look inCell(const world::LandblockSnapshot& block, const world::EnvCell& cell, Lighting lighting);

    /// For a model outdoors, or with none for particles. `offset` leads to the landblock of `bounds`.
    Look outdoors(const Box& bounds, const Vec3& offset, const world::Model* model);

    /// Notes the land cells on which lamplight falls.
    void lightGround(const world::Terrain& terrain, const GpuTerrain& ground);

private:
    void gatherCarried(bool indoors, std::vector<GpuLight>& lights) const;
    void gatherLamps(const GpuWorld& world, float darkness);
    LightRun lampsOn(const Box& bounds); ///< In the view's space.

    FramePlan& m_plan;
    const Scene& m_scene;
    const View& m_view;
    bool m_lit;
    Box m_lamplit; ///< Round all that the lamps reach.
    std::unordered_map<const world::EnvCell*, LightRun> m_cellLights;
};

} // namespace ps::render
