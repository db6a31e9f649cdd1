#pragma once

#include "core/audit/compare/DataChanges.h"
#include "core/base/BackgroundJob.h"

namespace ps::world {
class Assets;
}

namespace ps::workbench {
class Workbench;
}

namespace ps::panels {

/// Older data, and how the open data differs from it.
struct DataComparison {
    std::shared_ptr<const world::Assets> old;
    audit::DataChanges changes;

    /// The last part of the old folder's path.
    QString oldName() const;
};

/// The window's comparison, which the panel, the map and the viewport show. It is made again when the open data is
/// reloaded, and ends when other data is opened.
class Changes : public QObject {
    Q_OBJECT

public:
    Changes(workbench::Workbench& bench, QObject* parent);

    /// In the background. Throws an Error, and keeps the comparison that there is, if the folder cannot be opened.
    void compareWith(const QString& oldPath);
    void stop();
    bool running() const { return m_job.running(); }

    /// Null until there is one.
    const std::shared_ptr<const DataComparison>& result() const { return m_result; }

signals:
    /// Also when a comparison starts.
    void changed();

private:
    void run(const std::shared_ptr<const world::Assets>& old);
    void showProgress(float fraction);
    void finish(std::shared_ptr<const DataComparison> result);
    void takeUpData();

    workbench::Workbench& m_bench;
    QString m_dataKey;
    bool m_patched = false;
    std::shared_ptr<const world::Assets> m_old;
    std::shared_ptr<const DataComparison> m_result;
    BackgroundJob m_job;
};

/// Throws an Error unless some data is open to compare it with. Its warnings go to the log.
std::shared_ptr<const world::Assets> openOldData(workbench::Workbench& bench, const QString& path);

/// Empty if the user cancels.
QString askForOldData(workbench::Workbench& bench, QWidget& parent);

} // namespace ps::panels
