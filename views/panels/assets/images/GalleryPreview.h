#pragma once

#include "views/panels/assets/Preview.h"

namespace ps::panels {

class RecordGrid;

/// The palettes, surfaces and models that a record refers to, as tiles.
class GalleryPreview : public Preview {
public:
    explicit GalleryPreview(workbench::Workbench& bench);

    void showRecord(const dat::Entry& entry) override;

private:
    workbench::Workbench& m_bench;
    RecordGrid* m_grid;
};

} // namespace ps::panels
