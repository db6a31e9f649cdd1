#include "core/client/play/items/Shortcuts.h"

#include "core/client/Answers.h"
#include "core/client/play/items/ItemRules.h"
#include "core/net/messages/Growth.h"
#include "core/net/messages/Player.h"

#include <algorithm>

namespace ps::client {
namespace {

void onShortcutAdded(Step& step, const net::AddShortcut& addition) {
    if (const net::Shortcut& added = addition.shortcut; added.index < Shortcuts::count && added.object) {
        step.state.edit<Shortcuts>().items[added.index] = added.object;
    }
}

void onShortcutRemoved(Step& step, const net::RemoveShortcut& removal) {
    step.state.edit<Shortcuts>().items.erase(removal.index);
}

void onStoredShortcuts(Step& step, const net::PlayerDescription& description) {
    step.state.edit<Shortcuts>() = {};
    for (const net::Shortcut& shortcut : description.options.shortcuts) {
        onShortcutAdded(step, {shortcut});
    }
}

void replaceShortcut(Step& step, std::uint32_t index, ObjectId item) {
    if (step.state.slice<Shortcuts>().at(index)) {
        step.send(net::RemoveShortcut{index});
        onShortcutRemoved(step, {index});
    }
    if (const net::AddShortcut addition{{index, item}}; item) {
        step.send(addition);
        onShortcutAdded(step, addition);
    }
}

/// Nothing acknowledges a shortcut, so it is done once the server has read it.
Outcome setShortcut(Step& step, const command::SetShortcut& order) {
    const Object* const item = step.object(order.item);
    if (order.index >= Shortcuts::count) {
        return Outcome::refused(fmt::format("There are only {} shortcuts.", Shortcuts::count));
    }
    if (order.item && (item == nullptr || !step.state.owns(*item))) {
        return Outcome::refused("Only what you carry can have a shortcut.");
    }
    const Shortcuts before = step.state.slice<Shortcuts>();
    for (const auto& [index, id] : before.items) {
        if (id == order.item && index != order.index) {
            replaceShortcut(step, index, before.at(order.index));
        }
    }
    replaceShortcut(step, order.index, order.item);
    return Outcome::pending("the server to take the shortcut", [receipt = askForReceipt(step)](Step& later) {
        return hasReceipt(later, receipt) ? std::optional(Outcome::done()) : std::nullopt;
    });
}

} // namespace

void addShortcuts(Features& features) {
    features.onMessage(onStoredShortcuts, onShortcutAdded, onShortcutRemoved);
    features.onCommand(setShortcut);
}

std::string describe(const Shortcuts& shortcuts) {
    std::string text;
    for (const auto& [index, item] : shortcuts.items) {
        text += fmt::format("shortcut {} is {}\n", index + 1, item);
    }
    return text;
}

void command::layout(Archive& io, SetShortcut& shortcut) {
    io.field("index", shortcut.index);
    io.field("item", shortcut.item);
}

} // namespace ps::client
