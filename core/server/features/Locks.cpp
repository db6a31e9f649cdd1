#include "core/server/features/Locks.h"

#include "core/base/Format.h"
#include "core/net/messages/Chat.h"
#include "core/server/features/GameNumbers.h"
#include "core/server/features/Inventory.h"
#include "core/server/features/Sheet.h"
#include "core/server/features/Sounds.h"
#include "core/server/traits/ItemTraits.h"

namespace ps::server {
namespace {

struct LockState {
    bool locked = true;
};

bool isNotLockedOut(ServerState& server, Player& player, WorldObject& object) {
    if (!isLocked(object)) {
        return true;
    }
    server.send(player, net::TransientText{fmt::format("The {} is locked.", object.name())});
    playSound(server, object, sound_cue::locked);
    return false;
}

net::ErrorCode whyNotUnlock(Player& player, const WorldObject& tool, WorldObject& target) {
    const auto* const lock = target.trait<Lock>();
    if (lock == nullptr || !isLocked(target)) {
        return lock == nullptr ? error_code::noLock : error_code::alreadyUnlocked;
    }
    if (const auto* const key = tool.trait<Key>()) {
        return key->code == lock->code ? net::ErrorCode::None : error_code::wrongKey;
    }
    if (!isTrained(player.character, skill_number::lockpick)) {
        return error_code::lockpickUntrained;
    }
    return lock->pickDifficulty > 0 ? net::ErrorCode::None : error_code::noLock;
}

bool workLock(ServerState& server, Player& player, WorldObject& tool, WorldObject& target) {
    const bool isKey = tool.trait<Key>() != nullptr;
    if (!isKey && !tool.has(net::object_flag::lockpick)) {
        return false;
    }
    const net::ErrorCode error = whyNotUnlock(player, tool, target);
    if (error == net::ErrorCode::None) {
        const bool opens = isKey || server.dice.chance(skillChance(skillOf(player.character, skill_number::lockpick),
                                                                   target.trait<Lock>()->pickDifficulty));
        setLocked(server, target, !opens);
        server.send(player,
                    net::SystemChat{opens ? fmt::format("The {} has been unlocked.", target.name())
                                          : fmt::format("You fail to pick the lock of the {}.", target.name())});
        playSound(server, target, opens ? sound_cue::unlocked : sound_cue::pickFailed);
        wearOut(server, player, tool);
    }
    server.send(player, net::UseDone{error});
    return true;
}

} // namespace

bool isLocked(WorldObject& object) {
    return object.trait<Lock>() != nullptr && object.state.get<LockState>().locked;
}

void setLocked(ServerState& server, WorldObject& object, bool locked) {
    if (object.trait<Lock>() != nullptr && isLocked(object) != locked) {
        object.state.get<LockState>().locked = locked;
        server.broadcast(
            object, net::ObjectProperty<bool>{++object.updateSequence, object.id(), net::property::boolLocked, locked});
    }
}

void addLocks(Features& features) {
    features.mayUse.emplace_back(isNotLockedOut);
    features.tools.emplace_back(workLock);
}

} // namespace ps::server
