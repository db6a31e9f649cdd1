#pragma once

#include "core/base/BackgroundJob.h"
#include "views/panels/assets/uses/UseRows.h"

namespace ps::workbench {
class Workbench;
}

namespace ps::panels {

/// Builds the index of uses when it is asked to, and keeps it until other data is opened.
class UseIndexer : public QObject {
    Q_OBJECT

public:
    /// The one that all of that window's trees share.
    static UseIndexer& of(workbench::Workbench& bench);

    /// Does nothing if the index is there or on its way.
    void build();

    /// Null until it is built.
    const std::shared_ptr<const dat::UseIndex>& index() const { return m_index; }
    bool building() const { return m_job.running(); }

    /// How far the building is, or why it stopped.
    const QString& status() const { return m_status; }

    /// A dungeon's name in the server's content, else the first bookmark there, else what kind of place it is.
    std::shared_ptr<const LandblockTitles> titles() const;

signals:
    void changed();

private:
    explicit UseIndexer(workbench::Workbench& bench);

    void showProgress(float fraction);
    void stop(const QString& reason);

    workbench::Workbench& m_bench;
    std::shared_ptr<const dat::UseIndex> m_index;
    LandblockTitles m_interiorKinds;
    QString m_status;
    BackgroundJob m_job;
};

} // namespace ps::panels
