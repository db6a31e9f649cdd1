#include "views/panels/assets/images/ShownImage.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/dat/GameData.h"
#include "core/dat/Image.h"
#include "views/panels/assets/RecordPictures.h"

#include <QColor>

#include <numeric>

namespace ps::panels {
namespace {

struct ImageReading {
    const dat::GameData& data;
    DataId palette;
    ShownImage shown = {};
    dat::ClipMap clipMap = dat::ClipMap::No;

    template <class T>
    T read(const dat::Entry& entry) const {
        T record;
        data.readInto(entry, record);
        return record;
    }

    void show(const dat::Palette& record) {
        shown.pixels = palettePicture(record.colours);
        shown.facts = qstr(counted(std::ssize(record.colours), "colour"));
        shown.indices.resize(record.colours.size());
        std::iota(shown.indices.begin(), shown.indices.end(), std::uint16_t{0});
    }

    void show(const dat::RenderSurface& record) {
        std::vector<dat::Argb> colours;
        if (record.paletted()) {
            shown.ownPalette = record.defaultPalette;
            shown.links.emplace_back("Palette", palette ? palette : record.defaultPalette);
            colours = data.read<dat::Palette>(shown.links.back().second).colours;
        }
        const dat::Image image = dat::decodeImage(record, colours, clipMap);
        shown.pixels = imageOfPixels(image.rgba, image.width, image.height);
        shown.facts.prepend(qformat("{} × {}, {}", image.width, image.height, record.format));
        const bool wide = record.format == dat::PixelFormat::Index16;
        for (std::size_t at = 0; record.paletted() && at < image.rgba.size() / 4; ++at) {
            const int index =
                wide ? record.pixels.at(2 * at) | record.pixels.at(2 * at + 1) << 8 : record.pixels.at(at);
            shown.indices.push_back(static_cast<std::uint16_t>(index));
        }
    }

    void show(const dat::SurfaceTexture& record) {
        const DataId sharpest = dat::sharpestImage(data, record);
        if (!sharpest && record.images.empty()) {
            throw Error("SurfaceTexture {} lists no image", record.id);
        }
        shown.links.emplace_back("Image", sharpest ? sharpest : record.images.front());
        if (sharpest && sharpest != record.images.front()) {
            shown.facts.prepend(", in place of a sharper one that the files lack");
        }
        show(data.read<dat::RenderSurface>(shown.links.back().second));
    }

    void show(const dat::Surface& record) {
        using enum dat::Surface::Flags;
        for (const auto& [flag, name] :
             {std::pair(ClipMap, ", clip map"), std::pair(Alpha, ", blended"),
              std::pair(InverseAlpha, ", inverse alpha"), std::pair(Additive, ", additive")}) {
            shown.facts += record.has(flag) ? name : "";
        }
        if (record.translucency > 0) {
            shown.facts += qformat(", {:.0f}% translucent", 100 * record.translucency);
        }
        if (record.hasImage()) {
            clipMap = record.has(ClipMap) ? dat::ClipMap::Yes : dat::ClipMap::No;
            shown.links.emplace_back("Texture", record.texture);
            show(data.read<dat::SurfaceTexture>(record.texture));
        } else {
            shown.pixels = palettePicture(std::span(&record.colour, 1));
            shown.facts.prepend("Solid " + QColor(record.colour).name().toUpper());
        }
    }
};

} // namespace

QString ShownImage::describePixel(QPoint pixel) const {
    if (!pixels.valid(pixel)) {
        return {};
    }
    const QRgb colour = pixels.pixel(pixel);
    const std::size_t at = static_cast<std::size_t>(pixel.y()) * pixels.width() + pixel.x();
    if (!indices.empty() && at >= indices.size()) {
        return {};
    }
    return qformat("{}, {}: #{:06X}, alpha {}{}", pixel.x(), pixel.y(), colour & RGB_MASK, qAlpha(colour),
                   indices.empty() ? "" : fmt::format(", index {}", indices[at]));
}

QImage ShownImage::viewed(AlphaView view) const {
    if (view == AlphaView::Alone) {
        QImage alpha = pixels.convertToFormat(QImage::Format_Alpha8);
        alpha.reinterpretAsFormat(QImage::Format_Grayscale8);
        return alpha;
    }
    QImage result = pixels;
    for (int y = 0; view == AlphaView::Ignored && y < result.height(); ++y) {
        for (QRgb& colour : std::span(reinterpret_cast<QRgb*>(result.scanLine(y)), result.width())) {
            colour |= ~RGB_MASK;
        }
    }
    return result;
}

ShownImage shownImageOf(const dat::GameData& data, const dat::Entry& entry, DataId palette) {
    ImageReading reading{data, palette};
    try {
        switch (entry.type()) {
        case dat::RecordType::Palette: reading.show(reading.read<dat::Palette>(entry)); break;
        case dat::RecordType::Surface: reading.show(reading.read<dat::Surface>(entry)); break;
        case dat::RecordType::SurfaceTexture: reading.show(reading.read<dat::SurfaceTexture>(entry)); break;
        default: reading.show(reading.read<dat::RenderSurface>(entry)); break;
        }
    } catch (const Error& error) {
        reading.shown.problem = error.what();
        reading.shown.facts.clear();
    }
    return std::move(reading.shown);
}

} // namespace ps::panels
