#pragma once

#include "core/audit/Evidence.h"
#include "core/world/Landblock.h"

namespace ps::audit::marks {

using Role = Evidence::Role;
using Shape = Evidence::Mark::Shape;

/// Evidence in the making: what a finding names in its landblock, and the shapes that can be drawn over that.
struct Sketch {
    Sketch(const Finding& about, const world::LandblockSnapshot& within);

    bool hasOpening() const { return portal != nullptr && !portal->polygon.empty(); }
    std::string portalText() const;
    std::string partnerText() const;

    /// The other side of the named portal, if that has a shape. For a way outdoors it is a building's doorway.
    const world::Portal* partner() const;
    std::vector<const world::Portal*> waysInto(CellId target) const;

    /// The first few of them, since more could not be told apart.
    std::vector<const world::EnvCell*> cellsOf(std::span<const CellId> ids) const;

    void add(Shape shape, Role role, std::vector<Vec3> points);
    void label(Role role, const Vec3& point, std::string text);

    // These add to what a picture must hold.
    void frame(std::span<const Vec3> points);
    void framePortal(const world::Portal& framed);

    // These three leave the framing to the caller. Two give the corners.
    void markPortal(const world::Portal& marked, Shape shape, Role role, std::string text);
    std::vector<Vec3> markBox(const Box& box, const Frame& boxFrame, Role role);
    std::vector<Vec3> markCell(const world::EnvCell& marked, Role role, std::string text = {});

    void markWholeCell(const world::EnvCell& marked, Role role, std::string text = {});
    void markSpot(const Vec3& point, std::string text);
    void markStatic(const world::Static& object, std::string text);
    void markBuilding(const world::Building& marked, std::string text);

    const Finding& finding;
    const world::LandblockSnapshot& block;
    const world::EnvCell* cell; ///< Each of these three may be null.
    const world::Building* building;
    const world::Portal* portal;
    Evidence evidence;
};

std::string cellNumberText(CellId cell);

} // namespace ps::audit::marks
