#include "views/panels/assets/images/GalleryPreview.h"

#include "core/dat/GameData.h"
#include "core/world/Assets.h"
#include "views/panels/assets/RecordGrid.h"
#include "views/panels/assets/ThumbnailCache.h"
#include "views/workbench/Workbench.h"

#include <QBoxLayout>

#include <algorithm>

namespace ps::panels {
namespace {

void gatherPictured(const Field& field, std::vector<DataId>& ids) {
    const workbench::Target target = workbench::targetOf(field.value);
    const auto* const id = std::get_if<DataId>(&target);
    if (id && ThumbnailCache::covers(dat::typeOf(*id)) && std::ranges::count(ids, *id) == 0) {
        ids.push_back(*id);
    }
    for (const Field& child : field.children) {
        gatherPictured(child, ids);
    }
}

} // namespace

GalleryPreview::GalleryPreview(workbench::Workbench& bench) : m_bench(bench), m_grid(new RecordGrid) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_grid);
    m_grid->setAssets(bench.data().assets);
    connect(m_grid, &RecordGrid::chosen, this,
            [&bench](const dat::Entry& entry) { bench.selection().select(entry.id); });
}

void GalleryPreview::showRecord(const dat::Entry& entry) {
    const dat::GameData& files = m_bench.data().assets->data();
    std::vector<DataId> ids;
    for (const Field& field : files.describe(entry).children) {
        if (field.name != "id") { // a cell's own may look like a model's
            gatherPictured(field, ids);
        }
    }
    std::vector<RecordGrid::Tile> tiles;
    for (const DataId id : ids) {
        const std::optional<dat::Entry> found = files.locate(dat::typeOf(id), id);
        tiles.push_back({found.value_or(dat::Entry{.id = id}), found ? "" : "missing"});
    }
    m_grid->setRecords(
        static_cast<int>(tiles.size()), [tiles](int place) { return tiles[place]; }, RecordGrid::Shape::Tiles);
}

} // namespace ps::panels
