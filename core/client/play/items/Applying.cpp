#include "core/base/QtText.h"
#include "core/client/play/items/ItemRules.h"

#include <QRegularExpression>

#include <algorithm>

namespace ps::client {
namespace {

std::uint32_t targetPlacesOf(const Object& item) {
    return item.game().usable.value_or(0) >> net::usable_flag::targetShift;
}

/// ACE tells of a missing recipe, a full item or a failed lockpick only in a line of chat.
Outcome outcomeByRemark(const UseSigns& signs) {
    static const QRegularExpression failure("\\b(cannot|can't|already|fail|fails|failed|disrupted|no items)\\b");
    if (qstr(signs.remark).contains(failure)) {
        return Outcome::refused(qstr(signs.remark).simplified().toStdString());
    }
    const bool silent = signs.remark.empty() && signs.changed.empty();
    return Outcome::done(silent ? "The server told of no effect." : "");
}

} // namespace

void addApplying(Features& features) {
    features.onCommand(onItem<command::Apply, applyItem>);
}

bool needsTarget(const Object& item) {
    return targetPlacesOf(item) != 0 && item.game().targetType.value_or(0) != 0;
}

bool canBeApplied(const ClientState& state, const Object& item, const Object& target) {
    return state.owns(item) && item.id() != target.id() &&
           (item.game().targetType.value_or(0) & target.game().itemType) != 0;
}

Outcome applyItem(Step& step, const Object& item, const command::Apply& order) {
    const Object* const target = step.object(order.target);
    if (!step.state.owns(item)) {
        return Outcome::refused(fmt::format("You are not carrying {}.", item.name()));
    }
    if (target == nullptr || !canBeApplied(step.state, item, *target)) {
        return Outcome::refused(
            fmt::format("{} cannot be used on {}.", item.name(), target != nullptr ? target->name() : "that"));
    }
    step.send(net::UseWithTarget{order.item, order.target});
    const auto worked = [order, picking = item.has(net::object_flag::lockpick)](const ClientState&,
                                                                                const UseSigns& signs) {
        const auto isOurs = [&](ObjectId id) { return id == order.item || id == order.target; };
        return picking ? signs.lockTurned : signs.asked || std::ranges::any_of(signs.changed, isOurs);
    };
    return untilUseWorks(fmt::format("{} to be used on {}", item.name(), target->name()), worked, outcomeByRemark);
}

} // namespace ps::client
