#include "core/dat/container/InstalledGame.h"

#include "core/base/QtText.h"
#include "core/dat/container/DataFolder.h"

#include <QDir>

#ifdef Q_OS_WIN
#include <QSettings>
#include <qt_windows.h>
#endif

namespace ps::dat {
namespace {

bool isGameFolder(const QString& folder) {
    if (!QDir::isAbsolutePath(folder)) {
        return false;
    }
    const QStringList names = QDir(folder).entryList(QDir::Files);
    return names.contains(qstr(usualFileName(FileKind::Portal)), Qt::CaseInsensitive) &&
           names.contains(qstr(usualFileName(FileKind::Cell)), Qt::CaseInsensitive);
}

#ifdef Q_OS_WIN

/// As the game's installer and Decal note it. Both are 32-bit programs.
QStringList registeredFolders() {
    const QSettings registry(R"(HKEY_LOCAL_MACHINE\SOFTWARE)", QSettings::Registry32Format);
    QStringList folders;
    for (const char* key : {"Microsoft/Microsoft Games/Asheron's Call/1.00/Portal Dat", "Decal/Agent/PortalPath"}) {
        folders.append(QDir::cleanPath(registry.value(key).toString()));
    }
    return folders;
}

/// A network drive that is away would hold up the start.
QStringList localDrives() {
    QStringList drives;
    for (wchar_t letter = 'C'; letter <= 'Z'; ++letter) {
        if (const std::wstring root{letter, ':', '\\'}; GetDriveTypeW(root.c_str()) == DRIVE_FIXED) {
            drives.append(QString::fromStdWString(root));
        }
    }
    return drives;
}

#else

QStringList registeredFolders() {
    return {};
}

QStringList localDrives() {
    return {qEnvironmentVariable("WINEPREFIX", QDir::home().filePath(".wine")) + "/drive_c"};
}

#endif

} // namespace

QStringList gameFoldersOn(const QString& drive) {
    QStringList found;
    for (const char* top : {".", "Program Files (x86)", "Program Files", "Games"}) {
        for (const char* maker : {"Turbine", "Microsoft Games", "."}) {
            const QString folder = QDir::cleanPath(QStringList{drive, top, maker, "Asheron's Call"}.join('/'));
            if (isGameFolder(folder)) {
                found.append(folder);
            }
        }
    }
    return found;
}

QStringList installedGameFolders() {
    QStringList found = registeredFolders();
    found.removeIf([](const QString& folder) { return !isGameFolder(folder); });
    for (const QString& drive : localDrives()) {
        found += gameFoldersOn(drive);
    }
    found.removeDuplicates();
    return found;
}

} // namespace ps::dat
