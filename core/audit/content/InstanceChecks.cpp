#include "core/audit/content/InstanceChecks.h"

#include "core/base/Error.h"
#include "core/world/Assets.h"
#include "core/world/Picking.h"
#include "core/world/Places.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace ps::audit {
namespace {

using content::Instance;

constexpr Vec3 aboveFoot{0, 0, 0.475F}; // the game takes the cell from the centre of an object's lowest sphere
constexpr float widestGap = 1;          // metres, between an object and a floor that it counts as standing on

/// Doors stand on a cell's very edge, and levers are sunk into its walls.
bool holdsOrTouches(const world::EnvCell& cell, const Vec3& origin) {
    constexpr float slack = 0.25F;
    constexpr std::array nudges{Vec3(0),           Vec3(slack, 0, 0),  Vec3(-slack, 0, 0),
                                Vec3(0, slack, 0), Vec3(0, -slack, 0), Vec3(0, 0, -slack)};
    return std::ranges::any_of(nudges, [&](const Vec3& nudge) {
        return cell.contains(origin + nudge) || cell.contains(origin + nudge + aboveFoot);
    });
}

/// Creatures and containers, unless they are weightless, unseen, or scenery that only talks.
bool needsFloor(const content::Weenie* weenie) {
    constexpr std::uint32_t hasGravity = 14;
    constexpr std::array<std::uint32_t, 3> hiddenOrScenery{18, 71, 83};
    if (weenie == nullptr) {
        return false;
    }
    const auto says = [weenie](std::uint32_t key, bool value) {
        return weenie->bools.contains(key) && weenie->bools.at(key) == value;
    };
    using enum content::WeenieType;
    const bool stands =
        weenie->type == Creature || weenie->type == Vendor || weenie->type == Chest || weenie->type == Container;
    return stands && !says(hasGravity, false) &&
           std::ranges::none_of(hiddenOrScenery, [&](std::uint32_t key) { return says(key, true); });
}

/// The height of the highest of a landblock's statics under a point that lies beyond its edge.
std::optional<float> staticTopUnder(const world::LandblockSnapshot& block, const Vec3& point) {
    std::optional<float> highest;
    for (const world::Static& object : block.statics) {
        const Box& bounds = object.bounds;
        if (point.x < bounds.min.x || point.x > bounds.max.x || point.y < bounds.min.y || point.y > bounds.max.y) {
            continue;
        }
        if (const auto distance = world::hitDistance({point, {0, 0, -1}}, *object.model, object.frame, object.scale)) {
            highest = std::max(highest, std::optional(point.z - *distance));
        }
    }
    return highest;
}

/// An eye that is right over its subject moves aside, if the room allows.
Vec3 steppedBack(const world::EnvCell& room, const Vec3& eye, const Vec3& subject) {
    constexpr float step = 3;
    if (std::hypot(eye.x - subject.x, eye.y - subject.y) < 1) {
        for (const float heading : {180.0F, 270.0F, 0.0F, 90.0F}) {
            if (const Vec3 aside = eye + headingVector(heading) * step; room.contains(aside)) {
                return aside;
            }
        }
    }
    return eye;
}

class InstanceInspector {
public:
    InstanceInspector(const world::Assets& assets, const content::Content& content, LandblockId landblock)
        : m_assets(assets), m_content(content), m_landblock(landblock) {}

    void checkPlace(const Instance& instance) {
        const CellId cell = instance.position.cell;
        try {
            world::loadAround(m_world, m_assets, m_landblock, 0);
            if (!cell.isIndoor() && !cell.isOutdoor() && cell.number() != 0) {
                throw Error("no cell has the number 0x{:04X}", cell.number());
            }
            world::resolveLocation(m_world, {Location::Kind::Exact, instance.position});
        } catch (const Error& error) {
            add(FindingKind::SpawnCellMissing, instance, fmt::format("cannot be placed: {}", error.what())).advice =
                adviceOnCell(instance);
            return;
        }
        const bool placed = cell.isIndoor() ? checkIndoors(instance) : checkOutdoors(instance);
        if (placed && needsFloor(m_content.weenie(instance.weenie))) {
            checkFloor(instance);
        }
    }

