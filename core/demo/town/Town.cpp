#include "core/demo/town/Town.h"

#include "core/demo/art/Props.h"
#include "core/demo/country/Country.h"
#include "core/demo/effects/Effects.h"
#include "core/demo/kit/Site.h"
#include "core/demo/town/House.h"

#include <array>
#include <map>

namespace ps::demo {
namespace {

/// The square reaches 16 m each way from (96, 96). No house crosses the edge of a land cell. The inn is the first.
constexpr std::array<House, 16> townHouses{{
    {"the Lantern Inn",
     {105.2F, 112},
     0,
     10.4F,
     Floors::TwoAndCellar,
     Walls::Whitewash,
     Roofing::Tiles,
     Ridge::AlongStreet},
    {"the guildhall", {87, 112}, 0, 9, Floors::Two, Walls::Ochre, Roofing::Slates, Ridge::GableToStreet},
    {"the bakery", {112, 105}, 90, 8.4F, Floors::Two, Walls::Rose, Roofing::Tiles, Ridge::GableToStreet},
    {"the weaver's", {112, 86.5F}, 90, 9.6F, Floors::One, Walls::Whitewash, Roofing::Thatch, Ridge::AlongStreet},
    {"the chandlery", {105, 80}, 180, 8.4F, Floors::Two, Walls::Brick, Roofing::Slates, Ridge::GableToStreet},
    {"the cooperage", {86.5F, 80}, 180, 9.6F, Floors::One, Walls::Stone, Roofing::Tiles, Ridge::AlongStreet},
    {"the vintner's", {80, 86.5F}, 270, 9.6F, Floors::TwoAndCellar, Walls::Ochre, Roofing::Tiles, Ridge::AlongStreet},
    {"the apothecary's", {80, 105}, 270, 8.6F, Floors::Two, Walls::Whitewash, Roofing::Thatch, Ridge::GableToStreet},
    {"the carter's", {90.5F, 128}, 274, 8.4F, Floors::One, Walls::Rose, Roofing::Thatch, Ridge::AlongStreet},
    {"the scrivener's", {101.5F, 131}, 86, 8.4F, Floors::Two, Walls::Whitewash, Roofing::Slates, Ridge::GableToStreet},
    {"the netmaker's", {90.5F, 64}, 266, 8, Floors::One, Walls::Whitewash, Roofing::Slates, Ridge::GableToStreet},
    {"the pilot's", {101.5F, 62}, 94, 9, Floors::Two, Walls::Rose, Roofing::Thatch, Ridge::AlongStreet},
    {"the smithy", {128, 101.5F}, 4, 9, Floors::One, Walls::Stone, Roofing::Slates, Ridge::AlongStreet},
    {"the farmhouse", {131, 90.5F}, 176, 9, Floors::One, Walls::Ochre, Roofing::Thatch, Ridge::AlongStreet},
    {"the miller's", {63, 101.5F}, 355, 8.4F, Floors::One, Walls::Brick, Roofing::Tiles, Ridge::GableToStreet},
    {"the beekeeper's", {61, 90.5F}, 184, 8, Floors::One, Walls::Whitewash, Roofing::Thatch, Ridge::AlongStreet},
}};

Frame frameOf(const House& house) {
    return at(Vec3(house.doorstep, townHeight), house.heading);
}

/// Every house's first room is numbered before any second, and so on, so that cell ids are known without building.
CellId townCell(std::size_t room, std::size_t house) {
    return {demoTownBlock, static_cast<std::uint16_t>(CellId::firstIndoor + room * townHouses.size() + house)};
}

void addRooms(Site& site, RecordFactory& factory, const Art& art) {
    constexpr std::size_t roomsInEveryHouse = 4;
    std::vector<std::vector<Room>> rooms;
    rooms.reserve(townHouses.size());
    for (const House& house : townHouses) {
        rooms.push_back(roomsOf(house, art));
    }
    const auto addRoom = [&](std::size_t house, std::size_t index) {
        const Room& room = rooms[house][index];
        const Frame frame = frameOf(townHouses[house]);
        const CellId cell = site.addCell(addStructure(factory, room.shape), frame, Exposure::SeenOutside);
        for (const auto& [model, place] : room.furniture) {
            site.place(cell, model, frame.toParent(place));
        }
    };
    for (std::size_t i = 0; i < roomsInEveryHouse * townHouses.size(); ++i) {
        addRoom(i % townHouses.size(), i / townHouses.size());
    }
    for (std::size_t house = 0; house < townHouses.size(); ++house) {
        for (std::size_t index = roomsInEveryHouse; index < rooms[house].size(); ++index) {
            addRoom(house, index);
        }
    }
}

/// The game keeps one building to a land cell, so houses that share one are a single building.
void addShells(Site& site, RecordFactory& factory, const Materials& materials) {
    std::map<CellId, std::pair<Vec3, Enclosure>> plots;
    for (const House& house : townHouses) {
        const Frame frame = frameOf(house);
        auto& [origin, shell] =
            plots.try_emplace(landCellAt(demoTownBlock, frame.origin), frame.origin, Enclosure{}).first->second;
        shell.add(shellOf(house, materials), {frame.origin - origin, frame.orientation});
    }
    for (const auto& [landCell, plot] : plots) {
        site.addBuilding(factory, plot.second, {plot.first});
    }
}

void dressStreets(Site& site, const Art& art) {
    const auto put = [&](DataId model, float x, float y, float heading = 0) {
        site.placeOutdoors(model, onGround({x, y}, heading).frame);
    };
    const StreetFurniture& street = art.street;
    put(street.fountain, 95, 98, 20);
    put(street.belfry, 116.3F, 116.3F);
    put(street.redStall, 86.5F, 104, 315);
    put(street.blueStall, 85, 99, 280);
    put(street.blueStall, 107.5F, 101, 70);
    put(street.cart, 91, 107.5F, 250);
    put(art.furniture.crates, 84.5F, 108, 30);
    put(art.furniture.table, 108.7F, 109.5F, 10);
    for (const Vec2& spot :
         {Vec2(101, 111), Vec2(100.2F, 110.6F), Vec2(83, 81), Vec2(84, 81.2F), Vec2(109.3F, 98.6F)}) {
        put(art.furniture.barrel, spot.x, spot.y, 40 * spot.x);
    }
    for (const Vec2& spot : {Vec2(92.6F, 110), Vec2(99, 112), Vec2(92.6F, 82), Vec2(99.6F, 81), Vec2(82, 92.6F),
                             Vec2(110, 92.6F), Vec2(93, 54), Vec2(99, 140)}) {
        put(street.lampPost, spot.x, spot.y);
    }
    for (const Vec2& spot : {Vec2(76, 116), Vec2(116, 76), Vec2(75, 75), Vec2(112, 130), Vec2(78, 58), Vec2(140, 106),
                             Vec2(58, 78), Vec2(82, 140), Vec2(130, 120)}) {
        put(static_cast<int>(spot.y) % 4 == 0 ? art.plants.oak : art.plants.goldenOak, spot.x, spot.y, 9 * spot.x);
    }
    for (const Vec2& spot :
         {Vec2(91, 70), Vec2(101, 69), Vec2(122, 90), Vec2(69, 101), Vec2(91, 122), Vec2(102, 124)}) {
        put(art.plants.bush, spot.x, spot.y, 9 * spot.y);
    }
    for (int i = 0; i < 5; ++i) {
        const float along = 4 * static_cast<float>(i);
        put(street.fence, 138 + along, 91.5F);
        put(street.fence, 54 - along, 100.5F);
        put(street.fence, 91.5F, 57 - along, 90);
        put(street.fence, 91.5F, 135 + along, 90);
    }
    site.placeOutdoors(street.bunting, at({96, 103, townHeight + 6.2F}));
    site.placeOutdoors(street.bunting, at({107, 96, townHeight + 6.1F}, 90));
    put(street.haystack, 143, 84);
    put(street.haystack, 148, 81);
    put(street.cart, 139, 87, 100);
    put(street.windmill, 24, 120, 300);
    put(lively::doves, 95, 98);
    for (const std::size_t number : {0U, 1U, 2U, 5U, 7U, 11U, 12U, 14U}) {
        const House& house = townHouses.at(number);
        site.placeOutdoors(lively::chimneySmoke, {frameOf(house).toParent(chimneyTop(house))});
    }
}

} // namespace

void addTown(RecordFactory& factory, const Art& art) {
    Site site(demoTownBlock);
    addRooms(site, factory, art);
    addShells(site, factory, art.materials);
    dressStreets(site, art);
    site.records().addTo(factory);
}

std::vector<DemoSpawn> houseDoors() {
    std::vector<DemoSpawn> doors;
    for (std::size_t i = 0; i < townHouses.size(); ++i) {
        const Frame threshold = frameOf(townHouses[i]).toParent(at({0, wallThickness / 2, 0.005F}));
        doors.push_back(
            {DemoSpawn::Kind::Door, "Door of " + std::string(townHouses[i].name), {townCell(1, i), threshold}});
    }
    return doors;
}

Position inTheInn(int storey) {
    const std::size_t room = storey == 0 ? 0 : storey > 0 ? 2 : 3;
    const float z = static_cast<float>(storey) * storeyHeight + 0.005F;
    const Frame spot = storey < 0 ? at({-3.6F, 3.6F, z}, 110) : at({3.9F, 4.7F, z}, 238);
    return {townCell(room, 0), frameOf(townHouses.front()).toParent(spot)};
}

} // namespace ps::demo
