#pragma once

#include "core/world/Assets.h"
#include "core/world/World.h"
#include "tests/support/RoomKit.h"

#include <QTemporaryDir>

namespace ps::test {

/// A tiny world as real DAT files in a temporary folder.
///
///     TestWorld made;
///     demo::SiteRecords dungeon = made.corridor(block, 3).records();
///     dungeon.cell(CellId(block, 0x100)).visibleCells.clear(); // plant a fault, if need be
///     made.add(dungeon);
///     const world::World world = made.load(block);
class TestWorld {
public:
    static constexpr float roomSide = RoomKit::roomSide;
    static constexpr float roomHeight = RoomKit::roomHeight;
    static constexpr float landHeight = 20;

    /// Has a plain Region and no landblocks.
    TestWorld();

    demo::RecordFactory& factory() { return m_factory; }
    const demo::Material& stone() const { return m_stone; }

    /// Flat grass at `landHeight`, on a landblock and on those within `radius` of it.
    void addLand(LandblockId centre, int radius = 0);

    // As RoomKit's, in stone.
    demo::Site rooms(LandblockId block, const std::vector<std::string>& plan, const Vec3& origin = Vec3(0)) {
        return m_kit.rooms(block, plan, origin);
    }
    CellId addHouse(demo::Site& site, const Frame& frame) { return m_kit.addHouse(site, frame); }

    /// One row of rooms, running east.
    demo::Site corridor(LandblockId block, int length, const Vec3& origin = Vec3(0));

    /// A solid GfxObj.
    DataId block(const Box& box);

    void add(const demo::SiteRecords& records) { records.addTo(m_factory); }
    void add(const demo::Site& site) { add(site.records()); }

    /// These write the files at the first call; what is added later is not in them.
    const QString& folder();
    const std::shared_ptr<const world::Assets>& assets();

    /// The landblock and, unless it is a sealed dungeon, its neighbours.
    world::World load(LandblockId block);

private:
    QTemporaryDir m_directory;
    QString m_folder;
    demo::RecordFactory m_factory;
    demo::Material m_stone;
    RoomKit m_kit;
    std::shared_ptr<const world::Assets> m_assets;
};

} // namespace ps::test
