#pragma once

#include <QCache>
#include <QStaticText>
#include <QStyledItemDelegate>

namespace ps::workbench {

/// Paints as Qt's own does, but straight from the model's Item, and keeps the layout of each line of text. A list that
/// follows a session shows the same texts in other rows ten times a second.
class ItemDelegate : public QStyledItemDelegate {
public:
    explicit ItemDelegate(QObject* parent);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    struct Line {
        QFont font;
        int room = 0; ///< Pixels, which it was shortened to fit.
        QStaticText text;
    };

    const QStaticText& lineOf(const QString& text, const QFont& font, int room) const;

    QFont m_fixedFont;
    mutable QCache<QString, Line> m_lines{600};
};

} // namespace ps::workbench
