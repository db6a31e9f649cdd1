#pragma once

#include <QString>

class QWidget;

namespace ps::workbench {

class Workbench;

struct SaveRequest {
    QString title; ///< "Save Picture"
    QString kind;  ///< "PNG"
    QString name;  ///< Suggested. Its suffix is added to a name that is typed without one.
};

/// Starts in the folder that was last saved to. Empty if the user cancels, or picks a file that must not be
/// replaced, which is announced.
QString askWhereToSave(Workbench& bench, QWidget& parent, const SaveRequest& request);

void announceSaved(Workbench& bench, const QString& path);

} // namespace ps::workbench
