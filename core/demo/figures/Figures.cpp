#include "core/demo/figures/EachFigure.h"

namespace ps::demo {

void addFigures(RecordFactory& factory) {
    addAvatarFigure(factory);
    addCreatureFigure(factory);
    addDoorFigure(factory);
    addPortalFigure(factory);
    addLifestoneFigure(factory);
    addItemFigures(factory);
}

void addAdventureFigures(RecordFactory& factory, const Materials& materials) {
    addTownsfolkFigures(factory);
    addBeastFigures(factory);
    addGearFigures(factory, materials);
    addMechanismFigures(factory, materials);
}

} // namespace ps::demo
