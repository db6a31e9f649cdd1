#include "views/panels/map/TerrainMap.h"

#include "core/base/BackgroundJob.h"
#include "core/base/Error.h"
#include "core/base/Position.h"
#include "core/dat/GameData.h"
#include "core/dat/records/Cells.h"
#include "core/dat/records/Region.h"
#include "core/world/Assets.h"

namespace ps::panels {
namespace {

constexpr int mapPixelsPerBlock = CellId::landCellsPerSide;

QRgb terrainPixel(const dat::Region& region, const dat::LandBlock& block, int east, int north) {
    constexpr QRgb road = 0xC9B58C;
    constexpr QRgb unknown = 0x808080;
    const dat::TerrainPoint point = block.terrain[dat::LandBlock::index(east, north)];
    const auto type = static_cast<std::size_t>(point.type());
    const QRgb ground = type < region.terrainTypes.size() ? region.terrainTypes[type].mapColour : unknown;
    const QRgb colour = point.road() != 0 ? road : ground;

    const auto height = [&](int x, int y) { return region.land.heights[block.heights[dat::LandBlock::index(x, y)]]; };
    const float rise = (height(east + 1, north) - height(east, north + 1)) / landCellSide; // lit from the north-west
    const float light = std::isfinite(rise) ? std::clamp(0.95F + 0.6F * rise, 0.5F, 1.35F) : 1;
    const auto lit = [light](int channel) {
        return std::min(255, static_cast<int>(static_cast<float>(channel) * light));
    };
    return qRgb(lit(qRed(colour)), lit(qGreen(colour)), lit(qBlue(colour)));
}

} // namespace

TerrainMap terrainMapOf(const world::Assets& assets, const JobContext& job) {
    const std::vector<LandblockId> ids = assets.data().landblocksWith(dat::RecordType::LandBlock);
    QRect span;
    for (const LandblockId id : ids) {
        span |= QRect(id.x(), id.y(), 1, 1);
    }
    QImage picture(span.size() * mapPixelsPerBlock, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);

    dat::LandBlock block;
    for (const LandblockId id : ids) {
        try {
            if (job.cancelled() || !assets.data().readInto(id.terrainRecord(), block)) {
                continue;
            }
        } catch (const Error&) {
            continue; // an audit names it
        }
        const int left = (id.x() - span.left()) * mapPixelsPerBlock;
        const int bottom = (span.bottom() - id.y() + 1) * mapPixelsPerBlock - 1;
        for (int north = 0; north < mapPixelsPerBlock; ++north) {
            auto* line = reinterpret_cast<QRgb*>(picture.scanLine(bottom - north));
            for (int east = 0; east < mapPixelsPerBlock; ++east) {
                line[left + east] = terrainPixel(assets.region(), block, east, north);
            }
        }
    }
    const QPointF toFirstVertex(landCellSide / 2, landCellSide / 2);
    return {picture,
            picture.scaled(picture.size() / 4, Qt::IgnoreAspectRatio, Qt::SmoothTransformation),
            {QPointF(span.topLeft()) * landblockSide - toFirstVertex, QSizeF(span.size()) * landblockSide}};
}

} // namespace ps::panels
