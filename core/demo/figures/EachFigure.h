#pragma once

#include "core/demo/figures/Figures.h"

namespace ps::demo {

// The parts of addFigures().

void addAvatarFigure(RecordFactory& factory);
void addCreatureFigure(RecordFactory& factory);
void addDoorFigure(RecordFactory& factory);
void addPortalFigure(RecordFactory& factory);
void addLifestoneFigure(RecordFactory& factory);
void addItemFigures(RecordFactory& factory);

// The parts of addAdventureFigures().

void addTownsfolkFigures(RecordFactory& factory);
void addBeastFigures(RecordFactory& factory);
void addGearFigures(RecordFactory& factory, const Materials& with);
void addMechanismFigures(RecordFactory& factory, const Materials& with);

} // namespace ps::demo