    void checkLinks(const Instance& instance, const std::set<ObjectId>& unreadable) {
        const auto blame = [&](const content::Link& link, const std::string& fault) {
            add(FindingKind::LinkBroken, instance, fault).source = link.source;
        };
        for (const content::Link& link : m_content.linksFrom(instance.guid)) {
            const Instance* const child = m_content.instance(link.child);
            if (child == nullptr && !unreadable.contains(link.child)) {
                blame(link, fmt::format("is linked to the child {}, which no file has", link.child));
            } else if (child == &instance) {
                blame(link, "is linked to itself");
            } else if (child != nullptr && child->position.landblock() != m_landblock) {
                blame(link,
                      fmt::format("is linked to the child {} in {}, and a server looks only in the parent's landblock",
                                  link.child, child->position.landblock()));
            }
        }
        for (const content::Link& link : m_content.linksTo(instance.guid)) {
            if (m_content.instance(link.parent) == nullptr && !unreadable.contains(link.parent)) {
                blame(link, fmt::format("is linked to the parent {}, which no file has", link.parent));
            }
        }
        if (instance.linkChild && m_content.linksTo(instance.guid).empty()) {
            add(FindingKind::LinkBroken, instance, "is marked as a link child, but no link names it").advice =
                "Link it to a parent, or set is_Link_Child to False.";
        }
    }

    Findings findings;

private:
    const world::LandblockSnapshot& block() const { return *m_world.landblock(m_landblock); }

    const world::EnvCell* roomOf(const Instance& instance) const {
        return m_world.isFull(m_landblock) ? block().cellAt(instance.position.frame.origin + aboveFoot) : nullptr;
    }

    std::string adviceOnCell(const Instance& instance) const {
        const world::EnvCell* const room = roomOf(instance);
        return room == nullptr ? "" : fmt::format("If the point is right, set its cell to {}.", room->id);
    }

    bool checkIndoors(const Instance& instance) {
        const Position& position = instance.position;
        if (holdsOrTouches(*block().cell(position.cell), position.frame.origin)) {
            return true;
        }
        const world::EnvCell* const room = roomOf(instance);
        const std::string fault = room != nullptr
                                      ? fmt::format("lies in {}, not in {}", room->id, position.cell)
                                      : fmt::format("lies outside {} and every other indoor cell", position.cell);
        add(FindingKind::SpawnWrongCell, instance, fault).advice = adviceOnCell(instance);
        return false;
    }

    /// Which land cell it names does not matter, as a server works that out from the point.
    bool checkOutdoors(const Instance& instance) {
        const Vec3& origin = instance.position.frame.origin;
        if (std::min(origin.x, origin.y) < 0 || std::max(origin.x, origin.y) >= landblockSide) {
            world::loadAround(m_world, m_assets, m_landblock);
        }
        const auto ground = m_world.ground(m_landblock, origin);
        const bool buried = ground && origin.z + aboveFoot.z + ground->waterDepth < ground->z;
        const bool stands = needsFloor(m_content.weenie(instance.weenie));
        const world::EnvCell* const room = roomOf(instance);
        if (room != nullptr && (block().sealed || buried || (room->seenOutside && stands))) {
            Finding& finding =
                add(FindingKind::SpawnWrongCell, instance, fmt::format("names a land cell, but lies in {}", room->id));
            finding.advice = adviceOnCell(instance);
            finding.minor = !block().sealed && !buried;
        } else if (block().sealed || !ground) {
            add(FindingKind::SpawnWrongCell, instance,
                "names a land cell, but lies in no cell in or beside its landblock");
        } else if (buried && stands) { // scenery is sunk on purpose
            add(FindingKind::SpawnWrongCell, instance,
                fmt::format("lies {:.1f} m under the ground", ground->z - origin.z));
        } else {
            return !buried;
        }
        return false;
    }

    /// How far the nearest floor is under the instance.
    std::optional<float> dropUnder(const Instance& instance) const {
        constexpr float deepest = 1000;
        const Position probe{instance.position.cell, {instance.position.frame.origin + aboveFoot}};
        const world::EnvCell* const room = block().cell(probe.cell);
        const bool outdoors = room == nullptr || room->seenOutside;
        const auto ground = m_world.ground(m_landblock, probe.frame.origin);
        const LandblockId under = room == nullptr && ground ? ground->cell.landblock() : m_landblock;
        std::optional<float> highest =
            world::floorUnder(*m_world.landblock(under), probe.originIn(under), deepest, outdoors);
        for (const world::SnapshotPtr& other : m_world.landblocks()) {
            if (other->id != under && outdoors) {
                highest = std::max(highest, staticTopUnder(*other, probe.originIn(other->id)));
            }
        }
        if (ground && room == nullptr) {
            highest = std::max(highest, std::optional(ground->z)); // it may wade below that
        }
        return highest ? std::optional(instance.position.frame.origin.z - *highest) : std::nullopt;
    }

