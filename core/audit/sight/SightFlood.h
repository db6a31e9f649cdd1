#pragma once

#include "core/audit/sight/SightGraph.h"

#include <queue>

namespace ps::audit {

/// Finds the openings that may share a straight line with a given one. It may name too many, but leaves none out.
///
/// An open cavern has a vast number of chains of openings. All beams that reach an opening are therefore merged into
/// one, held as a rectangle on it and another on the first, so that the cost follows the number of openings.
class SightFlood {
public:
    enum class Direction { Forward, Backward };
    using CellFilter = std::function<bool(std::size_t cell)>;

    SightFlood(const SightGraph& graph, Direction direction);

    /// In ascending order, `first` among them. Only cells that `passable` admits are looked through.
    std::vector<std::size_t> from(std::size_t first, const CellFilter& passable);

private:
    /// In the plane of an aperture, along its axes.
    struct Rectangle {
        Vec2 min{std::numeric_limits<float>::max()};
        Vec2 max{std::numeric_limits<float>::lowest()};
    };

    /// An opening as this flood's direction meets it.
    struct Face {
        Aperture aperture;
        std::size_t beyond = 0; ///< The cell.
        Vec3 centre{0};
        Vec3 across{0};
        Vec3 up{0};
        Rectangle whole;

        Rectangle boundsOf(const std::vector<Vec3>& corners) const;

        /// False if `rectangle` held the corners already.
        bool widen(Rectangle& rectangle, const std::vector<Vec3>& corners) const;
        void outline(const Rectangle& rectangle, Aperture& part) const;
    };

    struct MergedBeam {
        Rectangle source;
        Rectangle pass;
        int rounds = 0; ///< How often it has been queued.
        bool queued = false;
    };

    void leadOn(const Face& first, std::size_t cell);
    void merge(const Face& first, std::size_t opening);

    const SightGraph& m_graph;
    Direction m_direction;
    std::vector<Face> m_faces;        ///< By opening.
    std::vector<MergedBeam> m_merged; ///< By opening.
    std::vector<std::size_t> m_reached;
    std::priority_queue<std::pair<float, std::size_t>> m_queue; ///< Nearest first, so most are led on only once.
    SightLines m_lines;
    Beam m_beam;
    Beam m_narrowed;
};

} // namespace ps::audit
