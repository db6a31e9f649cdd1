#pragma once

#include "core/dat/Entry.h"

#include <QImage>

#include <vector>

namespace ps::dat {
class GameData;
}

namespace ps::panels {

enum class AlphaView { Blended, Ignored, Alone };

/// The pixels that a record leads to, and how it gets there.
struct ShownImage {
    QImage pixels;   ///< ARGB32. Null if there is a `problem`.
    QString problem; ///< The rest is then filled in as far as it could be.
    QString facts;   ///< "256 × 256, DXT1".

    std::vector<std::pair<QString, DataId>> links; ///< The records on the way, each with its role.
    DataId ownPalette;                             ///< If the image is paletted.
    std::vector<std::uint16_t> indices;            ///< Of each pixel, if it has one.

    /// "12, 40: #80FF20, alpha 255, index 7". Empty outside the image.
    QString describePixel(QPoint pixel) const;
    QImage viewed(AlphaView view) const;
};

/// Of an image, a SurfaceTexture, a Surface or a Palette. `palette`, if set, replaces that of a paletted image.
ShownImage shownImageOf(const dat::GameData& data, const dat::Entry& entry, DataId palette);

} // namespace ps::panels
