#include "core/base/Format.h"
#include "core/server/features/Allegiances.h"

#include <fmt/ranges.h>

namespace ps::server {
namespace {

/// One of an allegiance's members gives an order.
struct OfficerOrder {
    ServerState& server;
    ObjectId giver;
    AllegianceRecord& record;

    ObjectId monarch() const { return monarchOf(server, giver); }
    void answer(const std::string& text) const { notify(server, giver, text); }

    /// Null, and the giver is told why, if there is no such person.
    const WorldObject* person(const std::string& name) const {
        const WorldObject* const found = personNamed(server, name);
        if (found == nullptr) {
            notifyByCode(server, giver, people_code::noSuchCharacter);
        }
        return found;
    }

    /// Likewise, unless they are a member who is neither the giver nor the monarch.
    const WorldObject* follower(const std::string& name) const {
        const WorldObject* const found = person(name);
        if (found == nullptr) {
            return nullptr;
        }
        const bool outsider = monarchOf(server, found->id()) != monarch();
        if (outsider || found->id() == giver || found->id() == monarch()) {
            notifyByCode(server, giver, outsider ? people_code::notAMember : people_code::noAuthority);
            return nullptr;
        }
        return found;
    }

    /// A seneschal has a say only over speakers.
    bool mayAppoint(ObjectId member, Authority post) const {
        const auto held = [this](ObjectId id) {
            return record.officers.contains(id) ? record.officers.at(id) : Authority::Member;
        };
        if (held(giver) == Authority::Seneschal && std::max(post, held(member)) > Authority::Speaker) {
            notifyByCode(server, giver, people_code::noAuthority);
            return false;
        }
        return true;
    }

