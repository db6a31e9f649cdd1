#pragma once

#include "core/base/Position.h"

namespace ps {

/// A place as a person names it. What it leaves open is settled against the world's data.
struct Location {
    enum class Kind {
        Exact,            ///< A cell and a frame.
        PointInLandblock, ///< A frame; the cell is whichever holds it.
        OnGround,         ///< Map coordinates; the height comes from the terrain.
        InCell,           ///< Any spot to stand in the cell.
        InLandblock,      ///< Any spot to stand in the landblock.
    };

    Kind kind = Kind::Exact;

    /// Its cell always names the landblock. The rest holds as far as `kind` says.
    Position position;

    bool operator==(const Location&) const = default;
};

/// Reads /loc and @teleloc text, a row of ACE's SQL, map coordinates, or a bare cell or landblock id.
/// `heading 90 pitch -10` may stand in place of the quaternion. Throws an Error that says what was expected.
Location parseLocation(std::string_view text);

/// Text that parseLocation() reads back.
std::string toString(const Location& location);

/// "42.1N, 33.6E". The game has none for indoor cells.
std::optional<std::string> mapCoordinates(const Position& position);

} // namespace ps
