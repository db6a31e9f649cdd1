#include "core/sandbox/kit/Trees.h"

#include <algorithm>
#include <cmath>

namespace ps::sandbox {
namespace {

constexpr float planeThickness = 0.002F;

/// A polygon, or what the planes so far have left of it.
struct Shard {
    Face face;
    Plane plane;
    int polygon = -1;   ///< Negative for a guide.
    bool spent = false; ///< Its plane has split space already.
};

using Shards = std::vector<Shard>;

void addShards(Shards& shards, std::span<const Outline> outlines, bool listed) {
    for (std::size_t i = 0; i < outlines.size(); ++i) {
        Shard shard{.plane = planeOf(outlines[i]), .polygon = listed ? static_cast<int>(i) : -1};
        for (const Vec3& point : outlines[i]) {
            shard.face.corners.push_back({point, shard.plane.normal});
        }
        shards.push_back(std::move(shard));
    }
}

/// The least and greatest distance of a shard from a plane.
std::pair<float, float> extentFrom(const Shard& shard, const Plane& plane) {
    float least = std::numeric_limits<float>::max();
    float most = -least;
    for (const Corner& corner : shard.face.corners) {
        const float distance = plane.distanceTo(corner.position);
        least = std::min(least, distance);
        most = std::max(most, distance);
    }
    return {least, most};
}

bool inPlane(const Shard& shard, const Plane& plane) {
    const auto [least, most] = extentFrom(shard, plane);
    return least > -planeThickness && most < planeThickness;
}

Sphere sphereAround(const Shards& shards) {
    Box box;
    for (const Shard& shard : shards) {
        for (std::size_t i = 0; shard.polygon >= 0 && i < shard.face.corners.size(); ++i) {
            box.extend(shard.face.corners[i].position);
        }
    }
    return box.empty() ? Sphere{} : Sphere{box.centre(), glm::length(box.size()) / 2 + planeThickness};
}

/// Of a few candidates, the plane that cuts fewest shards and divides them most evenly. Guides come last.
std::optional<Plane> chooseSplitter(const Shards& shards) {
    std::vector<const Shard*> candidates;
    for (const Shard& shard : shards) {
        if (!shard.spent && (shard.polygon >= 0 || candidates.empty())) {
            candidates.push_back(&shard);
        }
    }
    std::optional<Plane> best;
    int leastCost = std::numeric_limits<int>::max();
    for (std::size_t i = 0; i < candidates.size(); i += candidates.size() / 4 + 1) {
        int cuts = 0;
        int balance = 0;
        for (const Shard& shard : shards) {
            const auto [least, most] = extentFrom(shard, candidates[i]->plane);
            cuts += least < -planeThickness && most > planeThickness ? 1 : 0;
            balance += most > planeThickness ? 1 : -1;
        }
        if (const int cost = 6 * cuts + std::abs(balance); cost < leastCost) {
            leastCost = cost;
            best = candidates[i]->plane;
        }
    }
    return best;
}

class TreeBuilder {
public:
    dat::BspTree tree;

    std::int32_t addPhysics(Shards shards) {
        const bool bounded = std::ranges::any_of(shards, [](const Shard& shard) { return shard.polygon >= 0; });
        const std::optional<Plane> splitter = bounded ? chooseSplitter(shards) : std::nullopt;
        if (!splitter) {
            dat::BspNode leaf{.solid = bounded, .bounds = sphereAround(shards), .leafIndex = m_leaves++};
            list(leaf, shards);
            return add(leaf);
        }
        const std::int32_t index =
            add({.kind = dat::BspNode::Kind::Split, .plane = *splitter, .bounds = sphereAround(shards)});
        Shards front;
        Shards back;
        for (Shard& shard : shards) {
            divide(std::move(shard), *splitter, front, back);
        }
        const std::int32_t positive = addPhysics(std::move(front));
        link(index, positive, addPhysics(std::move(back)));
        return index;
    }

    /// Polygons are never cut: one that crosses a plane goes to the side that holds most of it.
    std::int32_t addDrawing(Shards shards, int depthLeft) {
        if (shards.empty()) {
            return add({.leafIndex = m_leaves++});
        }
        dat::BspNode node{.kind = dat::BspNode::Kind::Split,
                          .plane = shards[shards.size() / 2].plane,
                          .bounds = sphereAround(shards)};
        Shards here;
        Shards front;
        Shards back;
        for (Shard& shard : shards) {
            const auto [least, most] = extentFrom(shard, node.plane);
            Shards& side = least + most > 0 ? front : back;
            (depthLeft == 0 || std::max(most, -least) < planeThickness ? here : side).push_back(std::move(shard));
        }
        list(node, here);
        const std::int32_t index = add(node);
        const std::int32_t positive = addDrawing(std::move(front), depthLeft - 1);
        link(index, positive, addDrawing(std::move(back), depthLeft - 1));
        return index;
    }

