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

} // namespace ps::demo
