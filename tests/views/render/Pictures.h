#pragma once

#include "tests/support/TestWorld.h"
#include "views/render/Offscreen.h"

namespace ps::test {

constexpr QSize pictureSize(160, 120);
constexpr LandblockId pictureBlock(0x40, 0x40);

/// Unlit, so that every pixel is the colour of what it shows.
render::Scene plainScene(CellId cell, const Vec3& eye, float heading, float pitch = 0);

/// A picture that can be asked about places in the world.
struct Snap {
    QImage image;
    render::Camera camera;

    /// The colour where a point of the camera's landblock appears, as "#rrggbb"; or "out of view".
    QString at(const Vec3& point) const;
};

/// Drawn through the portal walk.
Snap snap(render::Offscreen& offscreen, const world::World& world, const render::Scene& scene);

/// The same, of the camera's surroundings and with a renderer of its own.
Snap snap(TestWorld& made, const render::Scene& scene);

/// Whether each channel of two "#rrggbb" colours agrees but for rounding.
bool alike(const QString& actual, const QString& expected);

/// How many pixels differ by more than rounding.
int differingPixels(const QImage& first, const QImage& second);

/// A GfxObj: a cube of 1 m about its origin.
DataId cubeOf(TestWorld& made, const demo::Material& material);

} // namespace ps::test

#define PS_VERIFY_COLOUR(actual, expected) QVERIFY2(::ps::test::alike(actual, expected), qPrintable(actual))