    /// The next node to be added is its negative child.
    void addDoorway(const Shard& doorway, std::size_t portal, const Sphere& bounds) {
        dat::BspNode node{.kind = dat::BspNode::Kind::Portal,
                          .plane = doorway.plane,
                          .bounds = bounds,
                          .firstPortal = static_cast<std::uint32_t>(tree.portals.size()),
                          .portalCount = 1};
        list(node, {doorway});
        tree.portals.push_back({static_cast<std::uint16_t>(doorway.polygon), static_cast<std::uint16_t>(portal)});
        const std::int32_t index = add(node);
        link(index, add({.leafIndex = m_leaves++}), index + 2);
    }

private:
    /// A shard in the plane goes to the side that is behind it, so that it ends in the solid leaves that it bounds.
    static void divide(Shard shard, const Plane& plane, Shards& front, Shards& back) {
        if (inPlane(shard, plane)) {
            const bool sameWay = glm::dot(shard.plane.normal, plane.normal) > 0;
            shard.spent = shard.spent || sameWay;
            (sameWay ? back : front).push_back(std::move(shard));
            return;
        }
        auto [before, behind] = split(shard.face, plane);
        if (!before.corners.empty()) {
            front.push_back({std::move(before), shard.plane, shard.polygon, shard.spent});
        }
        if (!behind.corners.empty()) {
            back.push_back({std::move(behind), shard.plane, shard.polygon, shard.spent});
        }
    }

    void list(dat::BspNode& node, const Shards& shards) {
        node.firstPolygon = static_cast<std::uint32_t>(tree.polygons.size());
        for (const Shard& shard : shards) {
            if (shard.polygon >= 0) {
                tree.polygons.push_back(static_cast<std::uint16_t>(shard.polygon));
                ++node.polygonCount;
            }
        }
    }

    std::int32_t add(const dat::BspNode& node) {
        tree.nodes.push_back(node);
        return static_cast<std::int32_t>(tree.nodes.size() - 1);
    }

    void link(std::int32_t parent, std::int32_t positive, std::int32_t negative) {
        tree.nodes[parent].positive = positive;
        tree.nodes[parent].negative = negative;
    }

    std::int32_t m_leaves = 0;
};

} // namespace

dat::BspTree physicsTree(const std::vector<Outline>& polygons, const std::vector<Outline>& guides) {
    Shards shards;
    addShards(shards, polygons, true);
    addShards(shards, guides, false);
    TreeBuilder builder;
    builder.addPhysics(std::move(shards));
    return std::move(builder.tree);
}

dat::BspTree drawingTree(const std::vector<Outline>& polygons, std::size_t doorways) {
    constexpr int deepest = 10;
    Shards shards;
    addShards(shards, polygons, true);
    const Sphere bounds = sphereAround(shards);
    const std::size_t firstDoorway = shards.size() - doorways;
    TreeBuilder builder;
    for (std::size_t i = 0; i < doorways; ++i) {
        builder.addDoorway(shards[firstDoorway + i], i, bounds);
    }
    shards.resize(firstDoorway);
    builder.addDrawing(std::move(shards), deepest);
    return std::move(builder.tree);
}

dat::BspTree cellTree(const std::vector<Outline>& polygons) {
    Shards shards;
    addShards(shards, polygons, true);
    std::vector<Plane> candidates;
    Box box;
    for (const Shard& shard : shards) {
        candidates.push_back(shard.plane);
        for (const Corner& corner : shard.face.corners) {
            box.extend(corner.position);
        }
    }
    for (const Vec3& axis : {Vec3(1, 0, 0), Vec3(0, 1, 0), Vec3(0, 0, 1)}) {
        candidates.push_back({axis, -glm::dot(axis, box.min)});
        candidates.push_back({-axis, glm::dot(axis, box.max)});
    }
    dat::BspTree tree;
    for (const Plane& plane : candidates) {
        const auto cutOff = [&](const Shard& shard) { return extentFrom(shard, plane).first < -planeThickness; };
        const auto alike = [&](const dat::BspNode& n) { return glm::dot(n.plane.normal, plane.normal) > 0.99999F; };
        if (std::ranges::none_of(tree.nodes, alike) && std::ranges::none_of(shards, cutOff)) {
            const auto next = static_cast<std::int32_t>(tree.nodes.size() + 1);
            tree.nodes.push_back({.kind = dat::BspNode::Kind::Split, .plane = plane, .positive = next});
        }
    }
    tree.nodes.emplace_back();
    return tree;
}

} // namespace ps::sandbox
