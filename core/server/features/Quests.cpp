#include "core/server/features/Quests.h"

#include "core/base/Format.h"
#include "core/base/QtText.h"
#include "core/net/messages/Chat.h"
#include "core/server/features/Doors.h"
#include "core/server/features/GameNumbers.h"
#include "core/server/features/Growth.h"
#include "core/server/features/Inventory.h"
#include "core/server/features/Locks.h"
#include "core/server/features/Questions.h"
#include "core/server/features/Sheet.h"
#include "core/server/features/Sounds.h"
#include "core/server/features/Spellbook.h"
#include "core/server/features/Spells.h"
#include "core/server/features/Travel.h"

#include <algorithm>
#include <deque>
#include <ranges>

namespace ps::server {
namespace {

struct QuestFlags {
    std::map<std::string, int> counts;
};

/// What an actor has left to do for a player.
struct Scene {
    Actor actor;
    std::deque<const Deed*> deeds;
    std::int64_t resumesAt = 0; ///< A tick.

    void doNext(const Deeds& next) {
        for (const Deed& each : std::views::reverse(next)) {
            deeds.push_front(&each);
        }
    }
};

struct QuestState {
    std::vector<Scene> paused;
    std::set<ObjectId> approached;
    ObjectId refusedBy;
    std::int64_t refusedAt = 0; ///< A tick.
};

bool meets(ServerState& server, Player& player, const Condition& condition) {
    WorldObject& self = player.character;
    const auto isReached = [&](const FlagCount& flag) { return questFlag(self, flag.name) >= flag.atLeast; };
    const auto isClear = [&](const std::string& flag) { return questFlag(self, flag) == 0; };
    const auto isCarried = [&](const ItemCount& items) {
        return countCarried(server, player, server.population().definition(items.kind)) >= items.count;
    };
    return levelOf(self) >= condition.level && std::ranges::all_of(condition.flags, isReached) &&
           std::ranges::all_of(condition.without, isClear) && std::ranges::all_of(condition.carrying, isCarried);
}

std::string addressedTo(const Player& player, const std::string& text) {
    return qstr(text).replace("{name}", qstr(player.character.name())).toStdString();
}

struct DeedDoer {
    ServerState& server;
    Player& player;
    Scene& scene;

    void tell(const std::string& text, net::ChatType type = net::ChatType::Broadcast) const {
        server.send(player, net::SystemChat{text, type});
    }

    void operator()(const deed::Say& say) const { sayTo(server, player, scene.actor, say.text); }
    void operator()(const deed::Pause& pause) const { scene.resumesAt = server.ticks() + pause.ticks; }
    void operator()(const deed::Teach& teach) const { learnSpell(server, player, teach.spell); }
    void operator()(const deed::Train& train) const { trainSkill(server, player, train.skill); }
    void operator()(const deed::SetFlag& flag) const { ++questFlag(player.character, flag.name); }
    void operator()(const deed::ClearFlag& flag) const { questFlag(player.character, flag.name) = 0; }
    void operator()(const deed::Teleport& move) const { teleport(server, player, move.destination); }

    void operator()(const deed::If& choice) const {
        scene.doNext(meets(server, player, choice.condition) ? choice.then : choice.otherwise);
    }

    void operator()(const deed::Narrate& line) const {
        tell(addressedTo(player, line.text));
        if (line.popUp) {
            server.send(player, net::PopupText{addressedTo(player, line.text)});
        }
    }

    void operator()(const deed::Gesture& gesture) const {
        if (WorldObject* const actor = server.findObject(scene.actor.id)) {
            server.animate(*actor, gesture.motion);
        }
    }

    void operator()(const deed::Give& gift) const {
        const ObjectDefinition& kind = server.population().definition(gift.items.kind);
        receiveNew(server, player, kind, gift.items.count);
        playSound(server, player.character, sound_cue::receiveItem);
        tell(fmt::format("{} gives you {}.", scene.actor.definition->game.name, nameOfSome(kind, gift.items.count)));
    }

    void operator()(const deed::Take& take) const {
        const ObjectDefinition& kind = server.population().definition(take.items.kind);
        if (const int taken = takeAway(server, player, kind, take.items.count); taken > 0) {
            tell(fmt::format("You hand over {}.", nameOfSome(kind, taken)));
        }
    }

    void operator()(const deed::Cast& cast) const {
        WorldObject* const actor = server.findObject(scene.actor.id);
        if (const dat::Spell* const spell = findSpell(server, cast.spell)) {
            takeEffect(server, actor != nullptr ? *actor : player.character, *spell, player.character);
        }
    }

    void operator()(const deed::Experience& award) const {
        tell(fmt::format("You've earned {} experience.", withThousands(static_cast<std::int64_t>(award.amount))),
             net::ChatType::Advancement);
        grantExperience(server, player, award.amount);
    }

    void operator()(const deed::Title& award) const {
        if (grantTitle(server, player, award.title)) {
            tell(fmt::format("You have been granted a new title: {}.", award.name), net::ChatType::Advancement);
        }
    }

    void operator()(const deed::OpenDoor& opening) const {
        if (WorldObject* const door = server.findObject(opening.door)) {
            setLocked(server, *door, false);
            setDoor(server, *door, true);
        }
    }

