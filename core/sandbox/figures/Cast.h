#pragma once

#include "core/sandbox/figures/Figures.h"

namespace ps::sandbox {

// The parts of addFigures().

void addAvatarFigure(Workshop& workshop);
void addCreatureFigure(Workshop& workshop);
void addDoorFigure(Workshop& workshop);
void addPortalFigure(Workshop& workshop);
void addLifestoneFigure(Workshop& workshop);
void addItemFigures(Workshop& workshop);

} // namespace ps::sandbox
