#pragma once

#include "core/audit/evidence/Sketch.h"

// What is drawn for each kind of finding. One that lacks what it would mark adds nothing.

namespace ps::audit::marks {

// Portals.
void markDeadEnd(Sketch& sketch);
void markUnanswered(Sketch& sketch);
void markSides(Sketch& sketch);
void markMisaligned(Sketch& sketch);
void markShapeless(Sketch& sketch);
void markWaysInto(Sketch& sketch, CellId target, std::string_view fault);

// Lists and cells.
void markHole(Sketch& sketch);
void markList(Sketch& sketch, std::string_view fault);
void markGroup(Sketch& sketch, std::string_view fault);
void markFlag(Sketch& sketch);
void markOverlap(Sketch& sketch);
void markCount(Sketch& sketch);

// Records.
void markRecord(Sketch& sketch);
void markStray(Sketch& sketch);

// Places.
void markOwner(Sketch& sketch, const Vec3& stray, std::string_view relation);
void markBody(Sketch& sketch);
void markMisplaced(Sketch& sketch);
void markDrop(Sketch& sketch);
void markPath(Sketch& sketch, std::string fault);
void markCutOff(Sketch& sketch, std::string spot, std::string_view fault);

} // namespace ps::audit::marks