    void operator()(const deed::Ask& question) const {
        const auto answered = [actor = scene.actor, asked = &question](ServerState& later, Player& answerer, bool yes) {
            perform(later, answerer, actor, yes ? asked->yes : asked->no);
        };
        if (!ask(server, player, net::QuestionKind::YesNo, addressedTo(player, question.question), answered)) {
            server.send(player, net::WeenieError{error_code::questionPending});
        }
    }
};

void playScene(ServerState& server, Player& player, Scene scene, bool hurried) {
    while (!scene.deeds.empty()) {
        if (!hurried && scene.resumesAt > server.ticks()) {
            player.state.get<QuestState>().paused.push_back(std::move(scene));
            return;
        }
        const Deed* const next = scene.deeds.front();
        scene.deeds.pop_front();
        std::visit(DeedDoer{server, player, scene}, next->kind);
    }
}

template <class Predicate>
void resumeScenes(ServerState& server, Player& player, bool hurried, Predicate isDue) {
    std::vector<Scene>& paused = player.state.get<QuestState>().paused;
    for (auto due = std::ranges::find_if(paused, isDue); due != paused.end();
         due = std::ranges::find_if(paused, isDue)) {
        Scene scene = std::move(*due);
        paused.erase(due);
        playScene(server, player, std::move(scene), hurried);
    }
}

void noticeApproaches(ServerState& server, Player& player) {
    constexpr float noticed = 5;    // metres
    constexpr float forgotten = 10; // the same
    std::set<ObjectId>& approached = player.state.get<QuestState>().approached;
    std::vector<Actor> met;
    for (const ObjectId id : player.inSight) {
        const WorldObject* const object = server.findObject(id);
        if (object == nullptr || object->trait<Reactions>() == nullptr) {
            continue;
        }
        const float distance = object->distanceTo(player.character);
        if (distance > forgotten) {
            approached.erase(id);
        } else if (distance < noticed && approached.insert(id).second) {
            met.push_back(Actor::of(*object));
        }
    }
    for (const Actor actor : met) {
        react(server, player, actor, Cue::Approached);
    }
}

bool isAdmitted(ServerState& server, Player& player, const WorldObject& object) {
    constexpr int ticksBetweenRefusals = 45; // one who stands in a portal tries it with every step
    const auto* const restricted = object.trait<Restricted>();
    if (restricted == nullptr || meets(server, player, restricted->to)) {
        return true;
    }
    auto& state = player.state.get<QuestState>();
    if (state.refusedBy != object.id() || server.ticks() >= state.refusedAt + ticksBetweenRefusals) {
        state.refusedBy = object.id();
        state.refusedAt = server.ticks();
        server.send(player, net::SystemChat{addressedTo(player, restricted->refusal)});
    }
    return false;
}

} // namespace

int& questFlag(WorldObject& character, const std::string& name) {
    return character.state.get<QuestFlags>().counts[name];
}

void sayTo(ServerState& server, Player& player, Actor actor, const std::string& text) {
    if (!text.empty()) {
        server.send(player,
                    net::HearTell{addressedTo(player, text), actor.definition->game.name, actor.id, player.id()});
    }
}

const Reaction* reactionTo(ServerState& server, Player& player, Actor actor, Cue cue, const ObjectDefinition* given) {
    const std::vector<Reaction>& all = actor.definition->traits.valueOf<Reactions>().reactions;
    const auto found = std::ranges::find_if(all, [&](const Reaction& each) {
        return each.cue == cue && (cue != Cue::Given || &server.population().definition(each.item.kind) == given) &&
               meets(server, player, each.when);
    });
    return found == all.end() ? nullptr : &*found;
}

void perform(ServerState& server, Player& player, Actor actor, const Deeds& deeds) {
    Scene scene{actor};
    scene.doNext(deeds);
    playScene(server, player, std::move(scene), false);
}

void react(ServerState& server, Player& player, Actor actor, Cue cue) {
    if (cue != Cue::Approached) {
        finishDeeds(server, player, actor);
    }
    const Reaction* const reaction = reactionTo(server, player, actor, cue);
    if (reaction == nullptr) {
        return;
    }
    WorldObject* const speaker = server.findObject(actor.id);
    if (cue == Cue::Used && speaker != nullptr &&
        (speaker->description.game.itemType & net::item_type::creature) != 0) {
        server.broadcastMovement(*speaker, {.type = net::MovementType::TurnToObject, .target = player.id()});
    }
    perform(server, player, actor, reaction->deeds);
}

void finishDeeds(ServerState& server, Player& player, Actor actor) {
    resumeScenes(server, player, true, [&](const Scene& scene) { return scene.actor.id == actor.id; });
}

void reactSoon(ServerState& server, Player& player, Actor actor, Cue cue) {
    if (actor.definition->traits.has<Reactions>()) {
        server.after(0, player, [actor, cue](ServerState& later, Player& still) { react(later, still, actor, cue); });
    }
}

void addQuests(Features& features) {
    features.mayUse.emplace_back(isAdmitted);
    features.playerMoved.emplace_back(noticeApproaches);
    features.playerTick.emplace_back([](ServerState& server, Player& player) {
        resumeScenes(server, player, false, [&](const Scene& scene) { return scene.resumesAt <= server.ticks(); });
    });
    features.leaving.emplace_back([](ServerState& server, Player& player) {
        resumeScenes(server, player, true, [](const Scene&) { return true; });
    });
}

} // namespace ps::server
