#include "views/panels/findings/BaselineActions.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/QtText.h"
#include "views/panels/Extensions.h"
#include "views/panels/findings/Audits.h"
#include "views/panels/findings/FindingsPanel.h"
#include "views/workbench/Workbench.h"

#include <QAction>
#include <QFileDialog>

namespace ps::panels {
namespace {

void askForBaseline(FindingsPanel& panel) {
    const QString path = QFileDialog::getOpenFileName(&panel, "Load Baseline", {}, "Baselines (*.txt);;All files (*)");
    if (path.isEmpty()) {
        return;
    }
    Audits::Baseline baseline{readFile(path), QFileInfo(path).fileName()};
    try {
        panel.audits().setBaseline(std::move(baseline));
    } catch (const Error& error) {
        throw Error("{}, {}", path, error.what());
    }
}

} // namespace

void addBaselineActions(Extensions& extensions, FindingsPanel& panel) {
    workbench::ActionRegistry& actions = extensions.bench.actions();
    Audits& audits = panel.audits();
    QAction* load =
        actions.add({.id = "audit.loadBaseline",
                     .text = "Load Baseline…",
                     .help = "List only the findings that a baseline does not accept, and those that are fixed."},
                    [&panel] { askForBaseline(panel); });
    QAction* drop = actions.add({.id = "audit.dropBaseline",
                                 .text = "List Known Findings Too",
                                 .help = "Stop leaving out the findings of a baseline or of older data."},
                                [&audits] { audits.setBaseline({}); });
    drop->setEnabled(false);
    QObject::connect(&audits, &Audits::resultChanged, drop,
                     [drop, &audits] { drop->setEnabled(audits.baseline().has_value()); });
    panel.addOption(load);
    panel.addOption(drop);
}

} // namespace ps::panels
