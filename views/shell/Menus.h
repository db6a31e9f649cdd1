#pragma once

#include "views/workbench/Workbench.h"

class QMenuBar;

namespace ps::shell {

/// Makes the menus from what the actions say of their place. A menu with no action is left out.
void fillMenuBar(QMenuBar& bar, const workbench::ActionRegistry& actions);

/// Registers a submenu of recent entries that can be cleared.
void addRecentMenu(workbench::Workbench& bench, const workbench::ActionSpec& spec, workbench::RecentKind kind,
                   const std::function<void(const QString&)>& open);

/// Text from outside, with its ampersands kept from becoming mnemonics.
QString menuText(QString text);

} // namespace ps::shell
