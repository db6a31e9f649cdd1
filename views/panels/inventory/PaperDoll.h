#pragma once

#include "core/base/Ids.h"

#include <QWidget>

#include <array>
#include <memory>
#include <vector>

class QBoxLayout;

namespace ps::client {
struct ClientState;
}

namespace ps::viewport {
class Turntable;
}

namespace ps::workbench {
class IconGrid;
}

namespace ps::world {
struct Model;
}

namespace ps::panels {

class ItemHandler;

/// The player's figure, between the slots of all that can be worn and held.
class PaperDoll : public QWidget {
public:
    explicit PaperDoll(ItemHandler& handler);

    void showSlots(const client::ClientState& state, ObjectId selected);

    /// Does nothing unless the player's looks have changed.
    void showFigure(const client::ClientState& state);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void makeTurntable();

    ItemHandler& m_handler;
    QBoxLayout* m_middle;
    std::array<workbench::IconGrid*, 2> m_sides{};
    viewport::Turntable* m_turntable = nullptr; ///< Made when it is first seen, and anew for other data.
    std::vector<std::shared_ptr<const world::Model>> m_shown;
};

} // namespace ps::panels
