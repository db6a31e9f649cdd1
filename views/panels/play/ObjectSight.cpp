#include "views/panels/play/ObjectSight.h"

#include "core/client/ClientState.h"
#include "core/visibility/Sight.h"
#include "core/world/Picking.h"
#include "views/panels/play/Nearby.h"

namespace ps::panels {
namespace {

/// `direction` need not be of unit length; the result counts in lengths of it.
std::optional<float> entryIntoBox(const Vec3& origin, const Vec3& direction, const Box& box) {
    float enters = 0;
    float leaves = std::numeric_limits<float>::max();
    for (int axis = 0; axis < 3; ++axis) {
        const float pace = std::abs(direction[axis]) > 1e-8F ? direction[axis] : 1e-8F;
        const float first = (box.min[axis] - origin[axis]) / pace;
        const float second = (box.max[axis] - origin[axis]) / pace;
        enters = std::max(enters, std::min(first, second));
        leaves = std::min(leaves, std::max(first, second));
    }
    return enters <= leaves ? std::optional(enters) : std::nullopt;
}

/// A door is hit only on its polygons, so that one can click through it when it stands open.
std::optional<float> distanceToPart(const Vec3& origin, const Vec3& direction, const world::PartShape& shape,
                                    client::ObjectKind kind) {
    const world::DetailLevel* level = shape.levelAt(0);
    if (!level || !level->mesh) {
        return std::nullopt;
    }
    const float stretch = glm::length(direction);
    if (kind == client::ObjectKind::Door) {
        const std::optional<float> hit = world::hitDistance({origin, direction / stretch}, *level->mesh, Frame());
        return hit ? std::optional(*hit / stretch) : std::nullopt;
    }
    const float slack = kind == client::ObjectKind::Item ? 0.2F : 0.08F;
    return entryIntoBox(origin, direction, shape.bounds.grownBy(slack * stretch));
}

std::optional<float> distanceToPosed(const world::Ray& ray, LandblockId block, const client::PosedObject& posed) {
    const client::Object& object = *posed.object;
    const Frame whole{posed.position.originIn(block), posed.position.frame.orientation};
    const Vec3 origin = whole.toLocal(ray.origin) / object.scale();
    const Vec3 direction = whole.directionToLocal(ray.direction) / object.scale();
    std::optional<float> nearest;
    for (std::size_t index = 0; index < object.model->parts.size(); ++index) {
        const world::Part& part = object.model->parts[index];
        const Frame& frame = index < posed.partFrames.size() ? posed.partFrames[index] : part.frame;
        const std::optional<float> hit =
            distanceToPart(frame.toLocal(origin) / part.scale, frame.directionToLocal(direction) / part.scale,
                           *part.shape, kindOf(object));
        if (hit && *hit < nearest.value_or(ray.length)) {
            nearest = hit;
        }
    }
    return nearest;
}

bool sceneryBlocks(const world::Ray& ray, const viewport::FrameContext& frame) {
    const world::PickFilter drawn{frame.sight.outside, [&frame](CellId cell) { return frame.sight.isDrawn(cell); }};
    return world::pick(frame.world, frame.camera.eye.landblock(), ray, drawn).has_value();
}

bool shutDoorBlocks(const world::Ray& ray, LandblockId block, const client::Object& door) {
    if (!door.has(net::object_flag::door) || !isNoticeable(door) ||
        (door.physicsState & net::physics_state::ethereal) != 0) {
        return false;
    }
    const Frame frame{door.position().originIn(block), door.position().frame.orientation};
    return world::hitDistance(ray, *door.model, frame, door.scale()).value_or(ray.length) < ray.length;
}

} // namespace

Box restingBounds(const client::Object& object, float tickFraction, LandblockId block) {
    const Position drawn = client::drawnPosition(object, tickFraction);
    Box own = object.model->bounds.empty() ? Box{Vec3(0), Vec3(0)} : object.model->bounds;
    if (object.isCreature() && object.model->height > 0) { // its resting pose may not be how it stands
        own.max.z = own.min.z + object.model->height;
    }
    return Frame{drawn.originIn(block), drawn.frame.orientation}.toParent(
        Box{own.min * object.scale(), own.max * object.scale()});
}

bool isInDrawnCell(const client::Object& object, const viewport::FrameContext& frame) {
    constexpr float reach = 1;
    const auto drawn = [&frame](CellId id) { return id.isIndoor() ? frame.sight.isDrawn(id) : frame.sight.outside; };
    const Position& position = object.position();
    if (drawn(position.cell)) {
        return true;
    }
    const world::EnvCell* cell = frame.world.cell(position.cell);
    return cell && std::ranges::any_of(cell->portals, [&](const world::Portal& portal) {
               return portal.plane.distanceTo(position.frame.origin) < reach && drawn(portal.to);
           });
}

bool isInPlainSight(const client::ClientState& state, const client::Object& object,
                    const viewport::FrameContext& frame) {
    const LandblockId block = frame.camera.eye.landblock();
    const Box bounds = restingBounds(object, frame.tickFraction, block);
    const Vec3 way = bounds.centre() + Vec3(0, 0, bounds.size().z / 4) - frame.camera.eye.frame.origin;
    constexpr float ownDepth = 0.3F;
    const float length = glm::length(way);
    if (length <= ownDepth) {
        return true;
    }
    const world::Ray ray{frame.camera.eye.frame.origin, way / length, length - ownDepth};
    return std::ranges::none_of(state.objects,
                                [&](const auto& other) {
                                    return other.first != object.id() && shutDoorBlocks(ray, block, other.second);
                                }) &&
           !sceneryBlocks(ray, frame);
}

const client::Object* objectUnder(const client::ClientState& state, const viewport::FrameContext& frame,
                                  const QPointF& point) {
    const render::Ray through = frame.projection.rayThrough(point);
    const LandblockId block = frame.camera.eye.landblock();
    std::vector<client::PosedObject> everything;
    client::poseObjects(state, frame.tickFraction, everything);

    const client::Object* found = nullptr;
    std::pair best(true, std::numeric_limits<float>::max());
    for (const client::PosedObject& posed : everything) {
        // What is wielded stands for its holder.
        const client::Object* object =
            posed.object->inWorld() ? posed.object : state.object(posed.object->parent->object);
        if (!isNoticeable(*object) || !isInDrawnCell(*object, frame)) {
            continue;
        }
        const std::optional<float> distance = distanceToPosed({through.origin, through.direction}, block, posed);
        const bool own = object->id() == state.player.id;
        constexpr float seenFromInside = 0.8F;
        if (!distance || (own && *distance < seenFromInside) || std::pair(own, *distance) >= best ||
            sceneryBlocks({through.origin, through.direction, *distance - 0.02F}, frame)) {
            continue;
        }
        best = {own, *distance};
        found = object;
    }
    return found;
}

} // namespace ps::panels
