#pragma once

#include "core/dat/records/Appearance.h"
#include "views/panels/assets/models/ExhibitPreview.h"

class QSlider;

namespace ps::panels::models {

/// A ClothingTable on each Setup that it fits, in each of its dyes and shades.
class ClothingPreview : public ExhibitPreview {
public:
    explicit ClothingPreview(workbench::Workbench& bench);

    void showRecord(const dat::Entry& entry) override;

private:
    const dat::ClothingDye* chosenDye() const;
    void countShades();
    void rebuild(Change change);
    void listChanges(const dat::ClothingFit& fit, const dat::ObjDesc& worn);

    QComboBox* m_wearer;
    QComboBox* m_dye;
    QSlider* m_shade; ///< A step for each palette of the dye's longest set.
    PickList* m_changes;
    dat::ClothingTable m_table;
};

} // namespace ps::panels::models
