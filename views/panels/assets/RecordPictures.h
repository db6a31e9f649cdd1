#pragma once

#include "core/dat/Entry.h"

#include <QImage>

#include <span>

namespace ps::world {
class Assets;
struct Material;
} // namespace ps::world

namespace ps::panels {

/// A copy of RGBA bytes.
QImage imageOfPixels(std::span<const std::uint8_t> rgba, int width, int height);

/// Its image, or one pixel of its solid colour.
QImage materialPicture(const world::Assets& assets, const world::Material& material);

/// One pixel for each colour, in rows as near to a square as a power of two makes them.
QImage palettePicture(std::span<const std::uint32_t> colours);

/// Whether records of the type are images or colours.
bool hasFlatPicture(dat::RecordType type);

/// At full size. Throws an Error if the record, or one that it needs, cannot be read.
QImage flatPicture(const world::Assets& assets, const dat::Entry& entry);

} // namespace ps::panels
