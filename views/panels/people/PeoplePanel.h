#pragma once

#include "views/workbench/Panel.h"

namespace ps::panels {

struct Extensions;
class PeoplePage;

/// The fellowship, friends, the allegiance, and what the player hears.
class PeoplePanel : public workbench::Panel {
public:
    explicit PeoplePanel(workbench::Workbench& bench);

protected:
    void refresh() override;

private:
    std::vector<PeoplePage*> m_pages;
};

/// With the fellows' vitals and the menu of recalls.
void addPeople(Extensions& extensions);

} // namespace ps::panels
