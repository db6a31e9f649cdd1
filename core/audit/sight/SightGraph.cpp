#include "core/audit/sight/SightGraph.h"

#include "core/audit/checks/Doorways.h"

#include <algorithm>
#include <cmath>

namespace ps::audit {
namespace {

constexpr float portalInset = 0.01F; // metres; so that lines which only graze do not count

bool hidesWhatIsBehind(const world::Material& material) {
    return material.blend == world::Blend::Opaque && !material.alphaTest && material.opacity >= 1;
}

/// Whether some of the portal lies behind the wall, or the wall is drawn across the portal itself.
bool mayScreen(const Wall& wall, const world::Portal& portal) {
    constexpr float flush = 0.005F; // metres
    float nearest = std::numeric_limits<float>::max();
    float farthest = 0;
    for (const Vec3& corner : portal.polygon) {
        nearest = std::min(nearest, wall.plane.distanceTo(corner));
        farthest = std::max(farthest, wall.plane.distanceTo(corner));
    }
    if (portal.polygon.empty() || nearest < -flush || farthest > flush) {
        return nearest < -flush;
    }
    const Vec3 middle = (wall.corners[0] + wall.corners[1] + wall.corners[2]) / 3.0F;
    for (Vec3 from = portal.polygon.back(); const Vec3& to : portal.polygon) {
        if (glm::dot(glm::cross(to - from, middle - from), portal.plane.normal) < 0) {
            return false;
        }
        from = to;
    }
    return true;
}

std::vector<Wall> innerWallsOf(const world::EnvCell& cell) {
    const world::Mesh& shell = *cell.shell;
    const auto corner = [&](std::uint32_t at) {
        return cell.frame.toParent(shell.vertices[shell.indices[at]].position);
    };
    std::vector<Wall> walls;
    for (const world::MeshBatch& batch : shell.batches) {
        if (!hidesWhatIsBehind(batch.material)) {
            continue;
        }
        for (std::uint32_t at = batch.firstIndex; at < batch.firstIndex + batch.indexCount; at += 3) {
            const std::array corners{corner(at), corner(at + 1), corner(at + 2)};
            const Vec3 normal = glm::normalize(glm::cross(corners[1] - corners[0], corners[2] - corners[0]));
            const Wall wall{{normal, -glm::dot(normal, corners[0])}, corners};
            if (isFinite(normal) && std::ranges::any_of(cell.portals, std::bind_front(mayScreen, wall))) {
                walls.push_back(wall);
            }
        }
    }
    return walls;
}

} // namespace

SightGraph::SightGraph(const Inspection& inspection) : m_block(inspection.block), m_cells(m_block.cells.size() + 1) {
    for (const world::EnvCell& cell : m_block.cells) {
        for (std::size_t i = 0; i < cell.portals.size(); ++i) {
            const world::Portal& portal = cell.portals[i];
            if (inspection.soundPortals[inspection.portalNumber(cell, i)]) {
                addOpening(m_block.indexOf(cell), m_block.indexOf(*m_block.cell(portal.to)), portal,
                           portal.exactMatch() ? nullptr : partnerOf(m_block, portal));
            } else if (isSoundExit(cell, portal)) {
                addOpening(m_block.indexOf(cell), outdoors(), portal, nullptr);
            }
        }
    }
    for (const world::Building& building : m_block.buildings) {
        m_firstDoorway.push_back(m_cells.size());
        for (const world::Doorway& doorway : building.doorways) {
            m_cells.emplace_back();
            if (const world::Portal& portal = doorway.portal; isSoundDoorway(m_block, portal)) {
                addOpening(m_cells.size() - 1, m_block.indexOf(*m_block.cell(portal.to)), portal,
                           exitBehind(m_block, portal));
            }
        }
    }
}

void SightGraph::addOpening(std::size_t from, std::size_t to, const world::Portal& portal,
                            const world::Portal* clippedBy) {
    Opening opening{from, to, {portal.plane, portal.polygon}};
    m_lines.keepWithin(opening.aperture.corners, portal.plane, portal.polygon, portalInset);
    if (clippedBy != nullptr) {
        m_lines.keepWithin(opening.aperture.corners, clippedBy->plane, clippedBy->polygon, portalInset);
    }
    if (!opening.aperture.corners.empty()) {
        m_cells[from].exits.push_back(m_openings.size());
        m_cells[to].entrances.push_back(m_openings.size());
        m_openings.push_back(std::move(opening));
    }
}

const std::vector<Wall>& SightGraph::innerWalls(std::size_t cell) {
    std::optional<std::vector<Wall>>& walls = m_cells[cell].walls;
    if (!walls) {
        walls = innerWallsOf(m_block.cells[cell]);
    }
    return *walls;
}

} // namespace ps::audit
