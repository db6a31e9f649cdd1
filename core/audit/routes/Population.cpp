#include "core/audit/routes/Population.h"

#include "core/content/Roles.h"
#include "core/world/Assets.h"

namespace ps::audit::routes {
namespace {

bool staysInTheWay(const content::Weenie& weenie) {
    constexpr std::uint32_t etherealBool = 13;
    constexpr std::uint32_t physicsStateInt = 93;
    constexpr std::int64_t etherealState = 0x4;
    const auto ethereal = weenie.bools.find(etherealBool);
    const auto state = weenie.ints.find(physicsStateInt);
    using enum content::Role;
    const content::Role role = content::roleOf(&weenie);
    return weenie.setup() && role != Unknown && role != Door && role != Portal && role != Creature &&
           !content::isServerOnly(weenie) && (ethereal == weenie.bools.end() || !ethereal->second) &&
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
            if (const content::Instance* const spot = content::linkSpotOf(content, instance)) {
                arrivals.push_back({.position = spot->position});
            }
        }
    }
    return arrivals;
}

} // namespace ps::audit::routes
