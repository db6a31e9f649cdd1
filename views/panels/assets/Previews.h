#pragma once

#include "views/panels/assets/Preview.h"

namespace ps::panels {

/// The first that names a type shows it.
std::vector<PreviewKind> previewKinds();

/// A tab beside the fields of every record. It is told of a record only while it is in front.
struct RecordTab {
    QString title;
    std::function<Preview*(workbench::Workbench&)> make;
};

std::vector<RecordTab> recordTabs();

/// The actions that have a button above the record while they are enabled. They act on the selection.
QStringList recordActions();

} // namespace ps::panels
