#pragma once

#include "core/formats/gltf/Document.h"

#include <memory>
#include <tuple>

namespace ps::world {
class Assets;
}

namespace ps::formats::gltf {

/// Puts what the game draws into a document: each mesh and image once, however often it is asked for.
class Art {
public:
    /// Adds to `problems` whatever got a placeholder.
    Art(const world::Assets& assets, Document& document, world::Problems& problems)
        : m_assets(assets), m_document(document), m_problems(problems) {}

    /// Nothing if it draws nothing. The first name that it is given stays.
    std::optional<int> mesh(const std::shared_ptr<const world::Mesh>& source, const std::string& name);

    /// A texture as it is stored.
    int image(DataId texture) { return image(world::Material{.image = {texture}}); }

    std::shared_ptr<const world::Image> pixels(const world::ImageKey& key);

private:
    int image(const world::Material& source);
    Material material(const world::MeshBatch& batch);

    const world::Assets& m_assets;
    Document& m_document;
    world::Problems& m_problems;
    std::map<std::shared_ptr<const world::Mesh>, std::optional<int>> m_meshes;
    std::map<std::tuple<world::ImageKey, world::Blend, float>, int> m_images;
};

} // namespace ps::formats::gltf
