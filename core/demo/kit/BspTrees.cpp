#include "core/demo/kit/BspTrees.h"

#include <algorithm>
#include <cmath>

namespace ps::demo {
namespace {

constexpr float planeThickness = 0.002F;

/// A polygon, or what the planes so far have left of it.
struct Fragment {
    Face face;
    Plane plane;
    int polygon = -1;   ///< Negative for a guide.
    bool spent = false; ///< Its plane has split space already.
};

using Fragments = std::vector<Fragment>;

void addFragments(Fragments& fragments, std::span<const Outline> outlines, bool listed) {
    for (std::size_t i = 0; i < outlines.size(); ++i) {
        Fragment fragment{.plane = planeOf(outlines[i]), .polygon = listed ? static_cast<int>(i) : -1};
        for (const Vec3& point : outlines[i]) {
            fragment.face.corners.push_back({point, fragment.plane.normal});
        }
        fragments.push_back(std::move(fragment));
    }
}

/// The least and greatest distance of a fragment from a plane.
std::pair<float, float> extentFrom(const Fragment& fragment, const Plane& plane) {
    float least = std::numeric_limits<float>::max();
    float most = -least;
    for (const Corner& corner : fragment.face.corners) {
        const float distance = plane.distanceTo(corner.position);
        least = std::min(least, distance);
        most = std::max(most, distance);
    }
    return {least, most};
}

bool inPlane(const Fragment& fragment, const Plane& plane) {
    const auto [least, most] = extentFrom(fragment, plane);
    return least > -planeThickness && most < planeThickness;
}

Sphere sphereAround(const Fragments& fragments) {
    Box box;
    for (const Fragment& fragment : fragments) {
        for (std::size_t i = 0; fragment.polygon >= 0 && i < fragment.face.corners.size(); ++i) {
            box.extend(fragment.face.corners[i].position);
        }
    }
    return box.empty() ? Sphere{} : Sphere{box.centre(), glm::length(box.size()) / 2 + planeThickness};
}

/// Of a few candidates, the plane that cuts fewest fragments and divides them most evenly. Guides come last.
std::optional<Plane> chooseSplitter(const Fragments& fragments) {
    std::vector<const Fragment*> candidates;
    for (const Fragment& fragment : fragments) {
        if (!fragment.spent && (fragment.polygon >= 0 || candidates.empty())) {
            candidates.push_back(&fragment);
        }
    }
    std::optional<Plane> best;
    int leastCost = std::numeric_limits<int>::max();
    for (std::size_t i = 0; i < candidates.size(); i += candidates.size() / 4 + 1) {
        int cuts = 0;
        int balance = 0;
        for (const Fragment& fragment : fragments) {
            const auto [least, most] = extentFrom(fragment, candidates[i]->plane);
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

    std::int32_t addPhysics(Fragments fragments) {
        const bool bounded =
            std::ranges::any_of(fragments, [](const Fragment& fragment) { return fragment.polygon >= 0; });
        const std::optional<Plane> splitter = bounded ? chooseSplitter(fragments) : std::nullopt;
        if (!splitter) {
            dat::BspNode leaf{.solid = bounded, .bounds = sphereAround(fragments), .leafIndex = m_leaves++};
            list(leaf, fragments);
            return add(leaf);
        }
        const std::int32_t index =
            add({.kind = dat::BspNode::Kind::Split, .plane = *splitter, .bounds = sphereAround(fragments)});
        Fragments front;
        Fragments back;
        for (Fragment& fragment : fragments) {
            divide(std::move(fragment), *splitter, front, back);
        }
        const std::int32_t positive = addPhysics(std::move(front));
        link(index, positive, addPhysics(std::move(back)));
        return index;
    }

    /// Polygons are never cut: one that crosses a plane goes to the side that holds most of it.
    std::int32_t addDrawing(Fragments fragments, int depthLeft) {
        if (fragments.empty()) {
            return add({.leafIndex = m_leaves++});
        }
        dat::BspNode node{.kind = dat::BspNode::Kind::Split,
                          .plane = fragments[fragments.size() / 2].plane,
                          .bounds = sphereAround(fragments)};
        Fragments here;
        Fragments front;
        Fragments back;
        for (Fragment& fragment : fragments) {
            const auto [least, most] = extentFrom(fragment, node.plane);
            Fragments& side = least + most > 0 ? front : back;
            (depthLeft == 0 || std::max(most, -least) < planeThickness ? here : side).push_back(std::move(fragment));
        }
        list(node, here);
        const std::int32_t index = add(node);
        const std::int32_t positive = addDrawing(std::move(front), depthLeft - 1);
        link(index, positive, addDrawing(std::move(back), depthLeft - 1));
        return index;
    }

    /// The next node to be added is its negative child.
    void addDoorway(const Fragment& doorway, std::size_t portal, const Sphere& bounds) {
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
    /// A fragment in the plane goes to the side that is behind it, so that it ends in the solid leaves that it bounds.
    static void divide(Fragment fragment, const Plane& plane, Fragments& front, Fragments& back) {
        if (inPlane(fragment, plane)) {
            const bool sameWay = glm::dot(fragment.plane.normal, plane.normal) > 0;
            fragment.spent = fragment.spent || sameWay;
            (sameWay ? back : front).push_back(std::move(fragment));
            return;
        }
        auto [before, behind] = split(fragment.face, plane);
        if (!before.corners.empty()) {
            front.push_back({std::move(before), fragment.plane, fragment.polygon, fragment.spent});
        }
        if (!behind.corners.empty()) {
            back.push_back({std::move(behind), fragment.plane, fragment.polygon, fragment.spent});
        }
    }

    void list(dat::BspNode& node, const Fragments& fragments) {
        node.firstPolygon = static_cast<std::uint32_t>(tree.polygons.size());
        for (const Fragment& fragment : fragments) {
            if (fragment.polygon >= 0) {
                tree.polygons.push_back(static_cast<std::uint16_t>(fragment.polygon));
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
    Fragments fragments;
    addFragments(fragments, polygons, true);
    addFragments(fragments, guides, false);
    TreeBuilder builder;
    builder.addPhysics(std::move(fragments));
    return std::move(builder.tree);
}

dat::BspTree drawingTree(const std::vector<Outline>& polygons, std::size_t doorways) {
    constexpr int deepest = 10;
    Fragments fragments;
    addFragments(fragments, polygons, true);
    const Sphere bounds = sphereAround(fragments);
    const std::size_t firstDoorway = fragments.size() - doorways;
    TreeBuilder builder;
    for (std::size_t i = 0; i < doorways; ++i) {
        builder.addDoorway(fragments[firstDoorway + i], i, bounds);
    }
    fragments.resize(firstDoorway);
    builder.addDrawing(std::move(fragments), deepest);
    return std::move(builder.tree);
}

dat::BspTree cellTree(const std::vector<Outline>& polygons) {
    Fragments fragments;
    addFragments(fragments, polygons, true);
    std::vector<Plane> candidates;
    Box box;
    for (const Fragment& fragment : fragments) {
        candidates.push_back(fragment.plane);
        for (const Corner& corner : fragment.face.corners) {
            box.extend(corner.position);
        }
    }
    for (const Vec3& axis : {Vec3(1, 0, 0), Vec3(0, 1, 0), Vec3(0, 0, 1)}) {
        candidates.push_back({axis, -glm::dot(axis, box.min)});
        candidates.push_back({-axis, glm::dot(axis, box.max)});
    }
    dat::BspTree tree;
    for (const Plane& plane : candidates) {
        const auto cutOff = [&](const Fragment& fragment) {
            return extentFrom(fragment, plane).first < -planeThickness;
        };
        const auto alike = [&](const dat::BspNode& n) { return glm::dot(n.plane.normal, plane.normal) > 0.99999F; };
        if (std::ranges::none_of(tree.nodes, alike) && std::ranges::none_of(fragments, cutOff)) {
            const auto next = static_cast<std::int32_t>(tree.nodes.size() + 1);
            tree.nodes.push_back({.kind = dat::BspNode::Kind::Split, .plane = plane, .positive = next});
        }
    }
    tree.nodes.emplace_back();
    return tree;
}

} // namespace ps::demo
