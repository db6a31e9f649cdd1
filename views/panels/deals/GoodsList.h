#pragma once

#include "core/base/Ids.h"

#include <QTreeWidget>

#include <functional>

namespace ps::panels {

/// Things with their icons, and a figure at the right of each. They can be dragged, and dropped on it.
class GoodsList : public QTreeWidget {
    Q_OBJECT

public:
    struct Row {
        ObjectId id; ///< None for a heading.
        QPixmap icon;
        QString name;
        QString figure;
        QString tip;
        bool dimmed = false;
    };

    explicit GoodsList(const QString& name);

    /// The current thing and the scroll position stay. `hint` is shown while there are no rows.
    void setRows(const std::vector<Row>& rows, const QString& hint);

    /// None if no row is current.
    ObjectId currentId() const;

    QSize minimumSizeHint() const override { return {120, 44}; }

signals:
    /// By a double click or Enter.
    void picked(ps::ObjectId id);
    void menuRequested(ps::ObjectId id, const QPoint& onScreen);

    /// From any other widget.
    void dropped(ps::ObjectId id);

protected:
    void startDrag(Qt::DropActions actions) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_hint;
};

} // namespace ps::panels
