#include "core/base/Format.h"
#include "core/dat/records/Encodings.h"
#include "core/dat/records/Mesh.h"

namespace ps::dat {

void layout(Archive& io, BspPortal& portal) {
    io.field("polygon", portal.polygon);
    io.field("portal", portal.portal);
}

namespace {

constexpr std::uint32_t bspTag(std::string_view letters) {
    std::uint32_t tag = 0;
    for (const char letter : letters) {
        tag = tag << 8 | static_cast<std::uint8_t>(letter);
    }
    return tag;
}

std::string lettersOf(std::uint32_t tag) {
    return {static_cast<char>(tag >> 24), static_cast<char>(tag >> 16), static_cast<char>(tag >> 8),
            static_cast<char>(tag)};
}

/// What a node's tag says of it.
struct BspForm {
    BspNode::Kind kind = BspNode::Kind::Split;
    bool positive = false;
    bool negative = false;

    bool operator==(const BspForm&) const = default;
};

std::optional<BspForm> formOf(std::uint32_t tag) {
    using enum BspNode::Kind;
    switch (tag) {
    case bspTag("LEAF"): return BspForm{Leaf};
    case bspTag("PORT"): return BspForm{Portal, true, true};
    case bspTag("BPnn"):
    case bspTag("BPIn"): return BspForm{Split, true, false};
    case bspTag("BpnN"):
    case bspTag("BpIN"): return BspForm{Split, false, true};
    case bspTag("BPnN"):
    case bspTag("BPIN"): return BspForm{Split, true, true};
    default: return tag >> 24 == 'B' ? std::optional(BspForm{Split}) : std::nullopt; // BPOL and BPFL have no children
    }
}

std::uint32_t tagToWrite(const BspNode& node) {
    if (node.kind != BspNode::Kind::Split) {
        return bspTag(node.kind == BspNode::Kind::Leaf ? "LEAF" : "PORT");
    }
    const BspForm form{node.kind, node.positive != BspNode::none, node.negative != BspNode::none};
    if (formOf(node.tag) == form) {
        return node.tag;
    }
    if (form.positive) {
        return bspTag(form.negative ? "BPnN" : "BPnn");
    }
    return bspTag(form.negative ? "BpnN" : "BPOL");
}

/// Carries a tree between its flat form and the file's, where children are nested inside their parents.
class BspTransfer {
public:
    BspTransfer(Archive& io, BspTree& tree, BspTree::Kind kind) : m_io(io), m_tree(tree), m_kind(kind) {}

    /// Reads a node and returns its index, or writes the one at `index`, a leaf for none.
    std::int32_t subtree(std::int32_t index, int depth) {
        if (depth > BspTree::maxDepth) {
            m_io.fail(fmt::format("a BSP tree is more than {} nodes deep", BspTree::maxDepth));
        }
        BspNode node; // a copy, since reading its children moves the array
        if (m_io.reading()) {
            index = static_cast<std::int32_t>(m_tree.nodes.size());
            m_tree.nodes.emplace_back();
        } else if (index != BspNode::none) {
            node = m_tree.nodes.at(index);
        }
        const BspForm form = transferTag(node);
        if (form.kind == BspNode::Kind::Leaf) {
            leaf(node);
        } else {
            m_io.field("plane", node.plane);
            if (form.positive) {
                m_io.group("positive", [&] { node.positive = subtree(node.positive, depth + 1); });
            }
            if (form.negative) {
                m_io.group("negative", [&] { node.negative = subtree(node.negative, depth + 1); });
            }
            branchContents(node);
        }
        if (m_io.reading()) {
            m_tree.nodes[index] = node;
        }
        return index;
    }

private:
    BspForm transferTag(BspNode& node) {
        node.tag = tagToWrite(node);
        m_io.custom("tag", [&] { m_io.raw(node.tag); }, [&] { return lettersOf(node.tag); });
        const std::optional<BspForm> form = formOf(node.tag);
        if (!form) {
            m_io.fail(hex32(node.tag) + " is not the tag of a BSP node");
        }
        node.kind = form->kind;
        return *form;
    }

    void leaf(BspNode& node) {
        m_io.field("leafIndex", node.leafIndex);
        if (m_kind == BspTree::Kind::Physics) {
            m_io.fieldAs<std::uint32_t>("solid", node.solid);
            m_io.field("bounds", node.bounds);
            transferCount(node.polygonCount);
            run("polygons", m_tree.polygons, node.firstPolygon, node.polygonCount);
        }
    }

    void branchContents(BspNode& node) {
        const bool portal = node.kind == BspNode::Kind::Portal;
        if (m_kind == BspTree::Kind::Physics && !portal) {
            m_io.field("bounds", node.bounds);
        } else if (m_kind == BspTree::Kind::Drawing) {
            m_io.field("bounds", node.bounds);
            transferCount(node.polygonCount);
            if (portal) {
                transferCount(node.portalCount);
            }
            run("polygons", m_tree.polygons, node.firstPolygon, node.polygonCount);
            if (portal) {
                run("portals", m_tree.portals, node.firstPortal, node.portalCount);
            }
        }
    }

    void transferCount(std::uint32_t& count) {
        m_io.raw(count);
        if (m_io.reading() && count > m_io.rest().size()) {
            m_io.fail(fmt::format("a count of {} cannot fit in the bytes that remain", count));
        }
    }

    template <class T>
    void run(std::string_view name, std::vector<T>& pool, std::uint32_t& first, std::size_t count) {
        if (m_io.reading()) {
            first = static_cast<std::uint32_t>(pool.size());
            pool.resize(first + count);
        } else if (first + count > pool.size()) {
            m_io.fail("a BSP node lists more than its tree holds");
        }
        std::span<T> values = std::span(pool).subspan(first, count);
        plainItems(m_io, name, values, count);
    }

    Archive& m_io;
    BspTree& m_tree;
    BspTree::Kind m_kind;
};

} // namespace

void layout(Archive& io, BspTree& tree, BspTree::Kind kind) {
    if (io.reading()) {
        tree.nodes.clear();
        tree.polygons.clear();
        tree.portals.clear();
    }
    BspTransfer(io, tree, kind).subtree(tree.empty() ? BspNode::none : 0, 1);
}

} // namespace ps::dat
