#include "core/audit/routes/Population.h"

#include "core/content/Content.h"
#include "core/world/Assets.h"

namespace ps::audit::routes {
namespace {

/// The class of the link child that tells a portal where to lead.
bool isLinkSpot(const content::Weenie* weenie) {
    return weenie != nullptr && weenie->className == "portaldestination";
}

bool staysInTheWay(const content::Weenie& weenie) {
    constexpr std::uint32_t etherealBool = 13;
    constexpr std::uint32_t serverOnlyBool = 18;
    constexpr std::uint32_t physicsStateInt = 93;
    constexpr std::int64_t etherealState = 0x4;
    const auto flagged = [&weenie](std::uint32_t key) { return weenie.bools.contains(key) && weenie.bools.at(key); };
    const auto state = weenie.ints.find(physicsStateInt);
    using enum content::WeenieType;
    return weenie.setup() && !weenie.partial && weenie.type != Door && weenie.type != Portal &&
           weenie.type != Creature && !flagged(etherealBool) && !flagged(serverOnlyBool) &&
           (state == weenie.ints.end() || (state->second & etherealState) == 0);
}

} // namespace

Population populationOf(const world::Assets& assets, const content::Content& content, LandblockId block) {
    Population population{.known = !content.instancesIn(block).empty()};
    for (const content::Instance& instance : content.instancesIn(block)) {
        const content::Weenie* const weenie = content.weenie(instance.weenie);
        if (weenie == nullptr) {
            population.exits.push_back({instance.position});
            continue;
        }
        if (weenie->partial || weenie->type == content::WeenieType::Portal || !weenie->destinations.empty()) {
            Exit& exit = population.exits.emplace_back(Exit{instance.position});
            for (const content::Destination& destination : weenie->destinations) {
                exit.destinations.push_back(destination.position);
            }
        }
        if (staysInTheWay(*weenie)) {
            population.fixtures.push_back(
                {instance.guid, weenie->name(), assets.model(weenie->setup()), instance.position, weenie->scale()});
        }
    }
    return population;
}

std::vector<Location> arrivalsOf(const content::Content& content) {
    std::vector<Location> arrivals;
    for (const auto& [id, weenie] : content.weenies) {
        for (const content::Destination& destination : weenie.destinations) {
            arrivals.push_back({.position = destination.position});
        }
    }
    for (const auto& [block, instances] : content.instances) {
        for (const content::Instance& instance : instances) {
            if (isLinkSpot(content.weenie(instance.weenie))) {
                arrivals.push_back({.position = instance.position});
            }
        }
    }
    return arrivals;
}

} // namespace ps::audit::routes
