#pragma once

#include "core/base/Geometry.h"

#include <span>
#include <vector>

namespace ps::world {

/// Finds which of many boxes overlap another, without allocating.
class BoxTree {
public:
    BoxTree() = default;

    /// Empty boxes are left out.
    explicit BoxTree(std::span<const Box> boxes);

    /// Calls `visit` with the index of each box that overlaps `box`, in no particular order.
    template <class Visit>
    void forEachOverlapping(const Box& box, const Visit& visit) const {
        for (std::size_t at = 0; at < m_nodes.size();) {
            const Node& node = m_nodes[at];
            const bool overlaps = node.bounds.overlaps(box);
            if (overlaps && node.size == 1) {
                visit(node.item);
            }
            at += overlaps ? 1 : node.size;
        }
    }

    std::size_t bytes() const { return m_nodes.size() * sizeof(Node); }

private:
    /// Each is followed by its subtree.
    struct Node {
        Box bounds;
        std::uint32_t size = 1; ///< Of the subtree, with this node.
        std::uint32_t item = 0;
    };

    void addSubtree(std::span<Node> leaves);

    std::vector<Node> m_nodes;
};

} // namespace ps::world
