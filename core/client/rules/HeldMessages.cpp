#include "core/client/rules/Rules.h"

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

void hold(Step& step, ObjectId awaited, const net::Message& message) {
    std::deque<HeldMessage>& held = step.state.heldMessages.edit();
    if (held.size() == mostHeld) {
        held.pop_front();
    }
    held.push_back({awaited, message, step.state.ticks});
}

} // namespace

bool admit(Step& step, const net::Message& message) {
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

std::vector<net::Message> takeMessagesHeldFor(Step& step, ObjectId id) {
    std::vector<net::Message> taken;
    for (const HeldMessage& held : *step.state.heldMessages) {
        if (held.awaited == id) {
            taken.push_back(held.message);
        }
    }
    if (!taken.empty()) {
        std::erase_if(step.state.heldMessages.edit(), [id](const HeldMessage& held) { return held.awaited == id; });
    }
    return taken;
}

void dropOldHeldMessages(Step& step) {
    ClientState& state = step.state;
    while (!state.heldMessages->empty() && state.ticks - state.heldMessages->front().tick > ticksHeld) {
        state.heldMessages.edit().pop_front();
    }
}

} // namespace ps::client
