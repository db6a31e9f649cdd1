#include "core/formats/gltf/Ground.h"

#include "core/base/Format.h"
#include "core/dat/Image.h"
#include "core/formats/gltf/Art.h"
#include "core/world/Terrain.h"

#include <QImage>
#include <QTransform>

#include <algorithm>

namespace ps::formats::gltf {
namespace {

/// Pixels across a land cell of 24 m.
constexpr int leastBakedSide = 128;
constexpr int mostBakedSide = 512;

int repeatsOf(const world::TerrainTexture& texture) {
    return std::max<int>(texture.tiling, 1);
}

std::span<const world::BlendLayer> layersOf(const world::TerrainBlend& blend) {
    return {blend.layers.data(), std::size_t{blend.overlayCount} + blend.roadCount};
}

/// Equal for blends that look alike.
std::vector<std::uint32_t> blendKey(const world::TerrainBlend& blend) {
    std::vector<std::uint32_t> key{blend.base.texture.value, blend.base.tiling};
    for (const world::BlendLayer& layer : layersOf(blend)) {
        key.insert(key.end(), {layer.terrain.texture.value, layer.terrain.tiling, layer.mask.value, layer.rotation});
    }
    return key;
}

/// A texture as it covers one land cell.
class CellPicture {
public:
    CellPicture(const world::Image& image, int side, int repeats, int quarterTurns = 0)
        : m_side(side), m_repeats(std::min(repeats, side)) {
        m_tile = QImage(image.rgba.data(), image.width, image.height, QImage::Format_RGBX8888)
                     .convertToFormat(QImage::Format_RGB32)
                     .scaled(side / m_repeats, side / m_repeats, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                     .transformed(QTransform().rotate(-90.0 * (quarterTurns % 4)));
    }

    Vec3 at(int x, int y) const {
        const auto inTile = [this](int place) { return place * m_repeats % m_side * m_tile.width() / m_side; };
        const QRgb colour = m_tile.pixel(inTile(x), inTile(y));
        return {qRed(colour), qGreen(colour), qBlue(colour)};
    }

private:
    int m_side;
    int m_repeats;
    QImage m_tile;
};

/// North is at the top.
dat::Image bakeBlend(const world::TerrainBlend& blend, Art& art) {
    const auto baseImage = art.pixels({blend.base.texture});
    const int side = std::clamp(baseImage->width * repeatsOf(blend.base), leastBakedSide, mostBakedSide);
    const CellPicture base(*baseImage, side, repeatsOf(blend.base));
    std::vector<std::pair<CellPicture, CellPicture>> layers;
    for (const world::BlendLayer& layer : layersOf(blend)) {
        layers.emplace_back(CellPicture(*art.pixels({layer.terrain.texture}), side, repeatsOf(layer.terrain)),
                            CellPicture(*art.pixels({layer.mask}), side, 1, layer.rotation));
    }
    dat::Image baked = dat::Image::filled(side, side, 0);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            Vec3 colour = base.at(x, y);
            for (const auto& [over, mask] : layers) {
                colour = glm::mix(over.at(x, y), colour, mask.at(x, y).x / 255);
            }
            baked.setPixel(x, y, qRgb(qRound(colour.x), qRound(colour.y), qRound(colour.z)));
        }
    }
    return baked;
}

Material groundMaterial(const world::TerrainBlend& blend, CellId firstCell, Art& art, Document& document) {
    if (layersOf(blend).empty()) {
        return {.name = fmt::format("Terrain {}", blend.base.texture),
                .image = art.image(blend.base.texture),
                .repeats = true,
                .extras = {{"texture", toString(blend.base.texture)}}};
    }
    const std::string name = fmt::format("Terrain of {}", firstCell);
    Bytes jpeg = dat::encodeImage({}, bakeBlend(blend, art), dat::PixelFormat::Jpeg).pixels;
    return {.name = name, .image = document.addImage({name, std::move(jpeg), true})};
}

void addLandCell(Primitive& primitive, const world::Terrain& terrain, int column, int row) {
    const world::TerrainBlend& blend = terrain.cell(column, row).blend;
    const auto repeats = static_cast<float>(layersOf(blend).empty() ? repeatsOf(blend.base) : 1);
    for (const world::Terrain::Triangle& triangle : terrain.triangles(column, row)) {
        for (const int index : triangle) {
            const Vec3 position = terrain.position(index);
            const Vec2 inCell = Vec2(position) / landCellSide - Vec2(column, row);
            primitive.indices.push_back(static_cast<std::uint32_t>(primitive.vertices.size()));
            primitive.vertices.push_back(
                {position, terrain.vertices[index].normal, Vec2(inCell.x, 1 - inCell.y) * repeats});
        }
    }
}

} // namespace

Mesh terrainMesh(const world::Terrain& terrain, Art& art, Document& document) {
    Mesh mesh{.name = fmt::format("Terrain {}", terrain.landblock)};
    std::map<std::vector<std::uint32_t>, std::size_t> primitives;
    for (int column = 0; column < world::Terrain::cellsPerSide; ++column) {
        for (int row = 0; row < world::Terrain::cellsPerSide; ++row) {
            const world::TerrainBlend& blend = terrain.cell(column, row).blend;
            const auto [known, added] = primitives.emplace(blendKey(blend), mesh.primitives.size());
            if (added) {
                const CellId cell = CellId::land(terrain.landblock, column, row);
                mesh.primitives.push_back({document.addMaterial(groundMaterial(blend, cell, art, document))});
            }
            addLandCell(mesh.primitives[known->second], terrain, column, row);
        }
    }
    return mesh;
}

} // namespace ps::formats::gltf
