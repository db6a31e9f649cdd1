#include "core/client/play/items/Examination.h"

#include "core/client/play/items/ItemRules.h"
#include "core/net/messages/Appraisal.h"
#include "core/net/messages/Combat.h"

namespace ps::client {
namespace {

void addCreatureFacts(Examination& examination, const net::CreatureProfile& creature) {
    auto& facts = examination.facts;
    facts.emplace_back("Health", fmt::format("{} / {}", creature.health, creature.maxHealth));
    if (const auto& known = creature.attributes) {
        facts.emplace_back("Stamina", fmt::format("{} / {}", known->stamina, known->maxStamina));
        facts.emplace_back("Mana", fmt::format("{} / {}", known->mana, known->maxMana));
        facts.emplace_back("Strength, endurance", fmt::format("{}, {}", known->strength, known->endurance));
        facts.emplace_back("Coordination, quickness", fmt::format("{}, {}", known->coordination, known->quickness));
        facts.emplace_back("Focus, self", fmt::format("{}, {}", known->focus, known->self));
    }
}

Examination examinationOf(const Object& object, const net::Appraisal& appraisal) {
    namespace property = net::property;
    const net::Properties& known = appraisal.properties;
    Examination examination{object.id(), object.name()};
    for (const auto& [key, name] :
         {std::pair(property::intLevel, "Level"), std::pair(property::intArmourLevel, "Armour level"),
          std::pair(property::intValue, "Value"), std::pair(property::intBurden, "Burden")}) {
        if (const std::int32_t* number = known.ints.find(key)) {
            examination.facts.emplace_back(name, withThousands(*number));
        }
    }
    if (const auto& weapon = appraisal.weapon) {
        examination.facts.emplace_back("Damage", fmt::format("{:.3g} to {} {}", weapon->damage * (1 - weapon->variance),
                                                             weapon->damage, net::damageTypeName(weapon->damageType)));
    }
    if (appraisal.creature) {
        addCreatureFacts(examination, *appraisal.creature);
    }
    if (const bool* locked = known.bools.find(property::boolLocked)) {
        examination.facts.emplace_back("Lock", *locked ? "locked" : "unlocked");
    }

    const std::string brief = known.strings.valueOr(property::stringShortDescription, "");
    for (const std::string& text :
         {known.strings.valueOr(property::stringLongDescription, brief), known.strings.valueOr(property::stringUse, ""),
          known.strings.valueOr(property::stringInscription, "")}) {
        if (!text.empty()) {
            examination.paragraphs.emplace_back(text);
        }
    }
    if (!appraisal.success) {
        examination.paragraphs.emplace_back("You could not make out any more.");
    } else if (examination.facts.empty() && examination.paragraphs.empty()) {
        examination.paragraphs.emplace_back("There is nothing remarkable about it.");
    }
    return examination;
}

void onAppraisal(Step& step, const net::Appraisal& appraisal) {
    if (const Object* const object = step.object(appraisal.object)) {
        step.state.edit<Examination>() = examinationOf(*object, appraisal);
    }
}

Offer offerExamine(const ClientState& /*state*/, const Object& /*object*/) {
    return {Offer::Rank::Common};
}

Outcome examine(Step& step, const Object& object) {
    step.send(net::IdentifyObject{object.id()});
    const auto answered = [id = object.id()](Step& later) -> std::optional<Outcome> {
        const auto* const appraisal = later.received<net::Appraisal>();
        if (appraisal == nullptr || appraisal->object != id) {
            return std::nullopt;
        }
        return later.object(id) == nullptr ? Outcome::refused("It has gone.")
                                           : Outcome::done(describe(later.state.slice<Examination>()));
    };
    return Outcome::pending(fmt::format("a description of {}", object.name()), answered);
}

} // namespace

void addExamining(Features& features) {
    features.onMessage(onAppraisal);
    features.addVerb<command::Examine>({"examine", "Examine", "Ask the server about it", offerExamine}, examine);
}

std::string describe(const Examination& examination) {
    std::string text = examination.name;
    for (const auto& [name, value] : examination.facts) {
        text += fmt::format("\n  {}: {}", name, value);
    }
    for (const std::string& paragraph : examination.paragraphs) {
        text += "\n  " + paragraph;
    }
    return text;
}

} // namespace ps::client
