#pragma once

#include "core/dat/Entry.h"
#include "core/dat/Image.h"

namespace ps::formats {

/// Whether it is an image, a texture, a surface or a palette.
bool hasPicture(dat::RecordType type);

/// An image at its full size; a palette with a pixel for each colour, 32 to a row. Throws an Error that names what is
/// missing or damaged.
dat::Image recordPicture(const dat::GameData& data, const dat::Entry& entry);

} // namespace ps::formats
