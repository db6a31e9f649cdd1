#pragma once

#include "views/panels/hud/HudPlate.h"

#include <cstdint>
#include <vector>

namespace ps::client {
class Command;
}

namespace ps::workbench {
class IconGrid;
class Workbench;
} // namespace ps::workbench

namespace ps::panels {

/// One of the eight spell bars, over the picture in magic mode.
class SpellBar : public hud::HudPlate {
public:
    explicit SpellBar(workbench::Workbench& bench);

    /// Which is on show, from 0.
    std::uint32_t chosen() const { return m_chosen; }

    /// Does nothing in a replay.
    void post(const client::Command& command);

private:
    void addKeys();
    void connectGrid();
    void choose(std::uint32_t bar);
    void refresh();
    bool inMagicMode() const;

    /// 0 for an empty place.
    std::uint32_t spellAt(int place) const;
    void castAt(int place);

    workbench::Workbench& m_bench;
    workbench::IconGrid* m_grid;
    std::vector<QToolButton*> m_tabs;
    std::uint32_t m_chosen = 0;
};

} // namespace ps::panels
