#include "core/base/Format.h"
#include "core/net/messages/Chat.h"
#include "core/server/features/Combat.h"
#include "core/server/features/GameNumbers.h"
#include "core/server/features/Inventory.h"
#include "core/server/features/Questions.h"
#include "core/server/features/Sheet.h"
#include "core/server/traits/ItemTraits.h"

#include <algorithm>
#include <cmath>

namespace ps::server {
namespace {

double chanceOfCrafting(Player& player, const Recipe& recipe) {
    return recipe.skill == 0 ? 1 : skillChance(skillOf(player.character, recipe.skill), recipe.difficulty);
}

void craft(ServerState& server, Player& player, const Recipe& recipe, ObjectId toolId, ObjectId targetId) {
    WorldObject* const target = carried(server, player, targetId);
    if (target == nullptr || carried(server, player, toolId) == nullptr) {
        server.send(player, net::WeenieError{net::ErrorCode::ObjectGone});
        return;
    }
    useUp(server, player, *target);
    if (WorldObject* const tool = carried(server, player, toolId); tool != nullptr && !recipe.keepsTool) {
        useUp(server, player, *tool);
    }
    const ObjectDefinition& result = server.population().definition(recipe.result.kind);
    std::string message = fmt::format("You fail to make the {}.", result.game.name);
    if (server.dice.chance(chanceOfCrafting(player, recipe))) {
        receiveNew(server, player, result, recipe.result.count);
        message = recipe.message.empty() ? fmt::format("You make {}.", nameOfSome(result, recipe.result.count))
                                         : recipe.message;
    }
    server.send(player, net::SystemChat{message, net::ChatType::Craft});
}

net::ErrorCode startCrafting(ServerState& server, Player& player, const Recipe& recipe, ObjectId tool,
                             ObjectId target) {
    if (combatModeOf(player) != net::CombatMode::Peace) {
        return error_code::notAtPeace;
    }
    if (recipe.skill != 0 && !isTrained(player.character, recipe.skill)) {
        return error_code::craftUntrained;
    }
    if (!recipe.alwaysAsks && !hasOption(player.character, option_number::askBeforeCrafting)) {
        craft(server, player, recipe, tool, target);
        return net::ErrorCode::None;
    }
    const auto answered = [chosen = &recipe, tool, target](ServerState& later, Player& crafter, bool yes) {
        if (yes) {
            craft(later, crafter, *chosen, tool, target);
        } else {
            later.send(crafter, net::WeenieError{error_code::thoughtBetter});
        }
    };
    const std::string text = fmt::format("You determine that you have a {} percent chance to succeed.",
                                         std::lround(chanceOfCrafting(player, recipe) * 100));
    return ask(server, player, net::QuestionKind::Craft, text, answered) ? net::ErrorCode::None
                                                                         : error_code::questionPending;
}

bool followRecipe(ServerState& server, Player& player, WorldObject& tool, WorldObject& target) {
    const Population& population = server.population();
    const std::vector<Recipe>& recipes = population.traits.valueOf<Recipes>().recipes;
    const auto recipe = std::ranges::find_if(recipes, [&](const Recipe& each) {
        return &population.definition(each.tool) == tool.definition &&
               &population.definition(each.target) == target.definition;
    });
    if (recipe == recipes.end() || &tool == &target || !carries(server, player, target)) {
        return false;
    }
    server.send(player, net::UseDone{startCrafting(server, player, *recipe, tool.id(), target.id())});
    return true;
}

} // namespace

void addRecipes(Features& features) {
    features.tools.emplace_back(followRecipe);
}

} // namespace ps::server
