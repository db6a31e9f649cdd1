#include "views/panels/inventory/SelfOpening.h"

#include "views/panels/play/ObjectActions.h"
#include "views/workbench/PlayLayout.h"

#include <QApplication>
#include <QEvent>
#include <QWidget>

namespace ps::panels {

SelfOpening::SelfOpening(workbench::Workbench& bench, QWidget& panel, QString id, Subject subject,
                         std::function<void()> closedByUser)
    : QObject(&panel),
      m_bench(bench),
      m_panel(panel),
      m_id(std::move(id)),
      m_subject(subject),
      m_closedByUser(std::move(closedByUser)) {
    connect(&bench, &workbench::Workbench::stateChanged, this, &SelfOpening::follow);
    connect(&bench, &workbench::Workbench::sessionChanged, this, [this] {
        m_shown = {};
        if (QWidget* const dock = m_panel.parentWidget()) {
            dock->hide(); // a saved layout may have it open
        }
    });
    connect(&bench, &workbench::Workbench::sessionChanged, this, [this] {
        m_shown = {};
        closeDock(); // a saved layout may have it open
    });
}

void SelfOpening::closeDock() {
    if (m_panel.isAncestorOf(QApplication::focusWidget())) {
        m_bench.actions().find("window.focus-viewport")->trigger();
    }
    if (QWidget* const dock = m_panel.parentWidget()) {
        dock->hide();
    }
}

void SelfOpening::follow() {
    const ObjectId subject = m_subject(*m_bench.state());
    QWidget* const dock = m_panel.parentWidget();
    if (std::exchange(m_shown, subject) == subject || dock == nullptr) {
        return;
    }
    // Whoever studies a capture in another layout does not want every corpse to move their panels.
    if (!subject) {
        closeDock();
    } else if (takesOrders(m_bench) || inPlayLayout(m_bench)) {
        dock->installEventFilter(this);
        m_bench.showPanel(m_id);
    }
}

bool SelfOpening::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Close && m_shown) {
        m_closedByUser();
    }
    return false;
}

} // namespace ps::panels
