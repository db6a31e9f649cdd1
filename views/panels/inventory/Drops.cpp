#include "views/panels/inventory/Drops.h"

#include "core/client/ClientState.h"
#include "core/client/play/items/Containers.h"
#include "core/client/play/items/Items.h"

namespace ps::panels {
namespace {

std::optional<DropMeaning> meaningOnObject(const client::ClientState& state, const client::Object& item,
                                           const client::Object& onto, std::uint16_t amount) {
    namespace request = client::command;
    const bool self = onto.id() == state.player.id;
    if (roomInStack(item, onto) > 0) {
        return DropMeaning{request::Merge{item.id(), onto.id(), amount}, "Add to " + onto.name()};
    }
    // Among carried things that would be too easily done in tidying: a mana stone destroys what it is used on.
    if (onto.inWorld() && needsTarget(item) && canBeApplied(state, item, onto) && !isInOpenContainer(state, onto) &&
        (self || !onto.isCreature())) {
        return DropMeaning{request::Apply{item.id(), onto.id()}, self ? "Use on yourself" : "Use on " + onto.name(),
                           false};
    }
    if (self) {
        return state.owns(item) ? std::nullopt
                                : std::optional(DropMeaning{request::Put{item.id(), {}, amount}, "Take"});
    }
    if (onto.isCreature()) {
        return DropMeaning{request::Give{item.id(), onto.id(), amount}, "Give to " + onto.name()};
    }
    if (onto.isPack() && (onto.inWorld() || !item.isPack())) {
        return DropMeaning{request::Put{item.id(), onto.id(), amount}, "Put in " + onto.name()};
    }
    return std::nullopt;
}

} // namespace

std::optional<DropMeaning> meaningOfDrop(const client::ClientState& state, ObjectId item, const DropSite& site,
                                         std::uint16_t amount) {
    namespace request = client::command;
    const client::Object* const dragged = state.object(item);
    if (dragged == nullptr || site.onto == item || item == state.player.id ||
        !(state.owns(*dragged) || isInOpenContainer(state, *dragged))) {
        return std::nullopt;
    }
    const client::Object* const onto = state.object(site.onto);
    if (std::optional<DropMeaning> meaning = onto ? meaningOnObject(state, *dragged, *onto, amount) : std::nullopt;
        meaning || site.onto == state.player.id) {
        return meaning;
    }
    if (site.slotBits != 0) {
        const std::uint32_t slotBits = site.slotBits == ~0U ? 0 : site.slotBits;
        return (site.slotBits & slotsFitting(*dragged)) == 0
                   ? std::nullopt
                   : std::optional(DropMeaning{request::WieldIn{item, slotBits, amount}, "Wield"});
    }
    if (site.container) {
        return DropMeaning{request::Put{item, site.container, amount, static_cast<std::uint16_t>(site.place)},
                           "Put here"};
    }
    if (!state.owns(*dragged)) {
        return std::nullopt;
    }
    return DropMeaning{amount == 0 ? client::Command(request::Drop{{item}}) : request::DropSome{item, amount}, "Drop"};
}

} // namespace ps::panels
