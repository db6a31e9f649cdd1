#pragma once

#include <QHash>

#include <array>

class QAction;
class QKeyEvent;

namespace ps::workbench {
class ActionRegistry;
}

namespace ps::viewport {

enum class MoveKey { Forward, Backward, TurnLeft, TurnRight, StepLeft, StepRight, Jump, Sink, Walk };

/// Turns the viewport's key events into actions, and knows which movement keys are down.
class Keys {
public:
    /// Registers the movement keys, with the game's defaults.
    explicit Keys(workbench::ActionRegistry& actions);

    /// False if the key means nothing here.
    bool press(const QKeyEvent& event);
    void release(const QKeyEvent& event);

    /// For when the focus leaves, since the releases will go elsewhere.
    void releaseAll();

    bool held(MoveKey key) const;

    /// 1, -1, or 0 for neither or both.
    int axis(MoveKey positive, MoveKey negative) const { return int{held(positive)} - int{held(negative)}; }

    bool autorunning() const;
    void stopAutorun();

private:
    workbench::ActionRegistry& m_actions;
    std::array<QAction*, 9> m_moves{};
    QAction* m_autorun = nullptr;
    QHash<qint64, QAction*> m_down; ///< By physical key: Shift may change a key's meaning before it is released.
};

} // namespace ps::viewport