    std::string namesOf(const std::set<ObjectId>& people) const {
        std::vector<std::string> names;
        names.reserve(people.size());
        for (const ObjectId id : people) {
            names.push_back(server.objects.at(id).name());
        }
        return names.empty() ? "nobody" : fmt::format("{}", fmt::join(names, ", "));
    }
};

/// `rule` takes (const OfficerOrder&, const Body&).
template <class Body, class Rule>
void onOfficerOrder(Features& features, Authority needed, Rule rule) {
    features.onMessage<Body>([needed, rule](ServerState& server, Player& player, const Body& body) {
        if (AllegianceRecord* const record = allegianceRunBy(server, player, needed)) {
            rule(OfficerOrder{server, player.id(), *record}, body);
        }
    });
}

bool isOfficerLevel(const OfficerOrder& order, std::uint32_t level) {
    const bool valid = level >= 1 && level <= order.record.titles.size();
    if (!valid) {
        notifyByCode(order.server, order.giver, people_code::noSuchLevel);
    }
    return valid;
}

void setAllegianceName(const OfficerOrder& order, const net::NameAllegiance& request) {
    order.record.name = request.name;
    order.answer(request.name.empty() ? "Your allegiance has no name." : "Your allegiance's name has been set.");
}

void setAllegianceMotd(const OfficerOrder& order, const net::SetMotd& request) {
    order.record.motd = request.text;
    order.record.motdSetBy = order.server.objects.at(order.giver).name();
    order.answer(fmt::format("The message of the day has been {}.", request.text.empty() ? "cleared" : "set"));
}

void tellOfMember(const OfficerOrder& order, const net::QueryAllegiance& request) {
    const WorldObject* const member = order.person(request.name);
    if (member != nullptr && monarchOf(order.server, member->id()) != order.monarch()) {
        notifyByCode(order.server, order.giver, people_code::notAMember);
    } else if (member != nullptr) {
        sendIfPlaying(order.server, order.giver,
                      net::AllegianceInfo{member->id(), allegianceProfile(order.server, member->id())});
    }
}

void listOfficers(const OfficerOrder& order, const net::ListOfficers& /*request*/) {
    std::string text = fmt::format("Officers: {} (Monarch)", order.server.objects.at(order.monarch()).name());
    for (const auto& [id, post] : order.record.officers) {
        text += fmt::format(", {} ({})", order.server.objects.at(id).name(),
                            order.record.titles.at(static_cast<std::size_t>(post) - 1));
    }
    order.answer(text + '.');
}

void appointOfficer(const OfficerOrder& order, const net::AppointOfficer& request) {
    const WorldObject* const member = order.follower(request.name);
    if (member != nullptr && isOfficerLevel(order, request.level) &&
        order.mayAppoint(member->id(), Authority{request.level})) {
        order.record.officers[member->id()] = Authority{request.level};
        notifyByCode(order.server, order.giver, people_code::officerAppointed, member->name());
        notifyByCode(order.server, member->id(), people_code::newPost, order.record.titles.at(request.level - 1));
    }
}

void relieveOfficer(const OfficerOrder& order, const net::RemoveOfficer& request) {
    const WorldObject* const member = order.follower(request.name);
    if (member != nullptr && order.mayAppoint(member->id(), Authority::Member)) {
        const bool held = order.record.officers.erase(member->id()) != 0;
        notifyByCode(order.server, order.giver, held ? people_code::officerRelieved : people_code::notAnOfficer,
                     member->name());
    }
}

void setOfficerTitle(const OfficerOrder& order, const net::SetOfficerTitle& request) {
    if (isOfficerLevel(order, request.level)) {
        order.record.titles.at(request.level - 1) = request.title;
        notifyByCode(order.server, order.giver, people_code::titleSet, request.title);
    }
}

void workAllegianceLock(const OfficerOrder& order, const net::LockAllegiance& request) {
    namespace action = net::lock_action;
    AllegianceRecord& record = order.record;
    const bool asks = request.action == action::check || request.action == action::listApproved;
    if (!asks && allegianceRunBy(order.server, order.server.players.at(order.giver), Authority::Seneschal) == nullptr) {
        return;
    }
    switch (request.action) {
    case action::on: record.locked = true; break;
    case action::off: record.locked = false; break;
    case action::toggle: record.locked = !record.locked; break;
    case action::clearApproved: record.approved.clear(); break;
    default: break;
    }
    order.answer(fmt::format("The allegiance is {}locked. Leave to join it has been given to {}.",
                             record.locked ? "" : "un", order.namesOf(record.approved)));
}

void approveVassal(const OfficerOrder& order, const net::ApproveVassal& request) {
    if (const WorldObject* const person = order.person(request.name)) {
        order.record.approved.insert(person->id());
        notifyByCode(order.server, order.giver, people_code::vassalApproved, person->name());
    }
}

void silenceMember(const OfficerOrder& order, const net::GagInAllegianceChat& request) {
    const WorldObject* const member = order.follower(request.name);
    if (member == nullptr) {
        return;
    }
    if (request.gagged) {
        order.record.silenced.insert(member->id());
    } else {
        order.record.silenced.erase(member->id());
    }
    const char* const change = request.gagged ? "put out of" : "let back into";
    order.answer(fmt::format("{} has been {} allegiance chat.", member->name(), change));
    notify(order.server, member->id(), fmt::format("You have been {} allegiance chat.", change));
}

void expelMember(const OfficerOrder& order, const net::BootFromAllegiance& request) {
    if (const WorldObject* const member = order.follower(request.name)) {
        order.answer(fmt::format("{} has been removed from the allegiance.", member->name()));
        notify(order.server, member->id(), "You have been removed from the allegiance.");
        endOath(order.server, member->id());
    }
}

void banPerson(const OfficerOrder& order, const net::BanFromAllegiance& request) {
    const WorldObject* const person = order.person(request.name);
    const bool isMember = person != nullptr && monarchOf(order.server, person->id()) == order.monarch();
    if (person == nullptr || (isMember && order.follower(request.name) == nullptr)) {
        return;
    }
    order.record.banned.insert(person->id());
    order.answer(fmt::format("{} has been banned from the allegiance.", person->name()));
    if (isMember) {
        expelMember(order, {request.name});
    }
}

void liftBan(const OfficerOrder& order, const net::LiftAllegianceBan& request) {
    if (const WorldObject* const person = order.person(request.name)) {
        const bool banned = order.record.banned.erase(person->id()) != 0;
        notifyByCode(order.server, order.giver, banned ? people_code::banLifted : people_code::notBanned,
                     person->name());
    }
}

void addAllegianceQueries(Features& features) {
    using enum Authority;
    onOfficerOrder<net::QueryAllegiance>(features, Seneschal, tellOfMember);
    onOfficerOrder<net::QueryAllegianceName>(features, Member, [](const OfficerOrder& order, const auto&) {
        order.answer(order.record.name.empty() ? "Your allegiance has no name." : order.record.name);
    });
    onOfficerOrder<net::QueryMotd>(features, Member, [](const OfficerOrder& order, const auto&) {
        order.answer(order.record.motd.empty()
                         ? "Your allegiance has no message of the day."
                         : fmt::format("\"{}\" -- {}", order.record.motd, order.record.motdSetBy));
    });
    onOfficerOrder<net::ListOfficers>(features, Member, listOfficers);
    onOfficerOrder<net::ListOfficerTitles>(features, Member, [](const OfficerOrder& order, const auto&) {
        order.answer(fmt::format("Titles, from level 1 to 3: {}.", fmt::join(order.record.titles, ", ")));
    });
    onOfficerOrder<net::ListAllegianceBans>(features, Member, [](const OfficerOrder& order, const auto&) {
        order.answer(fmt::format("The allegiance bans {}.", order.namesOf(order.record.banned)));
    });
    onOfficerOrder<net::AllegianceHouseAction>(features, Member, [](const OfficerOrder& order, const auto&) {
        order.answer("The local server keeps no houses to open or close.");
    });
}

} // namespace

void addOfficers(Features& features) {
    using enum Authority;
    addAllegianceQueries(features);
    onOfficerOrder<net::NameAllegiance>(features, Castellan, setAllegianceName);
    onOfficerOrder<net::ClearAllegianceName>(
        features, Castellan, [](const OfficerOrder& order, const auto&) { setAllegianceName(order, {}); });
    onOfficerOrder<net::SetMotd>(features, Speaker, setAllegianceMotd);
    onOfficerOrder<net::ClearMotd>(features, Speaker,
                                   [](const OfficerOrder& order, const auto&) { setAllegianceMotd(order, {}); });
    onOfficerOrder<net::AppointOfficer>(features, Seneschal, appointOfficer);
    onOfficerOrder<net::RemoveOfficer>(features, Seneschal, relieveOfficer);
    onOfficerOrder<net::ClearOfficers>(features, Authority::Monarch, [](const OfficerOrder& order, const auto&) {
        order.record.officers.clear();
        notifyByCode(order.server, order.giver, people_code::officersCleared);
    });
    onOfficerOrder<net::SetOfficerTitle>(features, Castellan, setOfficerTitle);
    onOfficerOrder<net::ClearOfficerTitles>(features, Castellan, [](const OfficerOrder& order, const auto&) {
        order.record.titles = AllegianceRecord().titles;
        notifyByCode(order.server, order.giver, people_code::titlesCleared);
    });
    onOfficerOrder<net::LockAllegiance>(features, Member, workAllegianceLock);
    onOfficerOrder<net::ApproveVassal>(features, Castellan, approveVassal);
    onOfficerOrder<net::GagInAllegianceChat>(features, Speaker, silenceMember);
    onOfficerOrder<net::BootFromAllegianceChat>(features, Speaker, [](const OfficerOrder& order, const auto& request) {
        silenceMember(order, {request.name, true});
    });
    onOfficerOrder<net::BootFromAllegiance>(features, Seneschal, expelMember);
    onOfficerOrder<net::BanFromAllegiance>(features, Seneschal, banPerson);
    onOfficerOrder<net::LiftAllegianceBan>(features, Seneschal, liftBan);
}

} // namespace ps::server
