#include "views/panels/deals/DealPanel.h"

#include "core/session/Session.h"
#include "views/panels/play/ObjectActions.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/game/IconGrid.h"

#include <QBoxLayout>
#include <QPushButton>

namespace ps::panels {

DealPanel::DealPanel(workbench::Workbench& bench, const QString& id, SelfOpening::Subject party,
                     const client::Command& leave)
    : Panel(bench) {
    watch(bench, &workbench::Workbench::controlsChanged);
    new SelfOpening(bench, *this, id, party, [this, leave] { post(leave); });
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

} // namespace ps::panels
