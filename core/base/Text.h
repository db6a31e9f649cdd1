#pragma once

#include "core/base/Bytes.h"

#include <QString>

namespace ps {

/// Text as people save it: UTF-8, UTF-16 or Latin-1, with or without a mark.
QString decodeText(ByteView saved);

} // namespace ps
