#pragma once

#include "core/base/Position.h"

#include <QString>

class QMenu;

namespace ps::workbench {

/// "@teleloc 0x8C0401AD [12.3 -30.4 0.005] 1 0 0 0".
QString telelocText(const Position& position);

/// In the order of ACE's columns: obj_Cell_Id, origin_X, _Y, _Z, angles_W, _X, _Y, _Z.
QString sqlValuesText(const Position& position);

/// An item for each way to copy it.
void addLocationCopies(QMenu& menu, const Position& position);

} // namespace ps::workbench
