#include "core/formats/map/Markers.h"

#include "core/base/Format.h"
#include "core/base/Location.h"
#include "core/content/DungeonNames.h"
#include "core/content/Roles.h"

#include <algorithm>
#include <cmath>

namespace ps::formats {
namespace {

constexpr int longestMarkerName = 36;

/// A to Z, then AA.
std::string linkLetters(std::size_t index) {
    return (index >= 26 ? linkLetters(index / 26 - 1) : "") + static_cast<char>('A' + index % 26);
}

/// Nothing for what a map leaves out: items, furniture, and what players cannot see.
std::optional<Symbol> symbolOfInstance(const content::Content& content, const content::Instance& instance) {
    using content::Role;
    const content::Weenie* const weenie = content.weenie(instance.weenie);
    const Role role = content::roleOf(weenie);
    if (role == Role::Unknown) {
        return Symbol::Unknown;
    }
    if (role == Role::Generator) { // one with children is shown by them
        return content.linksFrom(instance.guid).empty() ? std::optional(Symbol::Generator) : std::nullopt;
    }
    if (content::isServerOnly(*weenie) && role != Role::Plate) {
        return std::nullopt;
    }
    switch (role) {
    case Role::Door: return content::startsLocked(*weenie) ? Symbol::LockedDoor : Symbol::Door;
    case Role::Chest: return content::startsLocked(*weenie) ? Symbol::LockedChest : Symbol::Chest;
    case Role::Creature: return content::isNpc(*weenie) ? Symbol::Npc : Symbol::Creature;
    case Role::Portal: return Symbol::Portal;
    case Role::Lifestone: return Symbol::Lifestone;
    case Role::Switch:
    case Role::Plate: return Symbol::Switch;
    default: return std::nullopt;
    }
}

class MarkerFinder {
public:
    MarkerFinder(const content::Content& content, const world::LandblockSnapshot& block, const MapLevels& levels)
        : m_content(content), m_block(block), m_levels(levels), m_names(content::dungeonNames(content)) {}

    void addInstance(const content::Instance& instance) {
        const std::optional<Symbol> symbol = symbolOfInstance(m_content, instance);
        if (!symbol) {
            return;
        }
        Marker marker{*symbol};
        if (symbol != Symbol::Door && symbol != Symbol::LockedDoor && symbol != Symbol::Unknown) {
            marker.name = shortLine(m_content.nameOf(instance.weenie), longestMarkerName);
        }
        if (const content::Instance* const spot = content::linkSpotOf(m_content, instance)) {
            marker.note = "to " + placeName(spot->position, marker.name);
        } else if (symbol == Symbol::Portal) {
            const content::Destination* const leads = content::usualDestination(*m_content.weenie(instance.weenie));
            marker.note = leads != nullptr ? "to " + placeName(leads->position, marker.name) : "";
        }
        add(std::move(marker), instance.position);
    }

    /// Those that coincide are one.
    void addArrival(const content::Weenie& sender, const Position& position) {
        const auto isThere = [&](const Marker& marker) {
            return marker.symbol == Symbol::Arrival && marker.level == levelAt(position) &&
                   glm::distance(marker.at, Vec2(position.frame.origin)) < 1;
        };
        if (position.landblock() == m_block.id && std::ranges::none_of(m_found.markers, isThere)) {
            add({.symbol = Symbol::Arrival,
                 .name = "Arrival",
                 .note = "by " + shortLine(sender.name(), longestMarkerName)},
                position);
        }
    }

    ContentMarkers take() { return std::move(m_found); }

private:
    std::optional<std::size_t> levelAt(const Position& position) const {
        const Vec3& point = position.frame.origin;
        if (position.landblock() != m_block.id || !isFinite(position.frame)) {
            return std::nullopt;
        }
        if (position.cell.isOutdoor()) {
            const bool within = Box{Vec3(0), Vec3(landblockSide)}.grownBy(1).contains({Vec2(point), 0});
            return within ? m_levels.groundLevel() : std::nullopt;
        }
        const world::EnvCell* cell = m_block.cellAt(point + Vec3(0, 0, 0.1F), position.cell);
        cell = cell != nullptr ? cell : m_block.cell(position.cell);
        const bool within = cell != nullptr && cell->bounds.grownBy(2).contains(point);
        return within ? std::optional(m_levels.levelOfCell.at(cell->id)) : std::nullopt;
    }

