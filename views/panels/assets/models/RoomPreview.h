#pragma once

#include "core/dat/records/Cells.h"
#include "core/dat/records/Mesh.h"
#include "views/panels/assets/models/ExhibitPreview.h"

namespace ps::panels::models {

/// An EnvCell with its statics, or each bare structure of an Environment. The nearer walls face away, so are not drawn.
class RoomPreview : public ExhibitPreview {
public:
    explicit RoomPreview(workbench::Workbench& bench);

    void showRecord(const dat::Entry& entry) override;

private:
    void showCell(const dat::EnvCell& cell);
    void showStructure();
    void markPortal();

    QComboBox* m_structure;
    PickList* m_portals;
    dat::Environment m_environment;
};

} // namespace ps::panels::models
