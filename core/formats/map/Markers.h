#pragma once

#include "core/formats/map/Survey.h"
#include "core/formats/map/Symbols.h"

namespace ps::content {
struct Content;
}

namespace ps::formats {

/// Something at one point of a level.
struct Marker {
    Symbol symbol = Symbol::Unknown;
    std::size_t level = 0;
    Vec2 at{0};
    std::string name; ///< Creatures and generators are too many to label, so the legend has theirs.
    std::string note; ///< A second line, such as where it leads.
    std::string tag;
    Vec2 facing{0, 1};

    bool isNumbered() const { return symbol == Symbol::Creature || symbol == Symbol::Generator; }
};

/// Both ends of each link, with a letter in common.
std::vector<Marker> linkMarkersOf(const Survey& survey);

struct ContentMarkers {
    std::vector<Marker> markers;
    int misplaced = 0; ///< Left off, as they are in no cell that the map shows.
};

ContentMarkers contentMarkersOf(const content::Content& content, const world::LandblockSnapshot& block,
                                const MapLevels& levels);

} // namespace ps::formats
