#include "core/demo/art/Props.h"
#include "core/demo/dungeon/Vaults.h"
#include "core/demo/kit/Site.h"
#include "core/demo/town/House.h"

namespace ps::demo {
namespace {

constexpr float landingSide = 1.5F;
constexpr float partitionThickness = 0.2F;
constexpr float stairwellBack = houseDepth - wallThickness;
constexpr float stairwellFront = stairwellBack - landingSide;

/// Stairs run up eastward in a strip behind the rooms, from a landing at one end to a landing at the other.
class RoomMaker {
public:
    RoomMaker(const House& house, const Art& art)
        : m_house(house),
          m_art(art),
          m_with(art.materials),
          m_half(house.width / 2 - wallThickness),
          m_back(house.hasUpstairs() ? stairwellFront - partitionThickness : stairwellBack) {}

    std::vector<Room> rooms() {
        m_rooms = {mainRoom(0, m_with.whitewash, m_with.boards),
                   {reveal(frontDoor(), {0, wallThickness, 0}, m_with.greyStone)}};
        m_rooms[groundFloor].shape.open(moved(frontDoor(), {{0, wallThickness, 0}}));
        if (m_house.hasUpstairs()) {
            m_rooms.push_back(mainRoom(1, m_with.whitewash, m_with.boards));
        }
        if (m_house.floors == Floors::TwoAndCellar) {
            m_rooms.push_back(mainRoom(-1, m_with.fieldstone, m_with.flagstones));
            addStairs(cellar, groundFloor, -storeyHeight, m_with.fieldstone);
            furnishCellar();
        }
        if (m_house.hasUpstairs()) {
            addStairs(groundFloor, upstairs, 0, m_with.whitewash);
            addWindows(upstairs, 1);
            furnishBedroom();
        }
        addWindows(groundFloor, 0);
        furnishKitchen();
        for (Room& room : m_rooms) {
            room.shape.mesh = room.shape.mesh.subdivided(1.3F);
        }
        return std::move(m_rooms);
    }

private:
    static constexpr std::size_t groundFloor = 0;
    static constexpr std::size_t upstairs = 2;
    static constexpr std::size_t cellar = 3;

    Room mainRoom(int storey, const Material& walls, const Material& floor) const {
        const float z = static_cast<float>(storey) * storeyHeight;
        const float front = wallThickness - (storey > 0 ? overhang : 0);
        Room room{boxRoom({{-m_half, front, z}, {m_half, m_back, z + roomHeight}}, walls, floor, m_with.boards)};
        Mesh timbers;
        for (const float x : {-m_half, -0.4F * m_half, 0.4F * m_half, m_half}) {
            timbers.beam({x, front, z + roomHeight - 0.08F}, {x, m_back, z + roomHeight - 0.08F}, 0.24F, m_with.oak);
            for (const float y : {front, m_back}) {
                timbers.beam({x, y, z}, {x, y, z + roomHeight}, 0.2F, m_with.oak);
            }
        }
        for (const float x : {-m_half, m_half}) {
            const float middle = (front + m_back) / 2;
            timbers.beam({x, front, z + 1}, {x, m_back, z + 1}, 0.13F, m_with.oak)
                .beam({x, middle, z}, {x, middle, z + roomHeight}, 0.18F, m_with.oak);
            for (const float y : {front, m_back}) {
                timbers.beam({x, y, z + 1.7F}, {x, glm::mix(y, middle, 0.45F), z + roomHeight}, 0.15F, m_with.oak);
            }
        }
        room.shape.mesh.add(timbers.as(Role::Drawn));
        room.furniture = {{m_art.lamps.lantern, at({0, (front + m_back) / 2, z + roomHeight})}};
        return room;
    }

    void addWindows(std::size_t room, int storey) {
        for (const Outline& window : windowsOf(m_house, storey)) {
            m_rooms.push_back({reveal(window, {0, wallThickness, 0}, m_with.pine)});
            m_rooms[room].shape.open(moved(window, {{0, wallThickness, 0}}));
        }
    }

