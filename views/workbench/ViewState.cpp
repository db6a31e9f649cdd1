#include "views/workbench/ViewState.h"

namespace ps::workbench {

void ViewState::lookFrom(const Position& eye) {
    setCameraMode(CameraMode::Free);
    emit lookRequested(eye);
}

const visibility::Sight& ViewState::walk(const world::World& world, const visibility::Eye& camera) {
    const visibility::Eye eye = m_frozenEye.value_or(camera);
    if (!m_sight || m_sight->eye != eye || !m_sight->world.sameAs(world) || m_walkedWith != m_walkOptions) {
        if (!m_walker) {
            m_walker.emplace();
        }
        m_walkedWith = m_walkOptions;
        m_sight = &m_walker->walk(world, eye, m_walkOptions);
        m_traced = nullptr;
        emit sightChanged();
    }
    return *m_sight;
}

const visibility::TracedSight& ViewState::tracedSight() {
    if (m_traced == nullptr) {
        if (!m_tracer) {
            m_tracer.emplace();
        }
        m_traced = &m_tracer->trace(m_sight->world, m_sight->eye, m_walkedWith);
    }
    return *m_traced;
}

void ViewState::report(const FrameReport& frame) {
    m_lastFrame = frame;
    emit frameDrawn();
}

void ViewState::forgetWorld() {
    m_sight = nullptr;
    m_walker.reset();
    m_traced = nullptr;
    m_tracer.reset();
    m_lastFrame = {};
    setFrozenEye({});
    emit sightChanged();
}

} // namespace ps::workbench
