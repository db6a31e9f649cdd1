#include "core/server/ContentPopulation.h"

#include "core/base/Format.h"
#include "core/base/Plausible.h"
#include "core/content/Roles.h"
#include "core/dat/GameData.h"
#include "core/server/WeenieDefinition.h"

#include <unordered_map>

namespace ps::server {
namespace {

class ContentPlacer {
public:
    ContentPlacer(Population& population, const content::Content& content, const dat::GameData& data)
        : m_population(population), m_content(content), m_data(data) {}

    bool place(const content::Instance& instance) {
        const content::Weenie* const weenie = m_content.weenie(instance.weenie);
        const std::span<const content::Link> links = m_content.linksTo(instance.guid);
        const ObjectId parent = links.empty() ? ObjectId() : links.front().parent;
        if (content::roleOf(weenie) == content::Role::Unknown || !m_population.isFree(instance.guid) ||
            (instance.linkChild && m_content.instance(parent) == nullptr)) {
            return false;
        }
        const std::optional<Position> position = usable(instance.position);
        if (position) {
            m_population.place({instance.guid, definitionFor(instance, *weenie), *position, parent});
        }
        return position.has_value();
    }

private:
    /// With a rotation of unit length. Nothing if there is no such place.
    std::optional<Position> usable(Position position) const {
        const CellId cell = position.cell;
        const DataId record = cell.isIndoor() ? cell.record() : cell.landblock().terrainRecord();
        const float length = glm::length(position.frame.orientation);
        position.frame.orientation = length > 1e-4F ? position.frame.orientation / length : facing(0);
        const bool exists = (cell.isIndoor() || cell.isOutdoor()) && m_data.entry(dat::FileKind::Cell, record);
        return exists && isPlausible(position.frame) ? std::optional(position) : std::nullopt;
    }

    DefinitionId definitionFor(const content::Instance& instance, const content::Weenie& weenie) {
        if (const content::Instance* const spot = content::linkSpotOf(m_content, instance)) {
            const content::Destination linked{.position = spot->position};
            return define(weenie, &linked);
        }
        DefinitionId& shared = m_definitions[weenie.id];
        if (!shared) {
            shared = define(weenie, content::usualDestination(weenie));
        }
        return shared;
    }

    DefinitionId define(const content::Weenie& weenie, const content::Destination* destination) {
        ObjectDefinition definition = definitionOf(weenie);
        const std::string& name = definition.game.name;
        if (destination != nullptr) {
            definition.destination = usable(destination->position);
            if (!definition.destination) {
                definition.caveat =
                    fmt::format("{} leads to {}, which is no place in this data.", name, destination->position);
            } else if (destination->kind == content::Destination::Kind::Emote) {
                definition.caveat = fmt::format("The local server takes the first teleport among the emotes of {}, "
                                                "whatever its conditions.",
                                                name);
            }
        } else if (weenie.type == content::WeenieType::Portal) {
            definition.caveat = name + " has no destination.";
        }
        return m_population.define(std::move(definition));
    }

    Population& m_population;
    const content::Content& m_content;
    const dat::GameData& m_data;
    std::unordered_map<content::WeenieId, DefinitionId> m_definitions;
};

} // namespace

int addContent(Population& population, const content::Content& content, const dat::GameData& data) {
    ContentPlacer placer(population, content, data);
    int placed = 0;
    for (const auto& [landblock, instances] : content.instances) {
        for (const content::Instance& instance : instances) {
            placed += placer.place(instance) ? 1 : 0;
        }
    }
    return placed;
}

} // namespace ps::server