    /// A platform or a table may be an instance too.
    bool standsOnInstance(const Instance& instance) const {
        constexpr float widestPlatform = 30;
        const world::Ray down{instance.position.frame.origin + aboveFoot, {0, 0, -1}, widestGap + aboveFoot.z};
        return std::ranges::any_of(m_content.instancesIn(m_landblock), [&](const Instance& other) {
            const content::Weenie* const weenie = m_content.weenie(other.weenie);
            const Frame& frame = other.position.frame;
            if (weenie == nullptr || !weenie->setup() || frame.origin.z >= instance.position.frame.origin.z ||
                glm::distance(frame.origin, down.origin) > widestPlatform) {
                return false;
            }
            const auto model = m_assets.model(weenie->setup());
            const auto distance =
                model->placeholder ? std::nullopt : world::hitDistance(down, *model, frame, weenie->scale());
            return distance && *distance <= down.length;
        });
    }

    void checkFloor(const Instance& instance) {
        if (dropUnder(instance).value_or(widestGap + 1) <= widestGap) {
            return;
        }
        world::loadAround(m_world, m_assets, m_landblock); // a neighbour's bridge may reach this far
        const std::optional<float> drop = dropUnder(instance);
        if ((!drop || *drop > widestGap) && !standsOnInstance(instance)) {
            Finding& finding = add(FindingKind::SpawnFloating, instance,
                                   drop ? fmt::format("is {:.1f} m above the floor", *drop) : "has no floor under it");
            if (drop) {
                finding.advice = fmt::format("To stand it on the floor, set its Z to {:.3f}.",
                                             instance.position.frame.origin.z - *drop);
            }
        }
    }

    /// At head height in the room that holds it or that it names, or else a few steps from it.
    Position eyeOn(const Instance& instance) const {
        const Vec3& origin = instance.position.frame.origin;
        const world::EnvCell* room = roomOf(instance);
        if (room == nullptr && m_world.isFull(m_landblock)) {
            room = block().cell(instance.position.cell);
            room = room == nullptr && block().sealed && !block().cells.empty() ? &block().cells.front() : room;
        }
        Position eye = room != nullptr ? world::standingSpot(block(), *room)
                                       : Position{landCellAt(m_landblock, origin), {origin - Vec3(0, 3, 0)}};
        if (const auto ground = m_world.ground(m_landblock, eye.frame.origin); ground && room == nullptr) {
            eye.frame.origin.z = std::max(eye.frame.origin.z, ground->z);
        }
        eye.frame.origin.z += 1.5F;
        if (room != nullptr) {
            eye.frame.origin = steppedBack(*room, eye.frame.origin, origin);
        }
        const Vec3 way = origin - eye.frame.origin;
        eye.frame.orientation =
            facing(glm::degrees(std::atan2(way.x, way.y)), glm::degrees(std::atan2(way.z, std::hypot(way.x, way.y))));
        return eye;
    }

    Finding& add(FindingKind kind, const Instance& instance, const std::string& fault) {
        const CellId cell = instance.position.cell;
        const content::Weenie* const weenie = m_content.weenie(instance.weenie);
        return findings.emplace_back(
            Finding{.kind = kind,
                    .landblock = m_landblock,
                    .cell = cell.isIndoor() || cell.isOutdoor() ? cell : CellId(),
                    .message = fmt::format(
                        "Instance {} of {} {}.", instance.guid,
                        weenie != nullptr ? labelOf(*weenie) : fmt::format("weenie {}", instance.weenie.value), fault),
                    .eye = eyeOn(instance),
                    .focus = instance.position.frame.origin,
                    .guid = instance.guid,
                    .weenie = instance.weenie,
                    .source = instance.source});
    }

    const world::Assets& m_assets;
    const content::Content& m_content;
    LandblockId m_landblock;
    world::World m_world;
};

} // namespace

Findings checkInstances(const world::Assets& assets, const content::Content& content, LandblockId landblock,
                        const std::set<ObjectId>& unreadable) {
    InstanceInspector inspector(assets, content, landblock);
    for (const Instance& instance : content.instancesIn(landblock)) {
        inspector.checkPlace(instance);
        inspector.checkLinks(instance, unreadable);
    }
    return std::move(inspector.findings);
}

std::string labelOf(const content::Weenie& weenie) {
    return fmt::format("{} ({})", plainText(weenie.name()), weenie.id.value);
}

} // namespace ps::audit
