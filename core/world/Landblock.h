#pragma once

#include "core/world/BoxTree.h"
#include "core/world/Model.h"
#include "core/world/Terrain.h"

namespace ps::world {

// Everything here is in landblock space unless it says otherwise.

/// One way through an opening: out of an EnvCell, or from outdoors into a building.
struct Portal {
    CellId to;               ///< None leads outdoors.
    int partner = -1;        ///< The portal of `to` that leads back; negative for none.
    std::uint16_t flags = 0; ///< As stored.
    std::uint16_t polygonId = 0;

    /// Turned by the side flag so that one looks through from the positive side, where the owner lies.
    Plane plane;

    /// Convex, and counter-clockwise from the positive side. Empty if the structure has no such polygon.
    std::vector<Vec3> polygon;

    bool leadsOutdoors() const { return !to; }
    bool exactMatch() const { return (flags & 1U) != 0; }

    /// Flag 2: the owner lies on the positive side of the polygon as it is stored.
    bool ownerOnStoredFront() const { return (flags & 2U) != 0; }
    Vec3 centre() const;
};

/// A fixed object.
struct Static {
    enum class Source { Landblock, Scenery, Cell };

    std::shared_ptr<const Model> model; ///< Never null.
    Frame frame;
    float scale = 1;
    Box bounds;
    CellId owner;
    Source source = Source::Landblock;
    bool outdoors = false; ///< It reaches a land cell, and so is drawn with the landscape.
};

struct EnvCell {
    CellId id;
    Frame frame;
    std::shared_ptr<const CellShape> shape; ///< Never null. In cell space, as is the shell.
    std::shared_ptr<const Mesh> shell;      ///< Never null.
    std::vector<DataId> surfaces;
    std::vector<Portal> portals;
    std::vector<CellId> visible;        ///< The stored visible list, in its order.
    std::vector<std::uint32_t> statics; ///< All that reach into it, its own first, as indices into the snapshot's.
    std::vector<std::uint32_t> lights;  ///< All that reach it, through walls too, nearest first.
    Box bounds;
    ObjectId restriction;
    bool seenOutside = false;

    bool contains(const Vec3& point) const { return shape->contains(frame.toLocal(point)); }
    Vec3 centre() const { return frame.toParent(shape->centre); }
};

/// A door or window of a building, as seen from outdoors.
struct Doorway {
    Portal portal;
    std::vector<CellId> visible; ///< The cells that may be drawn through it.
};

struct Building {
    std::shared_ptr<const Model> model; ///< The shell. Never null.
    Frame frame;
    Box bounds;
    CellId landCell; ///< Where its origin lies.
    std::vector<Doorway> doorways;
};

/// What stands in one of the 64 outdoor cells, as indices into the snapshot's lists.
struct LandCell {
    std::vector<std::uint32_t> statics;   ///< All of this landblock that reach into it; see World::overhangsInto().
    std::vector<std::uint32_t> buildings; ///< Those whose origin lies in it.
};

/// A static's reach into a land cell of another landblock.
struct Overhang {
    CellId cell;
    LandblockId owner;
    std::uint32_t index = 0; ///< Into the owner's statics.
};

enum class Detail { Terrain, Full };

/// One landblock, whole. It is published once and never changes, so any thread may read it.
struct LandblockSnapshot {
    LandblockId id;
    Detail detail = Detail::Terrain;
    std::optional<Terrain> terrain; ///< None if its record cannot be read.

    /// Flat at height 0, with cells and no buildings. Its terrain is seen only from outdoors. Known at either detail.
    bool sealed = false;
    int declaredCells = 0; ///< What its LandblockInfo counts. Known at either detail.

    std::vector<EnvCell> cells; ///< By ascending id, without those that could not be read.
    std::vector<Static> statics;
    std::vector<Building> buildings;
    std::vector<Light> lights;          ///< Of the statics in EnvCells.
    std::vector<Light> outdoorLights;   ///< Of the other statics. The game lights nothing with them.
    std::array<LandCell, 64> landCells; ///< By cell number - 1.
    std::vector<Overhang> overhangs;
    BoxTree cellTree; ///< Of the cells' bounds.

    /// Each once: what a renderer uploads before it can draw this block. The images include the terrain's.
    std::vector<std::shared_ptr<const Mesh>> meshes;
    std::vector<ImageKey> images;

    Problems problems;
    Box bounds;            ///< Of everything, terrain included unless it is sealed.
    std::size_t bytes = 0; ///< Without the assets, which it shares.

    /// Null for any id that is not an EnvCell here.
    const EnvCell* cell(CellId cellId) const {
        const std::size_t slot = cellId.number() - std::size_t{CellId::firstIndoor};
        return slot < cells.size() && cells[slot].id == cellId ? &cells[slot] : searchCell(cellId);
    }
    const EnvCell* searchCell(CellId cellId) const;
    std::size_t indexOf(const EnvCell& envCell) const { return static_cast<std::size_t>(&envCell - cells.data()); }

    /// The EnvCell whose BSP holds the point: `preferred` if it does, else the lowest id. Null if none.
    const EnvCell* cellAt(const Vec3& point, CellId preferred = {}) const;

    /// Cell shells, statics and buildings.
    std::size_t instances() const { return cells.size() + statics.size() + buildings.size(); }
};

using SnapshotPtr = std::shared_ptr<const LandblockSnapshot>;

} // namespace ps::world