    /// A dungeon's name says nothing under the portal that gave it.
    std::string placeName(const Position& position, const std::string& portal) const {
        if (const std::optional<std::string> coordinates = mapCoordinates(position)) {
            return *coordinates;
        }
        if (const std::optional<std::size_t> level = levelAt(position)) {
            return m_levels.levels[*level].name;
        }
        const auto named = m_names.find(position.landblock());
        return named != m_names.end() && portal.find(named->second.name) == std::string::npos
                   ? shortLine(named->second.name, longestMarkerName)
                   : fmt::format("landblock {:04X}", position.landblock().key());
    }

    void add(Marker marker, const Position& position) {
        const std::optional<std::size_t> level = levelAt(position);
        if (!level) {
            ++m_found.misplaced;
            return;
        }
        marker.level = *level;
        marker.at = Vec2(position.frame.origin);
        const Vec2 facing(position.frame.forward());
        marker.facing = std::isnormal(glm::length(facing)) ? glm::normalize(facing) : marker.facing;
        m_found.markers.push_back(std::move(marker));
    }

    const content::Content& m_content;
    const world::LandblockSnapshot& m_block;
    const MapLevels& m_levels;
    std::map<LandblockId, content::DungeonName> m_names;
    ContentMarkers m_found;
};

/// Each kind has one number on all levels, in the order of their names.
void numberMarkers(std::vector<Marker>& markers) {
    std::map<std::pair<Symbol, std::string>, int> numbers;
    for (const Marker& marker : markers) {
        if (marker.isNumbered()) {
            numbers[{marker.symbol, marker.name}] = 0;
        }
    }
    int next = 0;
    std::ranges::for_each(numbers, [&next](auto& entry) { entry.second = ++next; });
    for (Marker& marker : markers) {
        marker.tag = marker.isNumbered() ? std::to_string(numbers.at({marker.symbol, marker.name})) : "";
    }
}

} // namespace

std::vector<Marker> linkMarkersOf(const Survey& survey) {
    std::vector<Marker> markers;
    for (const LevelLink& link : survey.links) {
        const std::string letters = linkLetters(markers.size() / 2);
        const std::string& upper = survey.levels[link.upper].name;
        const std::string& lower = survey.levels[link.lower].name;
        const bool drop = link.fall > 0;
        const Symbol symbol = drop ? Symbol::Drop : Symbol::Way;
        const std::string down = drop ? fmt::format("Drop {:.0f} m to {}", link.fall, lower) : "Down to " + lower;
        const Vec2 facing = drop ? link.outward : -link.outward;
        markers.push_back({symbol, link.upper, link.at, down, {}, letters, facing});
        markers.push_back({symbol, link.lower, link.at, (drop ? "From " : "Up to ") + upper, {}, letters, facing});
    }
    return markers;
}

ContentMarkers contentMarkersOf(const content::Content& content, const world::LandblockSnapshot& block,
                                const MapLevels& levels) {
    MarkerFinder finder(content, block, levels);
    std::map<content::WeenieId, bool> redirected; // whether links send each instance of it somewhere else
    for (const auto& [landblock, instances] : content.instances) {
        for (const content::Instance& instance : instances) {
            const content::Instance* const spot = content::linkSpotOf(content, instance);
            redirected.try_emplace(instance.weenie, true).first->second &= spot != nullptr;
            if (spot != nullptr) {
                finder.addArrival(*content.weenie(instance.weenie), spot->position);
            }
        }
    }
    for (const auto& [id, weenie] : content.weenies) {
        for (const content::Destination& destination : weenie.destinations) {
            if (!redirected[id]) {
                finder.addArrival(weenie, destination.position);
            }
        }
    }
    for (const content::Instance& instance : content.instancesIn(block.id)) {
        finder.addInstance(instance);
    }
    ContentMarkers found = finder.take();
    numberMarkers(found.markers);
    return found;
}

} // namespace ps::formats
