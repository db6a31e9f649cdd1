#include "views/workbench/widgets/ColumnFitting.h"

#include "views/workbench/look/Theme.h"

#include <QHeaderView>
#include <QHelpEvent>
#include <QToolTip>

#include <vector>

namespace ps::workbench {
namespace {

class ColumnFitter : public QObject {
public:
    ColumnFitter(QAbstractItemView& view, QHeaderView& header) : QObject(&view), m_view(view), m_header(header) {
        const bool stretches = header.stretchLastSection();
        header.setStretchLastSection(false); // to learn the last one's own width
        for (int column = 0; column < header.count(); ++column) {
            m_rightEdges.push_back(header.sectionPosition(column) + header.sectionSize(column));
        }
        header.setStretchLastSection(stretches);
        view.viewport()->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Resize) {
            fit();
        }
        return event->type() == QEvent::ToolTip && tellWhatIsHidden(*static_cast<QHelpEvent*>(event));
    }

private:
    void fit() {
        for (int column = 1; column < std::ssize(m_rightEdges); ++column) {
            m_header.setSectionHidden(column, m_rightEdges[column] > m_view.viewport()->width());
        }
    }

    /// An item's own tool tip comes first.
    bool tellWhatIsHidden(const QHelpEvent& event) {
        const QModelIndex index = m_view.indexAt(event.pos());
        if (!index.isValid() || !index.data(Qt::ToolTipRole).toString().isEmpty()) {
            return false;
        }
        QString rows;
        for (int column = 0; column < m_header.count(); ++column) {
            const QString text = index.siblingAtColumn(column).data().toString();
            if (m_header.isSectionHidden(column) && !text.isEmpty()) {
                const QString name = m_view.model()->headerData(column, Qt::Horizontal).toString();
                rows += "<tr><td>" + name.toHtmlEscaped() + "&nbsp;</td><td>" + text.toHtmlEscaped() + "</td></tr>";
            }
        }
        if (!rows.isEmpty()) {
            QToolTip::showText(event.globalPos(), "<table>" + rows + "</table>", m_view.viewport(),
                               m_view.visualRect(index));
        }
        return !rows.isEmpty();
    }

    QAbstractItemView& m_view;
    QHeaderView& m_header;
    std::vector<int> m_rightEdges;
};

} // namespace

int wantedColumnWidth(const QAbstractItemModel& model, int column) {
    const int digits = model.headerData(column, Qt::Horizontal, Qt::UserRole).toInt();
    return digits * QFontMetrics(fixedFont()).horizontalAdvance('0') + 10;
}

void hideColumnsThatDoNotFit(QAbstractItemView& view, QHeaderView& header) {
    new ColumnFitter(view, header);
}

} // namespace ps::workbench
