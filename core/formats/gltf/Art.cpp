#include "core/formats/gltf/Art.h"

#include "core/base/Format.h"
#include "core/dat/Image.h"
#include "core/world/Assets.h"

#include <glm/ext/vector_float4.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace ps::formats::gltf {
namespace {

using world::Blend;
using Corners = std::span<const std::uint32_t, 3>;

Vec3 linearColour(Vec3 colour) {
    for (int i = 0; i < 3; ++i) {
        colour[i] = colour[i] <= 0.04045F ? colour[i] / 12.92F : std::pow((colour[i] + 0.055F) / 1.055F, 2.4F);
    }
    return glm::clamp(colour, 0.0F, 1.0F);
}

bool addsLight(Blend blend) {
    return blend == Blend::Additive || blend == Blend::AdditiveAlpha || blend == Blend::AdditiveInverseAlpha;
}

bool gltfLacks(Blend blend) {
    return blend != Blend::Opaque && blend != Blend::Alpha;
}

/// The colour that looks most like this one when it is blended by its alpha, which is the only way that glTF has.
/// One that adds light becomes as clear as it is dark.
glm::vec4 asAlphaBlended(const Vec3& colour, float alpha, Blend blend) {
    const bool inverse = blend == Blend::InverseAlpha || blend == Blend::AdditiveInverseAlpha;
    const float weight = inverse ? 1 - alpha : alpha;
    if (!addsLight(blend)) {
        return {colour, weight};
    }
    const float peak = std::max({colour.x, colour.y, colour.z, 1e-6F});
    return {colour / peak, blend == Blend::Additive ? peak : peak * weight};
}

void restateForAlphaBlending(Bytes& rgba, Blend blend, float opacity) {
    for (std::size_t at = 0; at + 4 <= rgba.size(); at += 4) {
        const glm::vec4 stored = glm::vec4(rgba[at], rgba[at + 1], rgba[at + 2], rgba[at + 3]) / 255.0F;
        const glm::vec4 texel = asAlphaBlended(Vec3(stored), stored.w * opacity, blend);
        for (int i = 0; i < 4; ++i) {
            rgba[at + i] = static_cast<std::uint8_t>(std::lround(texel[i] * 255));
        }
    }
}

/// One batch's triangles, by whether they are seen from one side or from both. A world::Mesh has a two-sided face
/// twice, and a ray tracer would shade each with the other's shadow.
std::array<std::vector<Corners>, 2> trianglesBySides(const world::Mesh& mesh, const world::MeshBatch& batch) {
    using Outline = std::array<std::array<float, 5>, 3>;
    const auto outlineOf = [&mesh](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        Outline outline{};
        std::ranges::transform(std::array{a, b, c}, outline.begin(), [&mesh](std::uint32_t index) {
            const auto& [position, normal, uv] = mesh.vertices[index];
            return std::array{position.x, position.y, position.z, uv.x, uv.y};
        });
        return outline;
    };
    std::vector<std::pair<Corners, bool>> fronts;
    std::map<Outline, std::size_t> unpaired;
    for (std::size_t at = 0; at + 3 <= batch.indexCount; at += 3) {
        const Corners corners = std::span(mesh.indices).subspan(batch.firstIndex + at).first<3>();
        if (const auto front = unpaired.extract(outlineOf(corners[0], corners[2], corners[1]))) {
            fronts[front.mapped()].second = true;
        } else {
            unpaired.emplace(outlineOf(corners[0], corners[1], corners[2]), fronts.size());
            fronts.emplace_back(corners, false);
        }
    }
    std::array<std::vector<Corners>, 2> triangles;
    for (const auto& [corners, twoSided] : fronts) {
        triangles[twoSided ? 1 : 0].push_back(corners);
    }
    return triangles;
}

Primitive primitiveOf(const world::Mesh& mesh, const std::vector<Corners>& triangles, int material) {
    Primitive primitive{.material = material};
    std::map<std::uint32_t, std::uint32_t> renumbered;
    for (const Corners corners : triangles) {
        for (const std::uint32_t index : corners) {
            const auto [known, added] = renumbered.emplace(index, static_cast<std::uint32_t>(renumbered.size()));
            if (added) {
                primitive.vertices.push_back(mesh.vertices[index]);
            }
            primitive.indices.push_back(known->second);
        }
    }
    return primitive;
}

} // namespace

std::optional<int> Art::mesh(const std::shared_ptr<const world::Mesh>& source, const std::string& name) {
    if (const auto known = m_meshes.find(source); known != m_meshes.end()) {
        return known->second;
    }
    world::mergeProblems(m_problems, source->problems);
    Mesh made{.name = name};
    for (const world::MeshBatch& batch : source->batches) {
        Material look = material(batch);
        for (const std::vector<Corners>& triangles : trianglesBySides(*source, batch)) {
            if (!triangles.empty()) {
                made.primitives.push_back(primitiveOf(*source, triangles, m_document.addMaterial(look)));
            }
            look.name += " two-sided";
            look.twoSided = true;
        }
    }
    return m_meshes[source] = m_document.addMesh(std::move(made));
}

std::shared_ptr<const world::Image> Art::pixels(const world::ImageKey& key) {
    auto decoded = m_assets.image(key);
    world::mergeProblems(m_problems, decoded->problems);
    return decoded;
}

int Art::image(const world::Material& source) {
    const bool restated = gltfLacks(source.blend);
    const std::tuple key(source.image, restated ? source.blend : Blend::Opaque, restated ? source.opacity : 1.0F);
    if (const auto known = m_images.find(key); known != m_images.end()) {
        return known->second;
    }
    const auto decoded = pixels(source.image);
    dat::Image picture{decoded->width, decoded->height, decoded->rgba};
    if (restated) {
        restateForAlphaBlending(picture.rgba, source.blend, source.opacity);
    }
    const std::string name = decoded->placeholder ? "Placeholder" : fmt::format("RenderSurface {}", decoded->record);
    return m_images[key] = m_document.addImage({name, dat::encodePng(picture)});
}

Material Art::material(const world::MeshBatch& batch) {
    const world::Material& source = batch.material;
    Material made{.name = "Untextured"};
    if (source.surface) {
        made.name = fmt::format("Surface {}", source.surface);
        made.extras["surface"] = toString(source.surface);
    } else if (source.placeholder) {
        made.name = "Placeholder";
    }
    glm::vec4 colour = asAlphaBlended(source.colour, source.opacity, source.blend);
    if (source.textured()) {
        made.image = image(source);
        made.repeats = batch.repeats;
        made.extras["texture"] = toString(source.image.texture);
        colour = glm::vec4(Vec3(1), gltfLacks(source.blend) ? 1 : source.opacity);
    }
    const Vec3 tint = linearColour(Vec3(colour));
    made.colour = addsLight(source.blend) ? Vec3(0) : tint;
    made.emission = addsLight(source.blend) ? tint : tint * source.luminosity;
    made.opacity = colour.w;
    if (source.blend != Blend::Opaque) {
        made.alpha = Material::Alpha::Blend;
    } else if (source.alphaTest && source.textured()) {
        made.alpha = Material::Alpha::Mask;
        made.cutoff = pixels(source.image)->alphaThreshold();
    }
    if (addsLight(source.blend)) {
        made.extras["blend"] = "additive";
    }
    return made;
}

} // namespace ps::formats::gltf
