#include "core/client/play/people/Allegiance.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/client/Stored.h"
#include "core/client/play/people/People.h"
#include "core/net/messages/Rooms.h"

#include <algorithm>

namespace ps::client {
namespace {

constexpr std::uint32_t objectMonarch = 26;

const Allegiance& allegianceOf(const Step& step) {
    return step.state.slice<Allegiance>();
}

void onAllegianceUpdate(Step& step, const net::AllegianceUpdate& update) {
    step.state.edit<Allegiance>() = {update.profile, update.rank};
}

void onAllegianceInfo(Step& step, const net::AllegianceInfo& info) {
    step.hear(net::ChatType::System, describe(Allegiance{info.profile}));
}

void onMemberPresence(Step& step, const net::AllegiancePresence& news) {
    const net::AllegianceMember* const known = allegianceOf(step).find(news.player);
    if (known == nullptr) {
        return;
    }
    step.hear(net::ChatType::Allegiance, fmt::format("{} has logged {}.", known->name, news.online ? "in" : "out"));
    const auto mark = [&news](net::AllegianceMember& member) {
        if (member.player == news.player) {
            member.flags = (member.flags & ~net::member_flag::online) | (news.online ? net::member_flag::online : 0);
        }
    };
    net::AllegianceProfile& profile = step.state.edit<Allegiance>().profile;
    if (profile.monarch) {
        mark(*profile.monarch);
    }
    for (net::Follower& follower : profile.followers) {
        mark(follower.member);
    }
}

/// ACE tells of an allegiance only when it is asked, or to whoever has just sworn or broken an oath.
void watchForAllegianceChanges(Features& features) {
    const auto doubtIf = [](Step& step, bool sign) {
        if (sign && !step.observing()) {
            step.state.edit<Allegiance>().stale = true;
        }
    };
    features.onBody<net::CreateObject>([doubtIf](Step& step, const net::CreateObject& created) {
        doubtIf(step, created.object == step.state.player.id && created.game.monarch.value_or(ObjectId()));
    });
    features.onBody<net::Rooms>([doubtIf](Step& step, const net::Rooms& rooms) {
        doubtIf(step, rooms.allegiance != allegianceOf(step).profile.chatRoom);
    });
    features.onBody<net::ObjectProperty<ObjectId>>([doubtIf](Step& step, const net::ObjectProperty<ObjectId>& update) {
        const ObjectId self = step.state.player.id;
        doubtIf(step, update.key == objectMonarch && (update.object == self || update.value == self ||
                                                      allegianceOf(step).find(update.object) != nullptr));
    });
    features.onBody<net::SystemChat>([doubtIf](Step& step, const net::SystemChat& line) {
        doubtIf(step,
                line.type == net::ChatType::Broadcast && line.text.find("Allegiance to you") != std::string::npos);
    });
    features.tickRules.push_back([](Step& step) {
        if (allegianceOf(step).stale && step.state.playing()) {
            step.state.edit<Allegiance>().stale = false;
            step.send(net::WatchAllegiance{true});
        }
    });
}

Offer offerSwear(const ClientState& state, const Object& object) {
    const Allegiance& allegiance = state.slice<Allegiance>();
    if (allegiance.patronOf(state.player.id) != nullptr) {
        return Offer::refused("You have a patron already.");
    }
    if (object.id() != state.player.id && allegiance.find(object.id()) != nullptr) {
        return Offer::refused(fmt::format("{} follows you already.", object.name()));
    }
    return offerForPlayers(state, object, Offer::Rank::Rare);
}

Outcome swearAllegiance(Step& step, const Object& patron) {
    constexpr int patience = 50 * physics::ticksPerSecond; // 15 s to walk there, and 30 s for the other
    step.send(net::SwearAllegiance{patron.id()});
    const auto answer = [id = patron.id()](Step& later) -> std::optional<Outcome> {
        constexpr std::array codes{0x039U, 0x40BU, 0x40CU, 0x40DU, 0x40EU, 0x40FU, 0x410U, 0x411U, 0x412U,
                                   0x413U, 0x416U, 0x48DU, 0x48EU, 0x4E7U, 0x53FU, 0x577U, 0x58CU};
        constexpr std::array<std::string_view, 7> phrases{
            "your offer of allegiance",      "cannot swear allegiance", "maximum # of vassals", " is busy.",
            "accepting allegiance requests", "banned from joining",     "loyalty only to"};
        const net::AllegianceMember* const sworn = allegianceOf(later).patronOf(later.state.player.id);
        if (sworn != nullptr && sworn->player == id) {
            return Outcome::done();
        }
        return claimRefusalAmong(later, codes, phrases);
    };
    return Outcome::pending(fmt::format("{} to answer", patron.name()), answer, patience);
}

bool hasOathWith(const ClientState& state, ObjectId other) {
    const ObjectId self = state.player.id;
    return std::ranges::any_of(state.slice<Allegiance>().profile.followers, [&](const net::Follower& each) {
        return (each.member.player == self && each.patron == other) ||
               (each.member.player == other && each.patron == self);
    });
}

Outcome breakAllegiance(Step& step, const command::BreakAllegiance& parting) {
    if (!hasOathWith(step.state, parting.object)) {
        return Outcome::refused("That is neither your patron nor your vassal.");
    }
    step.send(net::BreakAllegiance{parting.object});
    return untilSo(step, "the allegiance to change",
                   [id = parting.object](const Step& later) { return !hasOathWith(later.state, id); });
}

Outcome listAllegiance(Step& step, const command::ListAllegiance& /*command*/) {
    step.send(net::WatchAllegiance{true});
    return Outcome::pending("the allegiance", [](Step& later) {
        return later.received<net::AllegianceUpdate>() != nullptr
                   ? std::optional(Outcome::done(describe(allegianceOf(later))))
                   : std::nullopt;
    });
}

Outcome manageAllegiance(Step& step, const command::ManageAllegiance& order) {
    return order.text == removedText ? untilReadOrQuiet(step) : typeAllegianceCommand(step, qstr(order.text));
}

/// With no name, the patron.
ObjectId swornNamed(const ClientState& state, const std::string& name) {
    const Allegiance& allegiance = state.slice<Allegiance>();
    const net::AllegianceMember* const patron = allegiance.patronOf(state.player.id);
    if (patron != nullptr && (name.empty() || isSameName(patron->name, name))) {
        return patron->player;
    }
    for (const net::AllegianceMember* const vassal : allegiance.vassalsOf(state.player.id)) {
        if (isSameName(vassal->name, name)) {
            return vassal->player;
        }
    }
    if (name.empty()) {
        throw Error("you have no patron");
    }
    throw Error("neither your patron nor a vassal is called '{}'", name);
}

CommandMaker readAllegiance(const Arguments& arguments) {
    const QString word = arguments.word(0);
    if (word == "swear") {
        return [name = nameFrom(arguments, 1)](const ClientState& state, const world::Assets&) {
            return command::Swear{{objectNamed(state, name, Prefer::InWorld).id()}};
        };
    }
    if (word == "break") {
        return [name = arguments.count() > 1 ? nameFrom(arguments, 1) : std::string()](const ClientState& state,
                                                                                       const world::Assets&) {
            return command::BreakAllegiance{{swornNamed(state, name)}};
        };
    }
    if (word.isEmpty() || word == "list") {
        return alwaysMaking(command::ListAllegiance{});
    }
    if (const std::string fault = faultInAllegianceCommand(qstr(arguments.from(0))); !fault.empty()) {
        throw Error("{}", fault);
    }
    return alwaysMaking(command::ManageAllegiance{arguments.from(0)});
}

Check expectPatron(const std::string& name) {
    return [name](const ClientState& state) -> std::string {
        const net::AllegianceMember* const patron = state.slice<Allegiance>().patronOf(state.player.id);
        if (patron == nullptr) {
            return "the player has none";
        }
        return isSameName(patron->name, name) ? "" : "it is " + patron->name;
    };
}

} // namespace

const net::AllegianceMember* Allegiance::find(ObjectId player) const {
    if (profile.monarch && profile.monarch->player == player) {
        return &*profile.monarch;
    }
    const auto found = std::ranges::find_if(
        profile.followers, [player](const net::Follower& each) { return each.member.player == player; });
    return found == profile.followers.end() ? nullptr : &found->member;
}

const net::AllegianceMember* Allegiance::patronOf(ObjectId player) const {
    for (const net::Follower& follower : profile.followers) {
        if (follower.member.player == player) {
            return find(follower.patron);
        }
    }
    return nullptr;
}

std::vector<const net::AllegianceMember*> Allegiance::vassalsOf(ObjectId player) const {
    std::vector<const net::AllegianceMember*> vassals;
    for (const net::Follower& follower : profile.followers) {
        if (follower.patron == player) {
            vassals.push_back(&follower.member);
        }
    }
    return vassals;
}

std::string describe(const Allegiance& allegiance) {
    const net::AllegianceProfile& profile = allegiance.profile;
    if (!profile.monarch) {
        return allegiance.stale ? "The allegiance is not known yet." : "You belong to no allegiance.";
    }
    const auto line = [](const net::AllegianceMember& member, const std::string& role) {
        return fmt::format("\n  {}, {}: level {}, rank {}, {}", member.name, role, member.level, member.rank,
                           (member.flags & net::member_flag::online) != 0 ? "online" : "offline");
    };
    std::string text = fmt::format("{}: {}{}", profile.name, counted(profile.totalMembers, "member"),
                                   line(*profile.monarch, "monarch"));
    for (const net::Follower& follower : profile.followers) {
        // A server hangs the patron from the monarch, whoever stands between them.
        const net::AllegianceMember* const above = allegiance.find(follower.patron);
        text += line(follower.member, above != nullptr ? "under " + above->name : "follower");
    }
    return text;
}

void command::layout(Archive& io, ManageAllegiance& order) {
    store(io, order.text);
}

std::string allegianceLine(const Command& given, const ClientState& state) {
    if (const auto* const parting = given.as<command::BreakAllegiance>()) {
        const net::AllegianceMember* const member = state.slice<Allegiance>().find(parting->object);
        return "allegiance break " + (member != nullptr ? member->name : toString(parting->object));
    }
    if (const auto* const order = given.as<command::ManageAllegiance>()) {
        return "allegiance " + order->text;
    }
    return given.as<command::ListAllegiance>() != nullptr ? "allegiance list" : "";
}

void addAllegiance(Features& features) {
    features.onMessage(onAllegianceUpdate, onAllegianceInfo, onMemberPresence);
    watchForAllegianceChanges(features);
    features.onCommand(breakAllegiance, listAllegiance, manageAllegiance);
    features.addVerb<command::Swear>(
        {"swear", "Swear Allegiance", "Walk to a player and offer your oath", offerSwear, Prefer::InWorld},
        swearAllegiance);
    features.words.push_back({{"allegiance", "[swear NAME | break [NAME] | WORDS]",
                               "List your allegiance, change it, or give what follows @allegiance"},
                              readAllegiance});
    features.expectations.push_back({"patron", "NAME", expectPatron});
}

} // namespace ps::client
