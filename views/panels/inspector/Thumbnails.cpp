#include "views/panels/inspector/Thumbnails.h"

#include "core/base/QtText.h"
#include "core/dat/GameData.h"
#include "core/world/Assets.h"
#include "views/panels/assets/RecordPictures.h"

#include <QFileInfo>
#include <QPixmap>

namespace ps::panels {

using workbench::Item;
using workbench::Tone;

Thumbnail thumbnailOf(const world::Assets& assets, const world::Material& material) {
    constexpr int pixels = 2 * Thumbnail::side;
    QImage picture = materialPicture(assets, material)
                         .convertToFormat(QImage::Format_ARGB32_Premultiplied)
                         .scaled(pixels, pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    Item source;
    if (material.textured()) {
        const auto image = assets.image(material.image);
        const QString file = assets.data().path(image->fromHighres ? dat::FileKind::Highres : dat::FileKind::Portal);
        source = {qformat("{}\n{} × {}\n{}", image->record, image->width, image->height, QFileInfo(file).fileName()),
                  Tone::Link, Item::Style::Text, image->record};
        if (image->placeholder) {
            source = {.text = "cannot be read",
                      .tone = Tone::Bad,
                      .toolTip = image->problems.empty() ? QString() : qstr(image->problems.front().message)};
        }
    } else {
        const QColor colour = QColor::fromRgbF(material.colour.x, material.colour.y, material.colour.z);
        source = material.placeholder ? Item{"missing", Tone::Bad} : Item{"solid " + colour.name().toUpper()};
    }
    picture.setDevicePixelRatio(2);
    return {picture, {{workbench::linkItem(material.surface ? material.surface : material.image.texture), source}}};
}

ThumbnailModel::ThumbnailModel(QObject* parent) : RowModel({{"Surface", 18}, {"Image", 10}}, parent) {}

void ThumbnailModel::setThumbnails(const std::vector<Thumbnail>& thumbnails) {
    setRows({});
    m_pictures.clear();
    std::vector<workbench::Row> rows;
    for (const Thumbnail& thumbnail : thumbnails) {
        m_pictures.push_back(thumbnail.picture);
        rows.push_back(thumbnail.row);
    }
    setRows(std::move(rows));
}

QVariant ThumbnailModel::data(const QModelIndex& index, int role) const {
    if (index.isValid() && index.column() == 0 && role == Qt::DecorationRole) {
        return QPixmap::fromImage(m_pictures.at(index.row()));
    }
    if (role == Qt::SizeHintRole) {
        return QSize(Thumbnail::side, Thumbnail::side + 10);
    }
    return RowModel::data(index, role);
}

} // namespace ps::panels
