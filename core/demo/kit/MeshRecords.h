#pragma once

#include "core/dat/records/Mesh.h"
#include "core/demo/kit/Mesh.h"

namespace ps::demo {

/// The walls of a room, facing in, or the shell of a building, facing out; and the openings in them.
struct Enclosure {
    Mesh mesh;
    std::vector<Outline> portals; ///< Facing as the walls do.

    /// Cuts an opening, which may be given either way round and may take up a whole wall.
    Enclosure& open(const Outline& opening) {
        portals.push_back(mesh.pierce(opening));
        return *this;
    }

    Enclosure& add(const Enclosure& other, const Frame& frame = {}) {
        mesh.add(other.mesh, frame);
        for (const Outline& portal : other.portals) {
            portals.push_back(moved(portal, frame));
        }
        return *this;
    }
};

/// Has no id yet.
dat::GfxObj makeGfxObj(const Mesh& mesh);

/// A building's model, whose drawing tree has a node for each portal.
dat::GfxObj makeShell(const Enclosure& shell, const Material& portalMaterial);

/// Sets `surfaces` to those that the polygons index.
dat::CellStruct makeCellStruct(const Enclosure& room, const Material& portalMaterial, std::vector<DataId>& surfaces);

} // namespace ps::demo
