#include "views/shell/Menus.h"

#include <QDir>
#include <QMenu>
#include <QMenuBar>

#include <algorithm>

namespace ps::shell {
namespace {

using MenuEntry = workbench::ActionRegistry::Entry;

void addToMenu(QMenu& menu, const MenuEntry& entry) {
    if (!entry.fillMenu) {
        menu.addAction(entry.action);
        return;
    }
    QMenu* submenu = menu.addMenu(entry.action->icon(), entry.spec.text);
    QObject::connect(submenu, &QMenu::aboutToShow, submenu, [submenu, fill = entry.fillMenu] {
        qDeleteAll(submenu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        submenu->clear();
        fill(*submenu);
        if (submenu->isEmpty()) {
            submenu->addAction("None yet")->setEnabled(false);
        }
    });
}

/// `entries` is sorted by group.
void fillMenu(QMenu& menu, const QString& path, const std::vector<const MenuEntry*>& entries) {
    std::optional<int> group;
    QStringList submenus;
    for (const MenuEntry* entry : entries) {
        const QString submenu = entry->spec.menu.mid(path.size() + 1).section('/', 0, 0);
        if (!(entry->spec.menu + '/').startsWith(path + '/') || submenus.contains(submenu)) {
            continue;
        }
        if (group && group != entry->spec.group) {
            menu.addSeparator();
        }
        group = entry->spec.group;
        if (submenu.isEmpty()) {
            addToMenu(menu, *entry);
        } else {
            submenus.append(submenu);
            fillMenu(*menu.addMenu(submenu), path + '/' + submenu, entries);
        }
    }
}

} // namespace

void fillMenuBar(QMenuBar& bar, const workbench::ActionRegistry& actions) {
    std::vector<const MenuEntry*> entries;
    QStringList present;
    for (const MenuEntry& entry : actions.entries()) {
        if (!entry.spec.menu.isEmpty()) {
            entries.push_back(&entry);
            present.append(entry.spec.menu.section('/', 0, 0));
        }
    }
    std::ranges::stable_sort(entries, {}, [](const MenuEntry* entry) { return entry->spec.group; });

    QStringList titles = QStringList{"File", "Server", "Go", "View", "Play", "Debug", "Tools"} + present;
    const QStringList last{"Window", "Help"};
    titles.removeIf([&last](const QString& title) { return last.contains(title); });
    titles += last;
    titles.removeDuplicates();
    for (const QString& title : std::as_const(titles)) {
        if (present.contains(title)) {
            fillMenu(*bar.addMenu('&' + title), title, entries);
        }
    }
}

void addRecentMenu(workbench::Workbench& bench, const workbench::ActionSpec& spec, workbench::RecentKind kind,
                   const std::function<void(const QString&)>& open) {
    bench.actions().addMenu(spec, [&bench, kind, open](QMenu& menu) {
        for (const QString& entry : bench.recents().list(kind)) {
            const QString shown = menu.fontMetrics().elidedText(QDir::toNativeSeparators(entry), Qt::ElideMiddle, 520);
            menu.addAction(menuText(shown), &bench, [open, entry] { open(entry); });
        }
        if (!menu.isEmpty()) {
            menu.addSeparator();
            menu.addAction("Clear", &bench, [&bench, kind] { bench.recents().clear(kind); });
        }
    });
}

QString menuText(QString text) {
    return text.replace('&', "&&");
}

} // namespace ps::shell
