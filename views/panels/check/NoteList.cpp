#include "views/panels/check/NoteList.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace ps::panels {
namespace {

class NoteDelegate : public QStyledItemDelegate {
public:
    explicit NoteDelegate(QListView& list) : QStyledItemDelegate(&list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QRect room = QRect(0, 0, m_list.viewport()->width(), 10'000).marginsRemoved(margins);
        const int words = option.fontMetrics.boundingRect(room, Qt::TextWordWrap, index.data().toString()).height();
        return QSize(room.width(), 2 * option.fontMetrics.lineSpacing() + words).grownBy(margins);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        using workbench::Tone;
        const QColor colour = workbench::colourOf(static_cast<Tone>(index.data(NoteList::ToneRole).toInt()));
        const QRect card = option.rect.adjusted(0, 0, 0, -2);
        const bool chosen = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        painter->fillRect(card, workbench::blend(option.palette.color(QPalette::Base), colour, chosen ? 0.22F : 0.06F));
        painter->fillRect(QRect(card.topLeft(), QSize(3, card.height())), colour);
        QRect room = option.rect.marginsRemoved(margins);
        const auto write = [&](int role, const QColor& ink, int flags) {
            painter->setPen(ink);
            painter->drawText(room, flags, index.data(role).toString());
            room.setTop(room.top() + option.fontMetrics.lineSpacing());
        };
        write(NoteList::HeadingRole, colour, Qt::TextSingleLine);
        write(NoteList::PlaceRole, workbench::colourOf(Tone::Muted), Qt::TextSingleLine);
        write(Qt::DisplayRole, workbench::colourOf(Tone::Plain), Qt::TextWordWrap);
        painter->restore();
    }

private:
    static constexpr QMargins margins{10, 5, 6, 7};

    const QListView& m_list;
};

} // namespace

NoteList::NoteList() {
    setItemDelegate(new NoteDelegate(*this));
    setFrameShape(QFrame::NoFrame);
    setWordWrap(true);
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setCursor(Qt::PointingHandCursor);
}

void NoteList::insertNote(int row, const Note& note) {
    auto* added = new QListWidgetItem(note.words);
    added->setData(HeadingRole, note.heading);
    added->setData(PlaceRole, note.place);
    added->setData(ToneRole, static_cast<int>(note.tone));
    insertItem(row, added);
}

} // namespace ps::panels
