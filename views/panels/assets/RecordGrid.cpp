#include "views/panels/assets/RecordGrid.h"

#include "core/base/QtText.h"
#include "views/panels/assets/ThumbnailCache.h"
#include "views/workbench/widgets/Item.h"
#include "views/workbench/widgets/LongList.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace ps::panels {
namespace {

constexpr int tileMargin = 4;

/// As wide as an id.
int tilePictureSide() {
    return QFontMetrics(workbench::fixedFont()).horizontalAdvance("0x00000000");
}

} // namespace

/// Wraps the records into rows. A list view would lay out every one of them.
class RecordGrid::Model : public QAbstractTableModel {
public:
    explicit Model(RecordGrid& grid) : QAbstractTableModel(&grid), m_grid(grid) {}

    void arrange(int records, int across) {
        beginResetModel();
        count = records;
        columns = across;
        endResetModel();
    }

    /// -1 for none.
    int placeOf(const QModelIndex& index) const {
        const int place = index.row() * columns + index.column();
        return index.isValid() && place < count ? place : -1;
    }

    int rowCount(const QModelIndex& /*parent*/) const override { return (count + columns - 1) / columns; }
    int columnCount(const QModelIndex& /*parent*/) const override { return columns; }

    Qt::ItemFlags flags(const QModelIndex& index) const override {
        return placeOf(index) < 0 ? Qt::NoItemFlags : QAbstractTableModel::flags(index);
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (placeOf(index) < 0 || (role != Qt::AccessibleTextRole && role != Qt::ToolTipRole)) {
            return {};
        }
        const auto [entry, name] = tileAt(placeOf(index));
        const ThumbnailCache::Picture* const picture = m_grid.m_thumbnails->find(entry);
        QStringList lines{
            qformat("{} {}, {} in the {} file", entry.typeName(), entry.id, byteSize(entry.size), entry.file), name,
            picture ? picture->problem : QString()};
        lines.removeAll(QString());
        return role == Qt::ToolTipRole ? workbench::plainToolTip(lines.join('\n')) : lines.join('\n');
    }

    int count = 0;
    int columns = 1;
    std::function<Tile(int)> tileAt;

private:
    RecordGrid& m_grid;
};

class RecordGrid::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(RecordGrid& grid) : QStyledItemDelegate(&grid), m_grid(grid) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int place = m_grid.m_model->placeOf(index);
        if (place < 0) {
            return;
        }
        const auto [entry, name] = m_grid.tile(place);
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        if (selected) {
            painter->fillRect(option.rect, option.palette.highlight());
        }
        const bool tiles = m_grid.m_shape == Shape::Tiles;
        const QRect room = option.rect.adjusted(tileMargin, tileMargin, -tileMargin, -tileMargin);
        const int line = option.fontMetrics.height();
        const int side = tiles ? room.height() - 2 * line : room.height();
        QRect text = room;
        if (tiles) {
            paintPicture(*painter, {room.center().x() - side / 2, room.top(), side, side}, entry, option.palette);
            text.setTop(room.top() + side);
        } else if (ThumbnailCache::covers(entry.type())) {
            paintPicture(*painter, {room.topLeft(), QSize(side, side)}, entry, option.palette);
            text.setLeft(room.left() + side + 2 * tileMargin);
        }
        const QString facts =
            tiles ? qstr(entry.typeName()) : qformat("{}, {}", entry.typeName(), byteSize(entry.size));
        const Qt::Alignment across = tiles ? Qt::AlignHCenter : Qt::AlignLeft;
        painter->save();
        painter->setPen(option.palette.color(selected ? QPalette::HighlightedText : QPalette::Text));
        painter->setFont(workbench::fixedFont());
        painter->drawText(text, qstr(entry.id), QTextOption(across | Qt::AlignTop));
        if (!selected && name.isEmpty()) {
            painter->setPen(workbench::colourOf(workbench::Tone::Muted));
        }
        painter->setFont(option.font);
        const QString caption = name.isEmpty() ? facts : name.simplified();
        painter->drawText(text, static_cast<int>((across | Qt::AlignBottom).toInt()),
                          option.fontMetrics.elidedText(caption, Qt::ElideRight, text.width()));
        painter->restore();
    }

