#include "views/shell/HelpActions.h"

#include "core/base/QtText.h"
#include "views/shell/CommandPalette.h"
#include "views/shell/ShortcutList.h"
#include "views/workbench/Workbench.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QMessageBox>

namespace ps::shell {
namespace {

void showAbout(QWidget& window) {
    auto* box = new QMessageBox(&window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle("About Portalscope");
    box->setIconPixmap(workbench::applicationIcon().pixmap(64));
    box->setText("<h3>Portalscope " + QCoreApplication::applicationVersion() + "</h3>");
    box->setInformativeText(qformat("An Asheron's Call client and world inspector.\n\nFree software under the MIT "
                                    "licence. It holds no game data, and is not affiliated with the game's makers.\n\n"
                                    "Qt {}",
                                    qVersion()));
    box->open();
}

} // namespace

void addHelpActions(workbench::Workbench& bench, QWidget& window) {
    workbench::ActionRegistry& actions = bench.actions();
    auto* palette = new CommandPalette(bench, &window);
    actions.add({.id = "help.palette",
                 .text = "Command Palette…",
                 .menu = "Help",
                 .group = 10,
                 .icon = workbench::icons::search,
                 .keys = {"Ctrl+Shift+P", "Ctrl+P"}},
                [palette] { palette->open(); });
    actions.add(
        {.id = "help.shortcuts", .text = "Keyboard Shortcuts…", .menu = "Help", .group = 10, .keys = {"Shift+F1"}},
        [&bench, &window] { (new ShortcutList(bench, &window))->open(); });
    actions.add({.id = "help.about", .text = "About Portalscope", .menu = "Help", .group = 90},
                [&window] { showAbout(window); });
}

workbench::Theme savedTheme(workbench::Workbench& bench) {
    return bench.settings().value("theme") == "light" ? workbench::Theme::Light : workbench::Theme::Dark;
}

void addThemeActions(workbench::Workbench& bench) {
    using workbench::Theme;
    const Theme saved = savedTheme(bench);
    auto* group = new QActionGroup(&bench);
    for (const Theme theme : {Theme::Dark, Theme::Light}) {
        const QString name = theme == Theme::Dark ? "Dark" : "Light";
        QAction* action = bench.actions().add(
            {.id = "theme." + name.toLower(), .text = name + " Theme", .menu = "View/Theme", .group = 70},
            [&bench, theme, name] {
                bench.settings().setValue("theme", name.toLower());
                workbench::applyTheme(theme);
            });
        action->setCheckable(true);
        action->setChecked(theme == saved);
        group->addAction(action);
    }
}

} // namespace ps::shell
