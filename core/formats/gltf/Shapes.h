#pragma once

#include "core/formats/gltf/Document.h"
#include "core/world/Model.h"

#include <functional>

namespace ps::formats::gltf {

/// Adds what the game does not draw, in see-through colours: collision shapes in red and portals in blue.
class Shapes {
public:
    explicit Shapes(Document& document) : m_document(document) {}

    /// Polygons, shared under `owner`, which names what they belong to. `place` gives the node's name and frame.
    void addCollision(int parent, Node place, const world::CollisionMesh& polygons, const std::string& owner);

    /// Those of a model whose parts do not collide.
    void addSpheresAndCylinders(int parent, const world::Model& model);

    /// A convex outline in the parent's space.
    void addPortal(int parent, Node place, std::span<const Vec3> outline);

private:
    std::optional<int> collisionMesh(const std::string& name, const std::function<void(Primitive&)>& fill);

    Document& m_document;
    std::map<std::string, std::optional<int>> m_meshes;
};

} // namespace ps::formats::gltf
