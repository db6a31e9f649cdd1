#include "core/net/layouts/Parts.h"
#include "core/net/layouts/Registry.h"
#include "core/net/messages/Fellowship.h"

namespace ps::net {

void layout(Archive& io, CreateFellowship& body) {
    io.text("name", body.name);
    wireField(io, "share_xp", body.sharesExperience);
}

void layout(Archive& io, RecruitFellow& body) {
    io.field("guid", body.player);
}

void layout(Archive& io, DismissFellow& body) {
    io.field("guid", body.player);
}

void layout(Archive& io, QuitFellowship& body) {
    wireField(io, "disband", body.disband);
}

void layout(Archive& io, PassLeadership& body) {
    io.field("guid", body.player);
}

void layout(Archive& io, OpenFellowship& body) {
    wireField(io, "open", body.open);
}

void layout(Archive& io, WatchFellowship& body) {
    wireField(io, "panel_open", body.watching);
}

void layout(Archive& io, Fellow& body) {
    io.field("guid", body.player);
    io.field("xp_cached", body.experienceCached);
    io.field("luminance_cached", body.luminanceCached);
    io.field("level", body.level);
    io.field("max_health", body.maxHealth);
    io.field("max_stamina", body.maxStamina);
    io.field("max_mana", body.maxMana);
    io.field("health", body.health);
    io.field("stamina", body.stamina);
    io.field("mana", body.mana);
    io.field("share_loot", body.sharesLoot);
    io.text("name", body.name);
}

void layout(Archive& io, FellowshipLock& body) {
    io.text("name", body.name);
    io.field("unknown1", body.unknown1);
    io.field("unknown2", body.unknown2);
    io.field("unknown3", body.unknown3);
    io.field("time", body.time);
    io.field("sequence", body.sequence);
}

void layout(Archive& io, FellowshipRoster& body) {
    hashedList(io, "fellows", body.fellows, body.fellowBuckets);
    io.text("name", body.name);
    io.field("leader", body.leader);
    wireField(io, "share_xp", body.sharesExperience);
    wireField(io, "even_share", body.evenShare);
    wireField(io, "open", body.open);
    wireField(io, "locked", body.locked);
    tableField(io, "departed", body.departed, [&](auto& entry) {
        io.hex("guid", entry.key);
        io.field("time", entry.value);
    });
    hashedList(io, "locks", body.locks, body.lockBuckets);
}

void layout(Archive& io, FellowChanged& body) {
    io.field("fellow", body.fellow);
    io.field("update_type", body.change);
}

void layout(Archive& io, FellowQuit& body) {
    io.field("guid", body.player);
}

void layout(Archive& io, FellowDismissed& body) {
    io.field("guid", body.player);
}

MessageKinds fellowshipKinds() {
    return {
        gameAction<CreateFellowship>(0x00A2, &CreateFellowship::name),
        gameAction<RecruitFellow>(0x00A5, nothingPrivate),
        gameAction<DismissFellow>(0x00A4, nothingPrivate),
        gameAction<QuitFellowship>(0x00A3, nothingPrivate),
        gameAction<PassLeadership>(0x0290, nothingPrivate),
        gameAction<OpenFellowship>(0x0291, nothingPrivate),
        gameAction<WatchFellowship>(0x00A6, nothingPrivate),
        gameEvent<FellowshipRoster>(0x02BE, &FellowshipRoster::name),
        gameEvent<FellowChanged>(0x02C0, nothingPrivate),
        gameEvent<FellowQuit>(0x00A3, nothingPrivate),
        gameEvent<FellowDismissed>(0x00A4, nothingPrivate),
        gameEvent<FellowshipDisbanded>(0x02BF, nothingPrivate),
        gameEvent<FellowshipUpdateDone>(0x01C9, nothingPrivate),
    };
}

} // namespace ps::net
