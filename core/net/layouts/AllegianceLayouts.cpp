#include "core/net/layouts/Parts.h"
#include "core/net/layouts/Registry.h"
#include "core/net/messages/Allegiance.h"

namespace ps::net {
namespace {

template <class Body>
void removeAllegianceTexts(Body& body) {
    AllegianceProfile& profile = body.profile;
    profile.officerTitles.clear();
    removeText(profile.motd);
    removeText(profile.name);
}

} // namespace

void layout(Archive& io, AllegianceMember& member) {
    io.field("guid", member.player);
    io.field("xp_cached", member.experienceCached);
    io.field("xp_tithed", member.experienceTithed);
    io.hex("flags", member.flags);
    io.field("gender", member.gender);
    io.field("heritage", member.heritage);
    io.field("rank", member.rank);
    if ((member.flags & member_flag::hasLevel) != 0) {
        io.field("level", member.level);
    }
    io.field("loyalty", member.loyalty);
    io.field("leadership", member.leadership);
    if ((member.flags & member_flag::hasAge) != 0) {
        io.fieldAs<std::uint32_t>("time_online", member.timeOnline);
        io.field("allegiance_age", member.allegianceAge);
    } else {
        io.field("time_online", member.timeOnline);
    }
    io.text("name", member.name);
}

void layout(Archive& io, Follower& follower) {
    io.field("patron", follower.patron);
    io.field("member", follower.member);
}

void layout(Archive& io, AllegianceProfile& profile) {
    io.field("total_members", profile.totalMembers);
    io.field("total_vassals", profile.totalVassals);
    const std::size_t members = io.count<std::uint16_t>(profile.monarch ? 1 + profile.followers.size() : 0);
    io.field("version", profile.version);
    tableField(io, "officers", profile.officers, [&](auto& officer) {
        io.hex("guid", officer.key);
        io.field("level", officer.value);
    });
    textsField(io, "officer_titles", profile.officerTitles);
    io.field("monarch_broadcast_time", profile.monarchBroadcastTime);
    io.field("monarch_broadcasts_today", profile.monarchBroadcastsToday);
    io.field("spokes_broadcast_time", profile.spokesBroadcastTime);
    io.field("spokes_broadcasts_today", profile.spokesBroadcastsToday);
    io.text("motd", profile.motd);
    io.text("motd_set_by", profile.motdSetBy);
    io.hex("chat_room", profile.chatRoom);
    wireField(io, "bind_point", profile.bindPoint);
    io.text("name", profile.name);
    io.field("name_set_time", profile.nameSetTime);
    wireField(io, "locked", profile.locked);
    io.field("approved_vassal", profile.approvedVassal);
    io.optional("monarch", members != 0, profile.monarch);
    io.items("records", profile.followers, members != 0 ? members - 1 : 0);
}

void layout(Archive& io, SwearAllegiance& body) {
    io.field("patron", body.patron);
}

void layout(Archive& io, BreakAllegiance& body) {
    io.field("guid", body.player);
}

void layout(Archive& io, WatchAllegiance& body) {
    wireField(io, "panel_open", body.watching);
}

void layout(Archive& io, QueryAllegiance& body) {
    io.text("name", body.name);
}

void layout(Archive& io, NameAllegiance& body) {
    io.text("name", body.name);
}

void layout(Archive& io, SetMotd& body) {
    io.text("text", body.text);
}

void layout(Archive& io, AppointOfficer& body) {
    io.text("name", body.name);
    io.field("level", body.level);
}

void layout(Archive& io, RemoveOfficer& body) {
    io.text("name", body.name);
}

void layout(Archive& io, SetOfficerTitle& body) {
    io.field("level", body.level);
    io.text("title", body.title);
}

void layout(Archive& io, LockAllegiance& body) {
    io.field("action", body.action);
}

void layout(Archive& io, ApproveVassal& body) {
    io.text("name", body.name);
}

void layout(Archive& io, GagInAllegianceChat& body) {
    io.text("name", body.name);
    wireField(io, "gagged", body.gagged);
}

void layout(Archive& io, BootFromAllegianceChat& body) {
    io.text("name", body.name);
    io.text("reason", body.reason);
}

void layout(Archive& io, BootFromAllegiance& body) {
    io.text("name", body.name);
    wireField(io, "whole_account", body.wholeAccount);
}

void layout(Archive& io, BanFromAllegiance& body) {
    io.text("name", body.name);
}

void layout(Archive& io, LiftAllegianceBan& body) {
    io.text("name", body.name);
}

void layout(Archive& io, AllegianceHouseAction& body) {
    io.field("action", body.action);
}

void layout(Archive& io, AllegianceUpdate& body) {
    io.field("rank", body.rank);
    io.field("profile", body.profile);
}

void layout(Archive& io, AllegianceInfo& body) {
    io.field("guid", body.player);
    io.field("profile", body.profile);
}

void layout(Archive& io, AllegiancePresence& body) {
    io.field("guid", body.player);
    wireField(io, "online", body.online);
}

void layout(Archive& io, AllegianceUpdateDone& body) {
    io.field("error", body.error);
}

MessageKinds allegianceKinds() {
    return {
        gameAction<SwearAllegiance>(0x001D, nothingPrivate),
        gameAction<BreakAllegiance>(0x001E, nothingPrivate),
        gameAction<WatchAllegiance>(0x001F, nothingPrivate),
        gameAction<QueryAllegiance>(0x027B, &QueryAllegiance::name),
        gameAction<NameAllegiance>(0x0033, &NameAllegiance::name),
        gameAction<SetMotd>(0x0254, &SetMotd::text),
        gameAction<AppointOfficer>(0x003B, &AppointOfficer::name),
        gameAction<RemoveOfficer>(0x02A5, &RemoveOfficer::name),
        gameAction<SetOfficerTitle>(0x003C, &SetOfficerTitle::title),
        gameAction<LockAllegiance>(0x003F, nothingPrivate),
        gameAction<ApproveVassal>(0x0040, &ApproveVassal::name),
        gameAction<GagInAllegianceChat>(0x0041, &GagInAllegianceChat::name),
        gameAction<BootFromAllegianceChat>(0x02A0, {&BootFromAllegianceChat::name, &BootFromAllegianceChat::reason}),
        gameAction<BootFromAllegiance>(0x0277, &BootFromAllegiance::name),
        gameAction<BanFromAllegiance>(0x02A1, &BanFromAllegiance::name),
        gameAction<LiftAllegianceBan>(0x02A2, &LiftAllegianceBan::name),
        gameAction<AllegianceHouseAction>(0x0042, nothingPrivate),
        gameAction<QueryAllegianceName>(0x0030, nothingPrivate),
        gameAction<ClearAllegianceName>(0x0031, nothingPrivate),
        gameAction<QueryMotd>(0x0255, nothingPrivate),
        gameAction<ClearMotd>(0x0256, nothingPrivate),
        gameAction<ListOfficerTitles>(0x003D, nothingPrivate),
        gameAction<ClearOfficerTitles>(0x003E, nothingPrivate),
        gameAction<ListOfficers>(0x02A6, nothingPrivate),
        gameAction<ClearOfficers>(0x02A7, nothingPrivate),
        gameAction<ListAllegianceBans>(0x02A3, nothingPrivate),
        gameEvent<AllegianceUpdate>(0x0020, removeAllegianceTexts<AllegianceUpdate>),
        gameEvent<AllegianceInfo>(0x027C, removeAllegianceTexts<AllegianceInfo>),
        gameEvent<AllegiancePresence>(0x027A, nothingPrivate),
        gameEvent<AllegianceUpdateDone>(0x01C8, nothingPrivate),
    };
}

} // namespace ps::net
