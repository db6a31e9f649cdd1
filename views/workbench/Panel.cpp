#include "views/workbench/Panel.h"

#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/Labels.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSplitter>
#include <QStackedLayout>

namespace ps::workbench {

Panel::Panel(Workbench& bench)
    : m_bench(bench),
      m_pages(new QStackedLayout(this)),
      m_body(new QVBoxLayout),
      m_emptyTitle(plainLabel({}, LabelStyle::Heading)),
      m_emptyHint(plainLabel({}, LabelStyle::Muted)) {
    auto* content = new QWidget;
    content->setLayout(m_body);
    m_body->setContentsMargins({});
    m_body->setSpacing(0);
    m_pages->addWidget(content);

    auto* empty = new QWidget;
    auto* lines = new QVBoxLayout(empty);
    lines->setContentsMargins(20, 4, 20, 4);
    lines->addStretch();
    for (QLabel* label : {m_emptyTitle, m_emptyHint}) {
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
        lines->addWidget(label);
    }
    lines->addStretch();
    m_pages->addWidget(empty);

    m_due.setSingleShot(true);
    m_rest.setSingleShot(true);
    m_rest.setInterval(std::chrono::milliseconds(100));
    connect(&m_due, &QTimer::timeout, this, &Panel::refreshIfStale);
    connect(&m_rest, &QTimer::timeout, this, &Panel::refreshIfStale);
    watch(bench, &Workbench::sessionChanged);
}

void Panel::setExposed(bool exposed) {
    m_exposed = exposed;
    schedule();
}

void Panel::watchState(unsigned aspects) {
    connect(&m_bench, &Workbench::stateChanged, this, [this, aspects](unsigned changed) {
        if ((changed & aspects) != 0) {
            invalidate();
        }
    });
}

void Panel::invalidate() {
    m_stale = true;
    schedule();
}

void Panel::schedule() {
    if (m_stale && m_exposed && !m_due.isActive() && !m_rest.isActive()) {
        m_due.start(0);
    }
}

void Panel::refreshIfStale() {
    if (!m_stale || !m_exposed) {
        return;
    }
    m_stale = false;
    m_empty = false;
    m_rest.start();
    refresh();
    m_pages->setCurrentIndex(m_empty ? 1 : 0);
}

QString Panel::emptyTitle() const {
    return m_empty ? m_emptyTitle->text() : QString();
}

QBoxLayout& Panel::addBar() {
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(6, 5, 6, 5);
    bar->setSpacing(6);
    m_body->addLayout(bar);
    return *bar;
}

QSplitter& Panel::addSplit(Qt::Orientation orientation, std::initializer_list<std::pair<QWidget*, int>> parts) {
    auto* splitter = new QSplitter(orientation);
    splitter->setHandleWidth(1);
    QList<int> sizes;
    for (const auto& [widget, share] : parts) {
        splitter->addWidget(widget);
        sizes.append(share * 1000); // more than there is room for, so that only the proportions count
    }
    splitter->setSizes(sizes);
    m_body->addWidget(splitter, 1);
    return *splitter;
}

void Panel::showEmpty(const QString& title, const QString& hint) {
    m_empty = true;
    m_emptyTitle->setText(title);
    m_emptyHint->setText(hint);
}

} // namespace ps::workbench
