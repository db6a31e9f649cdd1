#include "core/client/objects/Posing.h"

#include "core/client/ClientState.h"

#include <glm/ext/quaternion_common.hpp>
#include <glm/gtc/quaternion.hpp>

#include <algorithm>

namespace ps::client {
namespace {

/// For the small turn of a usual tick, the straight way is within a hundredth of a degree of the arc, and far quicker.
Quat turnBetween(const Quat& from, const Quat& to, float fraction) {
    constexpr float smallTurn = 0.99F; // 16 degrees
    if (from == to || fraction == 0 || fraction == 1) {
        return fraction == 0 ? from : to;
    }
    return glm::dot(from, to) > smallTurn ? glm::normalize(from * (1 - fraction) + to * fraction)
                                          : glm::slerp(from, to, fraction);
}

/// All but the parts.
void takeInstant(PosedObject& posed, float fraction) {
    const Object& object = *posed.object;
    const DescriptionSummary& described = object.description.summary();
    object.animator.take(posed.instant, fraction);
    posed.instant.placement = object.animator.still() && !described.namesMotionTable ? object.placement : 0;
    posed.opacity = described.opacity;
}

} // namespace

void poseParts(PosedObject& posed, float fraction) {
    takeInstant(posed, fraction);
    posed.instant.pose(*posed.object->model, posed.partFrames);
}

std::optional<Position> inHand(const PosedObject& holder, std::uint32_t location) {
    const world::HoldingLocation* const hold = holder.object->model->holdingLocation(static_cast<int>(location));
    if (hold == nullptr) {
        return std::nullopt;
    }
    const auto part = static_cast<std::size_t>(hold->part);
    Frame grip = part < holder.partFrames.size() ? holder.partFrames[part].toParent(hold->frame) : hold->frame;
    grip.origin *= holder.object->scale();
    return Position{holder.position.cell, holder.position.frame.toParent(grip)};
}

Position drawnPosition(const Object& object, float fraction) {
    Position drawn = object.position();
    if (object.previous.cell) {
        const Frame& now = drawn.frame;
        drawn.frame = {glm::mix(object.previous.originIn(drawn.landblock()), now.origin + object.lag, fraction),
                       turnBetween(object.previous.frame.orientation, now.orientation, fraction)};
    }
    return drawn;
}

void poseObjects(const ClientState& state, float fraction, std::vector<PosedObject>& posed, Landblocks from,
                 PartsOf parts) {
    std::size_t used = 0;
    const auto add = [&](const Object& object, const Position& position) {
        PosedObject& next = used < posed.size() ? posed[used] : posed.emplace_back();
        ++used;
        next.object = &object;
        next.position = position;
        takeInstant(next, fraction);
        next.partFrames.clear();
        if (parts == PartsOf::All) {
            next.instant.pose(*object.model, next.partFrames);
        }
    };
    std::vector<const Object*> held;
    for (const auto& [id, object] : state.objects) {
        if (object.parent && !object.inWorld()) {
            held.push_back(&object);
        }
        // A server hides the player until it hears LoginComplete, which is after the tunnel has faded.
        if (object.inWorld() && (!object.hidden() || id == state.player.id) &&
            (from == Landblocks::Any || state.world.landblock(object.position().landblock()) != nullptr)) {
            add(object, drawnPosition(object, fraction));
        }
    }
    const std::size_t standing = used;
    for (const Object* const each : held) {
        const Object& object = *each;
        const auto holders = std::span(posed).first(standing);
        const auto holder = std::ranges::lower_bound(holders, object.parent->object, {},
                                                     [](const PosedObject& one) { return one.object->id(); });
        if (holder != holders.end() && holder->object->id() == object.parent->object) {
            if (holder->partFrames.empty()) {
                poseParts(*holder, fraction);
            }
            if (const std::optional<Position> position = inHand(*holder, object.parent->location)) {
                add(object, *position);
            }
        }
    }
    posed.resize(used);
}

} // namespace ps::client
