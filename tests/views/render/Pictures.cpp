#include "tests/views/render/Pictures.h"

#include <QColor>

namespace ps::test {
namespace {

bool agreeButForRounding(QRgb a, QRgb b) {
    return std::max({std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)), std::abs(qBlue(a) - qBlue(b))}) <= 3;
}

} // namespace

render::Scene plainScene(CellId cell, const Vec3& eye, float heading, float pitch) {
    return {.camera = {{cell, {eye, facing(heading, pitch)}}}, .options = {.unlit = true, .multisample = false}};
}

QString Snap::at(const Vec3& point) const {
    const auto pixel = render::Projection(camera, image.size()).toScreen(camera.eye.landblock(), point);
    return pixel && image.rect().contains(pixel->toPoint()) ? image.pixelColor(pixel->toPoint()).name() : "out of view";
}

Snap snap(render::Offscreen& offscreen, const world::World& world, const render::Scene& scene) {
    return {offscreen.pictureThroughPortals(world, scene, pictureSize), scene.camera};
}

Snap snap(TestWorld& made, const render::Scene& scene) {
    render::Offscreen offscreen(made.assets());
    return snap(offscreen, made.load(scene.camera.eye.landblock()), scene);
}

bool alike(const QString& actual, const QString& expected) {
    return QColor(actual).isValid() && agreeButForRounding(QColor(actual).rgb(), QColor(expected).rgb());
}

int differingPixels(const QImage& first, const QImage& second) {
    int count = 0;
    for (int y = 0; y < first.height(); ++y) {
        for (int x = 0; x < first.width(); ++x) {
            count += agreeButForRounding(first.pixel(x, y), second.pixel(x, y)) ? 0 : 1;
        }
    }
    return count;
}

DataId cubeOf(TestWorld& made, const demo::Material& material) {
    return made.factory().model(demo::Mesh().box({Vec3(-0.5F), Vec3(0.5F)}, material));
}

} // namespace ps::test
