#include "core/client/play/items/Examination.h"

#include "core/client/play/items/ItemRules.h"
#include "core/net/messages/Appraisal.h"

namespace ps::client {
namespace {

void onAppraisal(Step& step, const net::Appraisal& appraisal) {
    if (const Object* const object = step.object(appraisal.object)) {
        step.state.edit<Examination>() = examinationOf(step.assets, object->game(), appraisal);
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
    for (const auto& [name, value, change] : examination.facts) {
        constexpr std::array marks{"", " (bettered by magic)", " (worsened by magic)"};
        text += fmt::format("\n  {}: {}{}", name, value, marks.at(static_cast<std::size_t>(change)));
    }
    for (const std::string& paragraph : examination.paragraphs) {
        text += "\n  " + paragraph;
    }
    return text;
}

} // namespace ps::client