    /// `end` is -1 for the west and 1 for the east. Returns its opening on to the flight.
    Outline addLanding(std::size_t room, float end, float z, const Material& walls) {
        const float x = end * (m_half - landingSide / 2);
        const Box box = standing({x, stairwellFront + landingSide / 2, z}, {landingSide, landingSide, roomHeight});
        const Outline door = upright({x - 0.62F, m_back, z}, {x + 0.62F, m_back, z}, 2.3F);
        const float inner = end * (m_half - landingSide);
        Outline toFlight = upright({inner, stairwellFront, z}, {inner, stairwellBack, z}, roomHeight);
        Room landing{boxRoom(box, walls, m_with.boards, m_with.boards)};
        landing.shape.open(moved(door, {{0, partitionThickness, 0}})).open(toFlight);
        m_rooms[room].shape.open(door);
        m_rooms.push_back({reveal(door, {0, partitionThickness, 0}, m_with.oak)});
        m_rooms.push_back(std::move(landing));
        return toFlight;
    }

    void addStairs(std::size_t lower, std::size_t upper, float z, const Material& walls) {
        const Outline foot = addLanding(lower, -1, z, walls);
        const Vec3 climb = addLanding(upper, 1, z + storeyHeight, walls).front() - foot.front();
        Enclosure flight = reveal(foot, climb, walls);
        Mesh mesh;
        for (Face face : flight.mesh.faces()) {
            face.role = face.corners.front().normal.z > 0.5F ? Role::Solid : face.role;
            mesh.add(face);
        }
        const Box run{{-landingSide, 0, 0}, {0, climb.x, climb.z}};
        mesh.add(stepsIn(run, m_with.pine, m_with.oak), at(foot.front(), 90));
        for (const Vec3& start : {foot[0], foot[1]}) {
            const Vec3 below(0, 0, -0.05F);
            mesh.add(Mesh().beam(start + below, start + below + climb, 0.2F, m_with.oak).as(Role::Drawn));
        }
        flight.mesh = mesh;
        m_rooms.push_back({flight, {{m_art.lamps.lantern, at(centreOf({foot[2], foot[3]}) + climb * 0.6F)}}});
    }

    void put(std::size_t room, DataId model, const Vec3& origin, float heading = 0) {
        m_rooms[room].furniture.emplace_back(model, at(origin, heading));
    }

    void furnishKitchen() {
        const Furniture& things = m_art.furniture;
        put(groundFloor, m_art.lamps.hearth, {-m_half, 2.6F, 0}, 270);
        put(groundFloor, things.rug, {-0.4F, 2.7F, 0}, 90);
        put(groundFloor, things.table, {m_half - 1.1F, 2.4F, 0}, 90);
        put(groundFloor, m_art.lamps.candles, {m_half - 1.1F, 2.4F, 0.8F});
        put(groundFloor, things.dresser, {0, m_back, 0});
        put(groundFloor, things.barrel, {0.55F - m_half, 0.9F, 0});
        if (!m_house.hasUpstairs()) {
            put(groundFloor, things.bed, {m_half - 0.9F, m_back, 0});
        }
    }

    void furnishBedroom() {
        for (const float y : {1.0F, 3.2F}) {
            put(upstairs, m_art.furniture.bed, {-m_half, y, storeyHeight}, 270);
        }
        put(upstairs, m_art.furniture.rug, {0.6F, 2.4F, storeyHeight});
        put(upstairs, m_art.furniture.table, {m_half - 1.1F, 1.6F, storeyHeight}, 90);
        put(upstairs, m_art.lamps.candles, {m_half - 1.1F, 1.6F, storeyHeight + 0.8F});
        put(upstairs, m_art.furniture.dresser, {0, m_back, storeyHeight});
    }

    void furnishCellar() {
        for (const float y : {0.9F, 1.85F, 2.8F, 3.75F}) {
            put(cellar, m_art.furniture.barrel, {m_half - 0.6F, y, -storeyHeight}, 50 * y);
        }
        put(cellar, m_art.furniture.crates, {-1, 0.9F, -storeyHeight}, 4);
        put(cellar, m_art.furniture.crates, {1.4F, m_back - 0.7F, -storeyHeight}, 175);
    }

    const House& m_house;
    const Art& m_art;
    const Materials& m_with;
    float m_half; ///< Of the width inside.
    float m_back; ///< Where the main rooms end.
    std::vector<Room> m_rooms;
};

} // namespace

std::vector<Room> roomsOf(const House& house, const Art& art) {
    return RoomMaker(house, art).rooms();
}

} // namespace ps::demo
