#pragma once

#include "views/panels/assets/models/ExhibitPreview.h"

namespace ps::panels::models {

/// Models side by side: the levels of a GfxObjDegradeInfo, or what may grow in a Scene.
class LineupPreview : public ExhibitPreview {
public:
    explicit LineupPreview(workbench::Workbench& bench);

    void showRecord(const dat::Entry& entry) override;
};

} // namespace ps::panels::models
