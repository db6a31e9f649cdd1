#pragma once

#include "views/panels/assets/models/ExhibitPreview.h"

namespace ps::panels::models {

/// A GfxObj or a Setup, in any of its placements and at any detail level.
class ModelPreview : public ExhibitPreview {
public:
    explicit ModelPreview(workbench::Workbench& bench);

    void showRecord(const dat::Entry& entry) override;

private:
    void listPlacements();
    void listLevels();
    void rebuild(Change change);

    QComboBox* m_placement;
    QComboBox* m_detail;
    std::shared_ptr<const world::Model> m_model;
};

} // namespace ps::panels::models
