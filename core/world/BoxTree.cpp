#include "core/world/BoxTree.h"

#include <algorithm>

namespace ps::world {

BoxTree::BoxTree(std::span<const Box> boxes) {
    std::vector<Node> leaves;
    leaves.reserve(boxes.size());
    for (std::uint32_t i = 0; i < boxes.size(); ++i) {
        if (!boxes[i].empty() && isFinite(boxes[i].centre())) {
            leaves.push_back({boxes[i], 1, i});
        }
    }
    if (!leaves.empty()) {
        m_nodes.reserve(2 * leaves.size() - 1);
        addSubtree(leaves);
    }
}

void BoxTree::addSubtree(std::span<Node> leaves) {
    if (leaves.size() == 1) {
        m_nodes.push_back(leaves.front());
        return;
    }
    Box bounds;
    for (const Node& leaf : leaves) {
        bounds.extend(leaf.bounds);
    }
    m_nodes.push_back({bounds, static_cast<std::uint32_t>(2 * leaves.size() - 1)});

    const Vec3 size = bounds.size();
    const int longest = size.x >= std::max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
    const std::size_t half = leaves.size() / 2;
    std::ranges::nth_element(leaves, leaves.begin() + static_cast<std::ptrdiff_t>(half), {},
                             [&](const Node& leaf) { return leaf.bounds.min[longest] + leaf.bounds.max[longest]; });
    addSubtree(leaves.first(half));
    addSubtree(leaves.subspan(half));
}

} // namespace ps::world
