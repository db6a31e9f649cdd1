#include "core/client/state/Player.h"

#include <algorithm>
#include <cmath>

namespace ps::client {
namespace {

/// The server's numbers are not trusted to be sane.
int withVitae(double level, float vitae) {
    return static_cast<int>(std::lround(std::clamp(level * vitae, 0.0, 1e6)));
}

VitalLevel levelOf(const net::Vital& vital, double share, float vitae) {
    const int current = withVitae(vital.current, 1);
    return {current, std::max(current, withVitae(std::round(share) + vital.start + vital.ranks, vitae))};
}

} // namespace

VitalLevel Character::health() const {
    return levelOf(attributes.health, attributes.endurance.base() / 2.0, vitae);
}

VitalLevel Character::stamina() const {
    return levelOf(attributes.stamina, attributes.endurance.base(), vitae);
}

VitalLevel Character::mana() const {
    return levelOf(attributes.mana, attributes.self.base(), vitae);
}

physics::Athletics Character::athletics() const {
    constexpr double loadPerStrength = 150;
    const auto skill = [this](const net::Skill& trained, double share) {
        return withVitae(std::round(share) + trained.start + trained.ranks, vitae);
    };
    const double strength = attributes.strength.base();
    return {.runSkill = skill(run, attributes.quickness.base()),
            .jumpSkill = skill(jump, (strength + attributes.coordination.base()) / 2),
            .burden = static_cast<float>(load / (loadPerStrength * std::max(strength, 1.0)))};
}

} // namespace ps::client
