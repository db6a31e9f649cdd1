#include "core/formats/gltf/Document.h"

#include <algorithm>

namespace ps::formats::gltf {

int Document::addNode(std::optional<int> parent, Node node) {
    const auto index = static_cast<int>(nodes.size());
    nodes.push_back(std::move(node));
    if (parent) {
        nodes[*parent].children.push_back(index);
    }
    return index;
}

std::optional<int> Document::addMesh(Mesh mesh) {
    std::erase_if(mesh.primitives, [](const Primitive& primitive) { return primitive.indices.empty(); });
    if (mesh.primitives.empty()) {
        return std::nullopt;
    }
    meshes.push_back(std::move(mesh));
    return static_cast<int>(meshes.size()) - 1;
}

int Document::addMaterial(const Material& material) {
    const auto index = std::ranges::find(materials, material) - materials.begin();
    if (index == std::ssize(materials)) {
        materials.push_back(material);
    }
    return static_cast<int>(index);
}

int Document::addImage(Image image) {
    images.push_back(std::move(image));
    return static_cast<int>(images.size()) - 1;
}

std::size_t Document::triangles() const {
    std::size_t count = 0;
    for (const Node& node : nodes) {
        if (node.mesh) {
            for (const Primitive& primitive : meshes[*node.mesh].primitives) {
                count += primitive.indices.size() / 3;
            }
        }
    }
    return count;
}

} // namespace ps::formats::gltf
