#pragma once

#include <QCache>
#include <QStaticText>
#include <QStyledItemDelegate>

namespace ps::workbench {

/// Paints as Qt's own does, but keeps the layout of each line of text. A list that follows a session shows the same
/// texts in other rows ten times a second, and laying them out is most of what that costs.
class ItemDelegate : public QStyledItemDelegate {
public:
    explicit ItemDelegate(QObject* parent) : QStyledItemDelegate(parent) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    struct Line {
        QFont font;
        int room = 0; ///< Pixels, which it was shortened to fit.
        QStaticText text;
    };

    const QStaticText& lineOf(const QStyleOptionViewItem& item, int room) const;

    mutable QCache<QString, Line> m_lines{600};
};

} // namespace ps::workbench
