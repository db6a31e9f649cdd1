#pragma once

#include "core/world/Material.h"
#include "views/workbench/widgets/Models.h"

#include <QImage>

namespace ps::world {
class Assets;
}

namespace ps::panels {

struct Thumbnail {
    static constexpr int side = 48;

    QImage picture; ///< At twice that, for dense screens.
    workbench::Row row;
};

/// Decodes its image, so not for the GUI thread.
Thumbnail thumbnailOf(const world::Assets& assets, const world::Material& material);

/// Each material's picture and id, beside the image record and the file that supplied it.
class ThumbnailModel : public workbench::RowModel {
public:
    explicit ThumbnailModel(QObject* parent);

    void setThumbnails(const std::vector<Thumbnail>& thumbnails);
    QVariant data(const QModelIndex& index, int role) const override;

private:
    std::vector<QImage> m_pictures;
};

} // namespace ps::panels
