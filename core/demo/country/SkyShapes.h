#pragma once

#include "core/demo/kit/Mesh.h"

namespace ps::demo {

class RecordFactory;

constexpr float skyRadius = 500;

/// A cap of a sphere as seen from within, from an elevation in degrees up, with texture coordinates by direction.
Mesh skyCap(const std::vector<float>& elevations, const Material& material, Vec2 (*uvOf)(const Vec3& direction));

/// The sky stays at height 0, so it is made vast, lest its horizon sink when seen from a hill.
DataId addSkyModel(RecordFactory& factory, const Mesh& mesh);

} // namespace ps::demo
