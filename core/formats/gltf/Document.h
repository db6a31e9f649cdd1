#pragma once

#include "core/base/Bytes.h"
#include "core/base/Geometry.h"
#include "core/world/Mesh.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace ps::formats::gltf {

// What a file will hold, still in the game's axes. Every number must be finite. An int is an index into one of the
// document's lists.

using Extras = std::map<std::string, std::string>;

struct Image {
    std::string name;
    Bytes file;
    bool jpeg = false; ///< Else PNG.
};

struct Material {
    enum class Alpha { Opaque, Mask, Blend };

    std::string name;
    std::optional<int> image;
    bool repeats = false;
    Vec3 colour{1};   ///< Linear. It multiplies the image, as does `emission`.
    Vec3 emission{0}; ///< Linear.
    float opacity = 1;
    Alpha alpha = Alpha::Opaque;
    float cutoff = 0.5F; ///< For Alpha::Mask.
    bool twoSided = false;
    Extras extras;

    bool operator==(const Material&) const = default;
};

/// Triangles of one material, counter-clockwise from the front.
struct Primitive {
    int material = 0;
    std::vector<world::MeshVertex> vertices;
    std::vector<std::uint32_t> indices;
};

struct Mesh {
    std::string name;
    std::vector<Primitive> primitives;
};

struct Node {
    std::string name;
    Frame frame;
    Vec3 scale{1};
    std::optional<int> mesh;
    Extras extras;
    std::vector<int> children;
};

struct Clip {
    struct Track {
        int node = 0;
        std::vector<Frame> frames; ///< One for each of the times.
    };

    std::string name;
    std::vector<float> times; ///< Seconds, rising from 0. At least two.
    std::vector<Track> tracks;
    Extras extras;
};

struct Document {
    std::vector<Node> nodes; ///< The first is the root.
    std::vector<Mesh> meshes;
    std::vector<Material> materials;
    std::vector<Image> images;
    std::vector<Clip> clips;

    /// Without a parent it is the root.
    int addNode(std::optional<int> parent, Node node);

    /// Leaves out empty primitives. Nothing if all are.
    std::optional<int> addMesh(Mesh mesh);

    /// Equal materials are kept once.
    int addMaterial(const Material& material);

    int addImage(Image image);

    /// As shown, so a shared mesh counts for each of its nodes.
    std::size_t triangles() const;
};

/// Binary glTF 2.0, with Y up: the game's (x, y, z) is written as (x, z, -y).
Bytes encodeGlb(const Document& document);

} // namespace ps::formats::gltf
