#include "views/workbench/WorldSounds.h"

#include "views/workbench/Workbench.h"

namespace ps::workbench {

WorldSounds& worldSoundsOf(Workbench& bench) {
    auto* sounds = bench.findChild<WorldSounds*>(QString(), Qt::FindDirectChildrenOnly);
    return sounds != nullptr ? *sounds : *new WorldSounds(&bench);
}

} // namespace ps::workbench
