#pragma once

#include "core/base/Position.h"

#include <optional>
#include <string>

namespace ps::server {

/// Of a Sociable who takes vassals: what the allegiance that they head is like.
struct Monarch {
    std::string allegianceName;
    std::string messageOfTheDay;
    std::optional<Position> hometown;
    std::optional<Position> mansion;
};

/// Of the whole population. A recall that has no place is refused.
struct RecallPlaces {
    std::optional<Position> marketplace;
    std::optional<Position> house; ///< Every character's.
    std::optional<Position> pkArena;
    std::optional<Position> pkLiteArena;
};

} // namespace ps::server
