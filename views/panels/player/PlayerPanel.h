#pragma once

#include "views/workbench/Panel.h"

namespace ps::workbench {
class FactSheet;
}

namespace ps::panels {

struct Extensions;

/// The player's body, as physics has it.
class PlayerPanel : public workbench::Panel {
public:
    explicit PlayerPanel(workbench::Workbench& bench);

    const workbench::FactSheet& facts() const { return *m_facts; }

protected:
    void refresh() override;

private:
    workbench::FactSheet* m_facts;
};

void addPlayer(Extensions& extensions);

} // namespace ps::panels
