#pragma once

#include "core/base/BackgroundJob.h"
#include "views/panels/export/AssetDialog.h"

namespace ps::workbench {
class Workbench;
}

namespace ps::panels {

struct Extensions;

/// The selection, if it can be exported, the surface that was clicked on it, and the landblock that the player is in.
std::vector<ExportChoice> exportChoices(workbench::Workbench& bench);

/// Writes models, landblocks, images and sounds to files, in the background.
class AssetExport : public QObject {
public:
    AssetExport(workbench::Workbench& bench, QWidget& parent);

    /// Asks what to export and where, and starts.
    void ask();

    /// The outcome is announced.
    void start(const formats::ExportSubject& subject, const formats::ExportOptions& options, const QString& path);

private:
    void finish(const QString& path, const std::optional<std::vector<std::string>>& warnings);

    workbench::Workbench& m_bench;
    QWidget& m_parent;
    BackgroundJob m_job;
};

/// The action "file.export".
void addAssetExport(Extensions& extensions);

} // namespace ps::panels
