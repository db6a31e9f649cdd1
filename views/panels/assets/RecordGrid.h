#pragma once

#include "core/dat/Entry.h"

#include <QTableView>

#include <functional>
#include <memory>

namespace ps::world {
class Assets;
}

namespace ps::panels {

class ThumbnailCache;

/// Records as tiles or as a list, with thumbnails. It asks only about those in view, so their number does not matter.
class RecordGrid : public QTableView {
    Q_OBJECT

public:
    struct Tile {
        dat::Entry entry;
        QString name;
    };

    enum class Shape { Tiles, List };

    RecordGrid();
    ~RecordGrid() override;

    /// Drops the records and their thumbnails.
    void setAssets(const std::shared_ptr<const world::Assets>& assets);
    void setRecords(int count, std::function<Tile(int)> tileAt, Shape shape);

    int count() const;
    Tile tile(int place) const;

    /// Scrolls there, without a signal. A place that it does not have marks none.
    void mark(int place);
    int marked() const;

    const ThumbnailCache* thumbnails() const { return m_thumbnails.get(); }

signals:
    /// By a click or an arrow key.
    void chosen(const ps::dat::Entry& entry);
    void opened(const ps::dat::Entry& entry);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Model;
    class Delegate;

    int columnsThatFit() const;

    Model* m_model;
    Shape m_shape = Shape::Tiles;
    std::unique_ptr<ThumbnailCache> m_thumbnails;
};

} // namespace ps::panels
