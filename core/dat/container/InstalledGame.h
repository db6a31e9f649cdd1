#pragma once

#include <QStringList>

namespace ps::dat {

/// The folders in which the game is installed on this machine, the likeliest first. On Windows it asks the registry and
/// looks on each fixed drive; elsewhere it looks in Wine's C: drive.
QStringList installedGameFolders();

/// Those of the game's usual folders on that drive which hold its portal and cell files.
QStringList gameFoldersOn(const QString& drive);

} // namespace ps::dat
