#include "views/panels/deals/DealPanel.h"

#include "core/session/Session.h"
#include "views/panels/play/ObjectActions.h"
#include "views/workbench/PlayLayout.h"
#include "views/workbench/game/IconGrid.h"

#include <QApplication>
#include <QBoxLayout>
#include <QPushButton>

namespace ps::panels {

DealPanel::DealPanel(workbench::Workbench& bench, QString id, client::Command leave)
    : Panel(bench), m_id(std::move(id)), m_leave(std::move(leave)) {
    watch(bench, &workbench::Workbench::controlsChanged);
    connect(&bench, &workbench::Workbench::sessionChanged, this, [this] {
        m_party = {};
        closeDock(); // a saved layout may have it open
    });
}

/// Someone who inspects a capture is not interrupted.
void DealPanel::followParty(ObjectId party) {
    if (std::exchange(m_party, party) == party) {
        return;
    }
    if (!party) {
        closeDock();
    } else if (inPlayLayout(bench()) || takesOrders(bench())) {
        bench().showPanel(m_id);
    }
}

void DealPanel::closeDock() {
    if (isAncestorOf(QApplication::focusWidget())) {
        bench().actions().find("window.focus-viewport")->trigger();
    }
    if (parentWidget()) {
        parentWidget()->hide();
    }
}

void DealPanel::post(const client::Command& command) const {
    if (takesOrders(bench())) {
        bench().session()->post(command);
    }
}

QPushButton* DealPanel::addButton(QBoxLayout& bar, const QString& name, const QString& text,
                                  const std::function<void()>& run) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setFocusPolicy(Qt::TabFocus);
    button->setMinimumWidth(50);
    connect(button, &QPushButton::clicked, this, run);
    bar.addWidget(button, 1);
    return button;
}

GoodsList::Row DealPanel::rowOf(ObjectId id, const net::GameDescription& item) const {
    const workbench::IconCell cell = workbench::itemCell(bench(), id, item);
    return {.id = id, .icon = cell.icon, .name = cell.tip.section('\n', 0, 0), .tip = cell.tip};
}

bool DealPanel::event(QEvent* event) {
    if (event->type() == QEvent::ParentChange && parentWidget()) {
        parentWidget()->installEventFilter(this);
    }
    return Panel::event(event);
}

bool DealPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Close && m_party) {
        post(m_leave);
    }
    return false;
}

} // namespace ps::panels
