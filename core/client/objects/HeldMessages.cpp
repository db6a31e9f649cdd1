#include "core/client/objects/HeldMessages.h"

#include "core/client/objects/ObjectRules.h"
#include "core/net/messages/Scripts.h"

namespace ps::client {
namespace {

constexpr int ticksHeld = 25 * physics::ticksPerSecond; // as in the original client
constexpr std::size_t mostHeld = 4096;

/// An object that a message needs, and which of its lives it means. A server raises that number at each new one.
struct Subject {
    ObjectId object;
    std::optional<net::Sequence> instance;
};

template <class... Bodies>
Subject plainSubjectOf(const net::Message& message) {
    Subject subject;
    const auto take = [&subject](const auto* body) {
        if (body != nullptr) {
            subject = {body->object, body->instanceSequence};
        }
    };
    (take(message.as<Bodies>()), ...);
    return subject;
}

std::array<Subject, 2> subjectsOf(const net::Message& message) {
    const auto* const both = message.as<net::PositionAndMovement>();
    if (const auto* const update = both != nullptr ? &both->position : message.as<net::UpdatePosition>()) {
        return {Subject{update->object, update->sequences.instance}};
    }
    if (const auto* const link = message.as<net::ParentEvent>()) {
        return {Subject{link->parent, link->parentInstanceSequence}, Subject{link->child}};
    }
    return {plainSubjectOf<net::UpdateMotion, net::VectorUpdate, net::SetState, net::UpdateAppearance, net::PickupEvent,
                           net::DeleteObject>(message)};
}

/// That of an effect or a sound, which names no instance.
template <class... Bodies>
ObjectId playedObjectOf(const net::Message& message) {
    ObjectId object;
    ((object = message.is<Bodies>() ? message.as<Bodies>()->object : object), ...);
    return object;
}

void hold(Step& step, ObjectId awaited, const net::Message& message) {
    auto& held = step.state.edit<HeldMessages>().all;
    if (held.size() == mostHeld) {
        held.pop_front();
    }
    held.push_back({awaited, message, step.state.ticks});
}

/// False if the message is about an object that has yet to come, for which it is held, or one that has been replaced.
bool admit(Step& step, const net::Message& message) {
    // These recall nothing that was forgotten: they would be played out of sight.
    if (const ObjectId id = playedObjectOf<net::PlayEffect, net::PlayScriptRecord, net::PlaySound>(message);
        id && step.object(id) == nullptr) {
        hold(step, id, message);
        return false;
    }
    for (const auto& [id, instance] : subjectsOf(message)) {
        if (!id) {
            continue;
        }
        recallObject(step, id);
        const Object* const object = step.object(id);
        // A capture may have begun after its player was created, and then a position is all that there will be.
        const bool introducesPlayer = object == nullptr && step.observing() && id == step.state.player.id &&
                                      (message.is<net::UpdatePosition>() || message.is<net::PositionAndMovement>());
        if (introducesPlayer) {
            return true;
        }
        if (object == nullptr || (instance && net::isNewer(*instance, object->sequences.instance))) {
            hold(step, id, message);
            return false;
        }
        if (instance && *instance != object->sequences.instance) {
            return false;
        }
    }
    return true;
}

void releaseHeldMessages(Step& step) {
    const auto* const rebuilt = step.received<net::UpdateObject>();
    const auto* const created = rebuilt != nullptr ? &rebuilt->description : step.received<net::CreateObject>();
    if (created == nullptr) {
        return;
    }
    const auto isDue = [created](const HeldMessages::Held& held) { return held.awaited == created->object; };
    std::vector<HeldMessages::Held> due;
    std::ranges::copy_if(step.state.slice<HeldMessages>().all, std::back_inserter(due), isDue);
    if (!due.empty()) {
        std::erase_if(step.state.edit<HeldMessages>().all, isDue);
    }
    for (const HeldMessages::Held& held : due) {
        allFeatures().deliver(step, held.message);
    }
}

void dropOldMessages(Step& step) {
    const auto isOld = [&step](const HeldMessages::Held& held) { return step.state.ticks - held.tick > ticksHeld; };
    if (const auto& held = step.state.slice<HeldMessages>().all; !held.empty() && isOld(held.front())) {
        std::erase_if(step.state.edit<HeldMessages>().all, isOld);
    }
}

} // namespace

void addHeldMessages(Features& features) {
    features.messageFilters.push_back(admit);
    features.afterEachEvent.push_back(releaseHeldMessages);
    features.tickRules.push_back(dropOldMessages);
}

std::string describe(const HeldMessages& held) {
    std::string text;
    for (const auto& [awaited, message, tick] : held.all) {
        text += fmt::format("{} is held for {} since tick {}\n", message.name(), awaited, tick);
    }
    return text;
}

} // namespace ps::client
