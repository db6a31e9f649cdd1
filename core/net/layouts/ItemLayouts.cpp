#include "core/net/layouts/Parts.h"
#include "core/net/layouts/Registry.h"
#include "core/net/messages/Items.h"

namespace ps::net {

void layout(Archive& io, ContainedItem& item) {
    io.field("guid", item.item);
    io.field("kind", item.kind);
}

void layout(Archive& io, Use& use) {
    io.field("guid", use.object);
}

void layout(Archive& io, UseWithTarget& use) {
    io.field("guid", use.object);
    io.field("target", use.target);
}

void layout(Archive& io, PutItemInContainer& put) {
    io.field("item", put.item);
    io.field("container", put.container);
    io.field("place", put.place);
}

void layout(Archive& io, DropItem& drop) {
    io.field("item", drop.item);
}

void layout(Archive& io, WieldItem& wield) {
    io.field("item", wield.item);
    io.hex("location", wield.slot);
}

void layout(Archive& io, GiveItem& give) {
    io.field("recipient", give.recipient);
    io.field("item", give.item);
    io.field("amount", give.amount);
}

void layout(Archive& io, StopViewingContents& stop) {
    io.field("container", stop.container);
}

void layout(Archive& io, UseDone& done) {
    io.field("error", done.error);
}

void layout(Archive& io, ItemContained& contained) {
    io.field("item", contained.item);
    io.field("container", contained.container);
    io.field("place", contained.place);
    io.field("kind", contained.kind);
}

void layout(Archive& io, ItemWielded& wielded) {
    io.field("item", wielded.item);
    io.hex("location", wielded.slot);
}

void layout(Archive& io, ItemDropped& dropped) {
    io.field("item", dropped.item);
}

void layout(Archive& io, ItemRemoved& removed) {
    io.field("item", removed.item);
}

void layout(Archive& io, ItemMoveFailed& failure) {
    io.field("item", failure.item);
    io.field("error", failure.error);
}

void layout(Archive& io, SetStackSize& stack) {
    io.field("sequence", stack.sequence);
    io.field("item", stack.item);
    io.field("size", stack.size);
    io.field("value", stack.value);
}

void layout(Archive& io, ViewContents& contents) {
    io.field("container", contents.container);
    wireField(io, "items", contents.items);
}

void layout(Archive& io, CloseContainer& closing) {
    io.field("container", closing.container);
}

void layout(Archive& io, WeenieError& error) {
    io.field("error", error.code);
}

void layout(Archive& io, WeenieErrorWithString& error) {
    io.field("error", error.code);
    io.text("text", error.text);
}

MessageKinds itemKinds() {
    return {
        gameAction<Use>(0x0036, nothingPrivate),
        gameAction<UseWithTarget>(0x0035, nothingPrivate),
        gameAction<PutItemInContainer>(0x0019, nothingPrivate),
        gameAction<DropItem>(0x001B, nothingPrivate),
        gameAction<WieldItem>(0x001A, nothingPrivate),
        gameAction<GiveItem>(0x00CD, nothingPrivate),
        gameAction<StopViewingContents>(0x0195, nothingPrivate),
        gameEvent<UseDone>(0x01C7, nothingPrivate),
        gameEvent<ItemContained>(0x0022, nothingPrivate),
        gameEvent<ItemWielded>(0x0023, nothingPrivate),
        gameEvent<ItemDropped>(0x019A, nothingPrivate),
        gameEvent<ItemMoveFailed>(0x00A0, nothingPrivate),
        gameEvent<ViewContents>(0x0196, nothingPrivate),
        gameEvent<CloseContainer>(0x0052, nothingPrivate),
        gameEvent<WeenieError>(0x028A, nothingPrivate),
        gameEvent<WeenieErrorWithString>(0x028B, &WeenieErrorWithString::text), // it can quote an away message
        toClient<ItemRemoved>(0x0024, nothingPrivate),
        toClient<SetStackSize>(0x0197, nothingPrivate),
    };
}

} // namespace ps::net
