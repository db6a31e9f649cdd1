// The ways of getting to a place.

#include "core/base/Overloaded.h"
#include "core/base/QtText.h"
#include "core/session/Session.h"
#include "core/world/Places.h"
#include "views/workbench/ViewState.h"
#include "views/workbench/Workbench.h"

namespace ps::workbench {
namespace {

constexpr float standingEyeHeight = 1.5F;

/// A little way off, looking at the middle of `bounds`.
Position eyeOn(const world::World& world, CellId cell, const Box& bounds) {
    const world::EnvCell* room = world.cell(cell);
    const float size = std::max(2.0F, glm::length(bounds.size()));
    const Vec3 point = room ? room->centre() : bounds.centre() + Vec3(0, -size, size / 2);
    const Vec3 way = bounds.centre() - point;
    const float pitch = std::atan2(way.z, glm::length(Vec2(way))) * 57.29578F;
    const Position eye{cell, {point, facing(headingOf(way), pitch)}};
    return world.locate(eye).value_or(eye);
}

std::optional<Position> eyeOn(const world::World& world, const StaticId& id) {
    const world::LandblockSnapshot* block = world.landblock(id.landblock);
    if (!block || id.index >= (id.building ? block->buildings.size() : block->statics.size())) {
        return std::nullopt;
    }
    return id.building ? eyeOn(world, block->buildings[id.index].landCell, block->buildings[id.index].bounds)
                       : eyeOn(world, block->statics[id.index].owner, block->statics[id.index].bounds);
}

} // namespace

void Workbench::goTo(const Location& location) {
    attempt([&] {
        if (!m_session) {
            startLocalServer(location);
            return;
        }
        const world::World& world = state()->world;
        const bool flies = m_view->cameraMode() == CameraMode::Free || !m_session->source().takesCommands();
        if (flies && world.isFull(location.position.landblock())) {
            Position eye = world::resolveLocation(world, location);
            eye.frame.origin.z += standingEyeHeight;
            m_view->lookFrom(world.locate(eye).value_or(eye));
        } else {
            teleport(location);
        }
    });
}

void Workbench::lookFrom(const Position& eye) {
    if (m_session && !state()->world.isFull(eye.landblock())) {
        teleport({Location::Kind::InCell, {eye.cell}});
    }
    m_view->lookFrom(eye);
}

void Workbench::teleport(const Location& location) {
    if (m_session->source().takesCommands()) {
        runCommand("teleport " + qstr(location));
        return;
    }
    announce({qformat("Landblock {} is not loaded at this moment of the replay.", location.position.landblock()),
              Tone::Warning, "Leave the Replay and Go There",
              [this, location] { attempt([&] { startLocalServer(location); }); }});
}

void Workbench::visit(const Target& target) {
    std::visit(Overloaded{[this](CellId cell) { goTo({Location::Kind::InCell, {cell}}); },
                          [this](LandblockId block) { goTo({Location::Kind::InLandblock, {CellId(block, 0xFFFF)}}); },
                          [this](const StaticId& id) {
                              if (const auto eye = m_session ? eyeOn(state()->world, id) : std::nullopt) {
                                  m_view->lookFrom(*eye);
                              }
                          },
                          [this](ObjectId id) {
                              const client::Object* object = m_session ? state()->object(id) : nullptr;
                              if (object && object->inWorld()) {
                                  const Position& at = object->position();
                                  lookFrom(eyeOn(state()->world, at.cell, at.frame.toParent(object->model->bounds)));
                              }
                          },
                          [this](const EmitterId& id) { visit(targetOf(id.owner)); }, [](const auto& /*nowhere*/) {}},
               target);
}

} // namespace ps::workbench
