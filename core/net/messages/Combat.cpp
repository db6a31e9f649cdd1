#include "core/net/messages/Combat.h"

#include "core/base/Format.h"

#include <array>

namespace ps::net {
namespace {

std::string damageDone(std::uint32_t damage, std::uint32_t type) {
    const std::string name = damageTypeName(type);
    return fmt::format("{} of {}damage", counted(damage, "point"), name.empty() ? name : name + " ");
}

std::string_view bodyPartName(BodyPart part) {
    constexpr std::array names{"head", "chest",     "abdomen",   "upper arm", "lower arm",
                               "hand", "upper leg", "lower leg", "foot"};
    const auto index = static_cast<std::size_t>(part);
    return index < names.size() ? names[index] : "body";
}

} // namespace

std::string damageTypeName(std::uint32_t damageType) {
    using namespace damage_type;
    constexpr std::array names{
        std::pair{slashing, "slashing"},   std::pair{piercing, "piercing"}, std::pair{bludgeoning, "bludgeoning"},
        std::pair{cold, "cold"},           std::pair{fire, "fire"},         std::pair{acid, "acid"},
        std::pair{lightning, "lightning"}, std::pair{nether, "nether"}};
    std::string text;
    for (const auto& [bit, name] : names) {
        if ((damageType & bit) != 0) {
            text.append(text.empty() ? "" : "/").append(name);
        }
    }
    return text;
}

std::string explain(const AttackerNotification& hit) {
    return fmt::format("{}You hit {} for {}!", hit.critical ? "Critical hit! " : "", hit.defender,
                       damageDone(hit.damage, hit.damageType));
}

std::string explain(const DefenderNotification& hit) {
    return fmt::format("{}{} hits your {} for {}!", hit.critical ? "Critical hit! " : "", hit.attacker,
                       bodyPartName(hit.part), damageDone(hit.damage, hit.damageType));
}

} // namespace ps::net
