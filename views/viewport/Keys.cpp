#include "views/viewport/Keys.h"

#include "views/workbench/ActionRegistry.h"

#include <QAction>
#include <QKeyEvent>

namespace ps::viewport {
namespace {

using workbench::KeyScope;

qint64 physicalKey(const QKeyEvent& event) {
    return event.nativeScanCode() > 1 ? -qint64{event.nativeScanCode()} : event.key();
}

} // namespace

Keys::Keys(workbench::ActionRegistry& actions) : m_actions(actions) {
    const auto add = [&](MoveKey key, const QString& id, const QString& text, const QStringList& keys) {
        m_moves[static_cast<std::size_t>(key)] =
            actions.addToggle({.id = "move." + id, .text = text, .keys = keys, .scope = KeyScope::Held});
    };
    add(MoveKey::Forward, "forward", "Move Forward", {"W", "Up"});
    add(MoveKey::Backward, "backward", "Move Backward", {"X", "S", "Down"});
    add(MoveKey::TurnLeft, "turn-left", "Turn Left", {"A", "Left"});
    add(MoveKey::TurnRight, "turn-right", "Turn Right", {"D", "Right"});
    add(MoveKey::StepLeft, "step-left", "Sidestep Left", {"Z"});
    add(MoveKey::StepRight, "step-right", "Sidestep Right", {"C"});
    add(MoveKey::Jump, "jump", "Jump, or Fly Up", {"Space", "PgUp"});
    add(MoveKey::Sink, "sink", "Fly Down", {"V", "PgDown"});
    add(MoveKey::Walk, "walk", "Walk, or Fly Fast", {"Shift"});
    m_autorun =
        actions.addToggle({.id = "move.autorun", .text = "Autorun", .keys = {"Q"}, .scope = KeyScope::Viewport});
}

bool Keys::press(const QKeyEvent& event) {
    const auto key = static_cast<Qt::Key>(event.key());
    const Qt::KeyboardModifiers modifiers = event.modifiers() & ~Qt::KeypadModifier;
    const auto* entry = m_actions.boundTo(QKeyCombination(modifiers, key));
    if (!entry) { // Shift is also the key for walking
        entry = m_actions.boundTo(QKeyCombination(modifiers & ~Qt::ShiftModifier, key));
    }
    if (!entry || entry->spec.scope == KeyScope::Window || !entry->action->isEnabled()) {
        return false;
    }
    if (event.isAutoRepeat()) {
        return true;
    }
    if (entry->spec.scope == KeyScope::Viewport) {
        entry->action->trigger();
        return true;
    }
    m_down.insert(physicalKey(event), entry->action);
    entry->action->setChecked(true);
    if (entry->spec.id == "move.forward" || entry->spec.id == "move.backward") {
        stopAutorun();
    }
    return true;
}

void Keys::release(const QKeyEvent& event) {
    QAction* action = event.isAutoRepeat() ? nullptr : m_down.take(physicalKey(event));
    if (action) {
        action->setChecked(std::ranges::find(std::as_const(m_down), action) != m_down.cend());
    }
}

void Keys::releaseAll() {
    for (QAction* action : std::exchange(m_down, {})) {
        action->setChecked(false);
    }
}

bool Keys::held(MoveKey key) const {
    return m_moves[static_cast<std::size_t>(key)]->isChecked();
}

bool Keys::autorunning() const {
    return m_autorun->isChecked();
}

void Keys::stopAutorun() {
    m_autorun->setChecked(false);
}

} // namespace ps::viewport
