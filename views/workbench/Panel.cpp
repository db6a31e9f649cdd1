#include "views/workbench/Panel.h"

#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/Labels.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QSplitter>
#include <QStackedLayout>

namespace ps::workbench {
namespace {

/// Without this, every new text in a label has Qt lay out all of the window's docks again. It tells its parent only
/// when the least size of what it holds has changed.
class LayoutBarrier : public QWidget {
public:
    explicit LayoutBarrier(QLayout* inside) : m_inside(new QWidget(this)) { m_inside->setLayout(inside); }

    QSize sizeHint() const override { return m_inside->sizeHint(); }
    QSize minimumSizeHint() const override {
        const int narrowestReadable = 15 * fontMetrics().height();
        return m_inside->minimumSizeHint().expandedTo({narrowestReadable, 0});
    }

protected:
    bool event(QEvent* event) override {
        const QEvent::Type type = event->type();
        if (type == QEvent::Resize) {
            m_inside->resize(size());
        } else if (type == QEvent::LayoutRequest || type == QEvent::Show) {
            if (const QSize least = minimumSizeHint(); std::exchange(m_least, least) != least) {
                updateGeometry();
            }
        }
        return QWidget::event(event);
    }

private:
    QWidget* m_inside;
    QSize m_least;
};

} // namespace

Panel::Panel(Workbench& bench)
    : m_bench(bench),
      m_pages(new QStackedLayout),
      m_body(new QVBoxLayout),
      m_emptyTitle(plainLabel({}, LabelStyle::Heading)),
      m_emptyHint(plainLabel({}, LabelStyle::Muted)) {
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(new LayoutBarrier(m_pages));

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

    m_rest.setSingleShot(true);
    m_rest.setInterval(std::chrono::milliseconds(100));
    connect(&m_rest, &QTimer::timeout, this, &Panel::schedule);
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
    if (m_stale && m_exposed && !m_rest.isActive()) {
        m_bench.refreshes().add(*this, [this] { refreshIfStale(); });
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
