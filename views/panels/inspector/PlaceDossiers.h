#pragma once

#include "views/panels/inspector/Dossier.h"

namespace ps::panels::dossier {

Dossier ofCell(const DossierSources& sources, CellId id);
Dossier ofLandblock(const DossierSources& sources, LandblockId id);
Dossier ofStatic(const DossierSources& sources, const workbench::StaticId& id);

} // namespace ps::panels::dossier
