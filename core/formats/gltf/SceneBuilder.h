#pragma once

#include "core/formats/gltf/Art.h"
#include "core/formats/gltf/Shapes.h"
#include "core/world/Landblock.h"

#include <set>

namespace ps::dat {
struct Environment;
}

namespace ps::formats::gltf {

/// Lays out one thing as the nodes of an empty document, so call just one of the `add` functions.
class SceneBuilder {
public:
    struct Options {
        bool collision = false;
        bool portals = false;
    };

    /// Adds to `problems` whatever was left out or got a placeholder.
    SceneBuilder(const world::Assets& assets, Options options, Document& document, world::Problems& problems);

    /// Gives the node of each part.
    std::vector<int> addModel(const world::Model& model, float scale = 1);

    /// Its structures in a row. They are grey, as it is each EnvCell that gives them surfaces.
    void addEnvironment(const dat::Environment& environment);

    // Both are in landblock space, so that their files line up.
    void addRoom(const world::LandblockSnapshot& block, const world::EnvCell& cell);
    void addLandblock(const world::LandblockSnapshot& block);

private:
    /// A child of the root, made when it is first needed.
    int group(const std::string& name);

    int addCell(int parent, const world::EnvCell& cell);
    void addBuilding(const world::Building& building, std::size_t index);
    void addStatic(int parent, const world::Static& object, std::size_t index);
    void addPlaced(int parent, Node place, const world::Model& model);
    std::vector<int> addParts(int parent, const world::Model& model);
    void addPortal(const std::string& name, const world::Portal& portal, Extras extras);
    void noteFaultsOnce(DataId id);

    const world::Assets& m_assets;
    Options m_options;
    Document& m_document;
    world::Problems& m_problems;
    Art m_art;
    Shapes m_shapes;
    std::map<std::string, int> m_groups;
    std::set<DataId> m_checked;
};

} // namespace ps::formats::gltf
