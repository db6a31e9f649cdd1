#pragma once

#include "core/world/Assets.h"
#include "core/world/World.h"

#include <QTemporaryDir>

namespace ps::test {

/// An obstacle course as DAT files, with the demo's figures.
///
/// The dungeon's floor is at 0. The hall spans x 5 to 15 and y -35 to -25, 6 m high, and opens east into an annex of
/// the same size. A doorway at x 9 to 11 leads north to a closet. In the hall's north-west corner is a 2 m platform
/// (x to 8, y from -28). The hall's 1.5 m bar lies along y -33 from x 13 to 19. The annex has a 0.4 m step at (22,
/// -28), 2 m square, and a post of radius 0.5 at (18, -28). A 4.4 m shelf, too high to stand on under the ceiling,
/// lines the closet's north wall from y -15.
///
/// The meadow and the field east of it are level at 10 m. North of the meadow is sea, and its west rim rises steeply
/// from x 24. A hut at (84, 84), 8 m square, has its door to the south. A boulder of radius 1 lies at (130, 84).
class Course {
public:
    static constexpr LandblockId dungeon{0x8C, 0x04};
    static constexpr CellId hall{dungeon, 0x100};
    static constexpr CellId annex{dungeon, 0x101};
    static constexpr CellId doorway{dungeon, 0x102};
    static constexpr CellId closet{dungeon, 0x103};

    static constexpr LandblockId meadow{0xA9, 0xB4};
    static constexpr LandblockId field{0xAA, 0xB4};
    static constexpr LandblockId sea{0xA9, 0xB5};
    static constexpr CellId hutRoom{meadow, 0x101};

    /// Leaves out the record of `lostCell`.
    explicit Course(CellId lostCell = {});

    const std::shared_ptr<const world::Assets>& assets() const { return m_assets; }
    const world::World& world() const { return m_world; }

    static Position outdoors(float x, float y, float z = 10.005F) {
        return {landCellAt(meadow, {x, y, z}), {{x, y, z}}};
    }

private:
    QTemporaryDir m_folder;
    std::shared_ptr<const world::Assets> m_assets;
    world::World m_world;
};

} // namespace ps::test
