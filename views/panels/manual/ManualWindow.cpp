#include "views/panels/manual/ManualWindow.h"

#include "views/panels/Extensions.h"
#include "views/panels/manual/ManualView.h"
#include "views/viewport/Viewport.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/ItemView.h"

#include <QAction>
#include <QDesktopServices>
#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QScreen>
#include <QScrollBar>
#include <QToolButton>

#include <algorithm>

namespace ps::panels {

ManualWindow::ManualWindow(QWidget* parent)
    : QWidget(parent, Qt::Window),
      m_list(new QListWidget),
      m_search(workbench::filterBox("Search")),
      m_view(new ManualView),
      m_back(addStep("Back", QKeySequence::Back, -1)),
      m_forward(addStep("Forward", QKeySequence::Forward, 1)) {
    const int line = fontMetrics().height();
    resize(QSize(74 * line, 52 * line).boundedTo(screen()->availableSize() * 0.9));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setSpacing(2);
    m_list->setWordWrap(true);
    m_list->viewport()->setAutoFillBackground(false);
    for (const ManualPage& each : m_pages) {
        m_list->addItem(each.title);
    }

    auto* side = new QWidget;
    side->setFixedWidth(16 * line);
    auto* grid = new QGridLayout(side);
    grid->setContentsMargins(8, 8, 8, 8);
    for (QAction* step : {m_back, m_forward}) {
        auto* button = new QToolButton;
        button->setDefaultAction(step);
        grid->addWidget(button, 0, grid->count());
    }
    grid->addWidget(m_search, 0, 2);
    grid->addWidget(m_list, 1, 0, 1, 3);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(side);
    row->addWidget(m_view, 1);

    addAction("Search", QKeySequence::Find, this, [this] {
        m_search->setFocus();
        m_search->selectAll();
    });
    addAction("Close", this, &QWidget::close)->setShortcuts({QKeySequence::Cancel, QKeySequence::Close});
    connect(m_view, &QTextBrowser::anchorClicked, this, &ManualWindow::follow);
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int chosen) {
        if (chosen >= 0) {
            turnTo(static_cast<std::size_t>(chosen));
            m_view->find(m_search->text());
        }
    });
    connect(m_search, &QLineEdit::textChanged, this, &ManualWindow::filterPages);
    connect(m_search, &QLineEdit::returnPressed, this, &ManualWindow::findNext);
    showVisit(0);
    m_view->setFocus();
}

QAction* ManualWindow::addStep(const QString& text, QKeySequence::StandardKey key, int way) {
    const workbench::IconShape arrow{way < 0 ? "M 15 5.5 L 8.5 12 15 18.5" : "M 9 5.5 L 15.5 12 9 18.5"};
    QAction* step = addAction(workbench::iconOf(arrow), text, this, [this, way] {
        m_visits[m_visit].scrolled = m_view->verticalScrollBar()->value();
        showVisit(way < 0 ? m_visit - 1 : m_visit + 1);
    });
    step->setObjectName(text.toLower());
    step->setShortcuts(key);
    return step;
}

bool ManualWindow::follow(const QUrl& link) {
    const QUrl address = page().address.resolved(link);
    if (address.scheme() != "qrc") {
        return QDesktopServices::openUrl(address);
    }
    const auto found = std::ranges::find(m_pages, address.adjusted(QUrl::RemoveFragment), &ManualPage::address);
    if (found == m_pages.end()) {
        return false;
    }
    turnTo(static_cast<std::size_t>(found - m_pages.begin()));
    return !address.hasFragment() || m_view->scrollToHeading(address.fragment());
}

void ManualWindow::turnTo(std::size_t page) {
    m_visits[m_visit].scrolled = m_view->verticalScrollBar()->value();
    m_visits.resize(m_visit + 1);
    m_visits.push_back({page});
    showVisit(m_visit + 1);
}

void ManualWindow::showVisit(std::size_t visit) {
    m_visit = visit;
    m_view->showPage(page());
    m_view->verticalScrollBar()->setValue(m_visits[visit].scrolled);
    m_back->setEnabled(visit > 0);
    m_forward->setEnabled(visit + 1 < m_visits.size());
    setWindowTitle(page().title + " – Manual");
    const QSignalBlocker notChosen(m_list);
    m_list->setCurrentRow(static_cast<int>(m_visits[visit].page));
}

void ManualWindow::filterPages() {
    const QString wanted = m_search->text();
    for (int row = 0; const ManualPage& each : m_pages) {
        m_list->setRowHidden(row++, !each.markdown.simplified().contains(wanted, Qt::CaseInsensitive));
    }
    if (const QTextCursor match = m_view->document()->find(wanted); !match.isNull()) {
        m_view->setTextCursor(match);
    }
}

/// After a page's last match comes the first of the next page that has one.
void ManualWindow::findNext() {
    if (m_search->text().isEmpty() || m_view->find(m_search->text())) {
        return;
    }
    for (std::size_t ahead = 1; ahead <= m_pages.size(); ++ahead) {
        const std::size_t next = (m_visits[m_visit].page + ahead) % m_pages.size();
        if (!m_list->isRowHidden(static_cast<int>(next))) {
            turnTo(next);
            m_view->find(m_search->text());
            return;
        }
    }
}

void addManual(Extensions& extensions) {
    extensions.bench.actions().add({.id = "help.manual",
                                    .text = "Manual",
                                    .menu = "Help",
                                    .group = 5,
                                    .icon = {"M 12 6.5 Q 8 4 3 5 L 3 18.5 Q 8 17.5 12 20 16 17.5 21 18.5 L 21 5 "
                                             "Q 16 4 12 6.5 L 12 20"},
                                    .keys = {"F1"}},
                                   [&parent = extensions.viewport] {
                                       auto* manual = parent.window()->findChild<ManualWindow*>();
                                       if (!manual) {
                                           manual = new ManualWindow(parent.window());
                                       }
                                       manual->show();
                                       manual->raise();
                                       manual->activateWindow();
                                   });
}

} // namespace ps::panels