private:
    void paintPicture(QPainter& painter, const QRect& box, const dat::Entry& entry, const QPalette& palette) const {
        painter.fillRect(box, palette.alternateBase());
        const ThumbnailCache::Picture* const picture = m_grid.m_thumbnails->find(entry);
        if (picture && !picture->problem.isEmpty()) {
            painter.save();
            painter.setPen(workbench::colourOf(workbench::Tone::Bad));
            painter.drawText(box, Qt::AlignCenter, m_grid.m_shape == Shape::Tiles ? "Cannot be\nshown" : "!");
            painter.restore();
        } else if (picture && !picture->image.isNull()) {
            QRect fitted({}, picture->image.size().scaled(box.size(), Qt::KeepAspectRatio));
            fitted.moveCenter(box.center());
            painter.setRenderHint(QPainter::SmoothPixmapTransform, fitted.width() < picture->image.width());
            painter.drawImage(fitted, picture->image);
        }
    }

    RecordGrid& m_grid;
};

RecordGrid::RecordGrid() : m_model(new Model(*this)) {
    workbench::arrangeAsLongList(*this, *m_model, 0);
    setItemDelegate(new Delegate(*this));
    setAlternatingRowColors(false);
    setSelectionBehavior(SelectItems);
    setVerticalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // or its coming and going would change the columns
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    for (const auto& [from, to] : {std::pair(&QTableView::clicked, &RecordGrid::chosen),
                                   std::pair(&QTableView::doubleClicked, &RecordGrid::opened)}) {
        connect(this, from, this, [this, signal = to](const QModelIndex& index) {
            if (const int place = m_model->placeOf(index); place >= 0) {
                emit(this->*signal)(tile(place).entry);
            }
        });
    }
}

RecordGrid::~RecordGrid() = default;

void RecordGrid::setAssets(const std::shared_ptr<const world::Assets>& assets) {
    setRecords(0, {}, m_shape);
    m_thumbnails = std::make_unique<ThumbnailCache>(assets, [this] { viewport()->update(); });
}

void RecordGrid::setRecords(int count, std::function<Tile(int)> tileAt, Shape shape) {
    m_shape = shape;
    m_model->arrange(0, 1);
    const int picture = shape == Shape::Tiles ? tilePictureSide() : 0;
    verticalHeader()->setDefaultSectionSize(picture + 2 * (fontMetrics().height() + tileMargin));
    m_model->tileAt = std::move(tileAt);
    m_model->arrange(count, columnsThatFit());
    verticalScrollBar()->setValue(0);
}

int RecordGrid::count() const {
    return m_model->count;
}

RecordGrid::Tile RecordGrid::tile(int place) const {
    return m_model->tileAt(place);
}

void RecordGrid::mark(int place) {
    if (place < 0 || place >= count()) {
        selectionModel()->clear();
    } else if (place != marked()) {
        const QModelIndex index = m_model->index(place / m_model->columns, place % m_model->columns);
        setCurrentIndex(index);
        executeDelayedItemsLayout();
        scrollTo(index, visualRect(index).intersects(viewport()->rect()) ? EnsureVisible : PositionAtCenter);
    }
}

int RecordGrid::marked() const {
    return selectionModel()->hasSelection() ? m_model->placeOf(currentIndex()) : -1;
}

int RecordGrid::columnsThatFit() const {
    return m_shape == Shape::List ? 1 : std::max(1, viewport()->width() / (tilePictureSide() + 3 * tileMargin));
}

void RecordGrid::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (!m_thumbnails) {
        return;
    }
    const int lastRow = rowAt(viewport()->height() - 1);
    const int end = lastRow < 0 ? count() : std::min(count(), (lastRow + 1) * m_model->columns);
    std::vector<dat::Entry> inView;
    for (int place = std::max(0, rowAt(0)) * m_model->columns; place < end; ++place) {
        inView.push_back(tile(place).entry);
    }
    m_thumbnails->want(inView);
}

void RecordGrid::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    if (const int columns = columnsThatFit(); columns != m_model->columns) {
        const int place = marked();
        m_model->arrange(count(), columns);
        mark(place);
    }
}

void RecordGrid::hideEvent(QHideEvent* event) {
    QTableView::hideEvent(event);
    if (m_thumbnails) {
        m_thumbnails->want({});
    }
}

void RecordGrid::keyPressEvent(QKeyEvent* event) {
    const int before = marked();
    const int key = event->key();
    if (key == Qt::Key_Home || key == Qt::Key_End) {
        mark(key == Qt::Key_Home ? 0 : count() - 1);
    } else if ((key == Qt::Key_Left || key == Qt::Key_Right) && event->modifiers() == Qt::NoModifier) {
        mark(std::min(std::max(0, before + (key == Qt::Key_Left ? -1 : 1)), count() - 1));
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        emit doubleClicked(currentIndex());
    } else if (event->text().isEmpty()) {
        QTableView::keyPressEvent(event);
    } else {
        event->ignore(); // the table would search every row for the letter
    }
    if (marked() >= 0 && marked() != before) {
        emit chosen(tile(marked()).entry);
    }
}

} // namespace ps::panels
