#include "tests/support/DemoObjects.h"

#include "core/base/Contract.h"
#include "core/demo/DemoPopulation.h"
#include "core/server/Population.h"

#include <algorithm>

namespace ps::test {
namespace {

const server::Population& sharedDemoPopulation() {
    static const auto population = demo::demoPopulation();
    return *population;
}

} // namespace

net::CreateObject demoCharacter(ObjectId id, const std::string& name, const Position& position) {
    net::CreateObject character = sharedDemoPopulation().newCharacter.body.describe(id, position);
    character.game.name = name;
    return character;
}

net::CreateObject demoPotion(ObjectId id, const Position& position) {
    const auto definitions = sharedDemoPopulation().definitions();
    const auto potion =
        std::ranges::find(definitions, "Healing draught", [](const auto& each) { return each.game.name; });
    contract(potion != definitions.end(), "the demo world has no healing draught");
    return potion->describe(id, position);
}

} // namespace ps::test
