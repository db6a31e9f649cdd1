#pragma once

#include "core/world/Model.h"
#include "views/render/Overlay.h"

#include <QString>

namespace ps::world {
class Assets;
}

namespace ps::panels::models {

/// What can be picked and hidden by itself: a part of a model, a room's walls, a static.
struct Piece {
    QString name;
    std::shared_ptr<const world::Model> model; ///< Looks the same from any distance. Its id is the piece's record.
    Frame frame;
    float scale = 1;
    QString note;

    std::size_t triangles() const;
    Box bounds() const;
};

/// All that a preview puts on the turntable.
struct Exhibit {
    std::vector<Piece> pieces;

    /// Set if the pieces are the parts of one model, for its spheres, cylinders, lights and holding locations.
    std::shared_ptr<const world::Model> whole;

    std::vector<std::vector<Vec3>> portals;
    world::Problems problems;
    bool linedUp = false; ///< The pieces only stand side by side, so their joint size means nothing.

    /// Of what is drawn.
    Box bounds() const;
};

/// With every part held at that detail level, or at its last if it has fewer, and never turning to the viewer.
world::Model heldAtLevel(world::Model model, std::size_t level);

/// With each part's own polygons, whatever its degrade record would draw in their place.
world::Model withOwnPolygons(world::Model model, const world::Assets& assets);

/// A piece for each part of a model that one of those two has made, at rest.
Exhibit exhibitOfParts(world::Model model);

/// What can be drawn over an exhibit.
enum class Guide { Wireframe, Collision, SortingSphere, SelectionSphere, Lights, HoldingLocations, Portals };

/// Empty if the exhibit has nothing of the kind. `hidden` has a flag for each piece.
render::Overlay drawGuide(Guide guide, const Exhibit& exhibit, const std::vector<bool>& hidden);

} // namespace ps::panels::models
