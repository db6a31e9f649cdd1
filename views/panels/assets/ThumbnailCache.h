#pragma once

#include "core/base/BackgroundJob.h"
#include "core/dat/Entry.h"

#include <QCache>
#include <QImage>

class QOffscreenSurface;

namespace ps::world {
class Assets;
}

namespace ps::panels {

/// Small pictures of records, made on a worker. It keeps those that were last looked at.
class ThumbnailCache {
public:
    static constexpr int side = 128; ///< At most, in pixels.
    static constexpr qsizetype mostBytes = qsizetype{48} << 20;

    struct Picture {
        QImage image; ///< Null if there is nothing to draw, or it failed.
        QString problem;
    };

    /// `arrived` is called for each picture that is made.
    ThumbnailCache(std::shared_ptr<const world::Assets> assets, std::function<void()> arrived);
    ~ThumbnailCache();

    static bool covers(dat::RecordType type);

    /// Null until it is made. Good until the event loop runs.
    const Picture* find(const dat::Entry& entry) const;

    /// Makes those of these that it lacks, in order, and none that were asked for before.
    void want(const std::vector<dat::Entry>& entries);

    qsizetype count() const { return m_pictures.count(); }

private:
    struct Queue;

    void startWorker();
    void store(const dat::Entry& entry, const Picture& picture);

    std::shared_ptr<const world::Assets> m_assets;
    std::function<void()> m_arrived;
    QCache<std::uint64_t, Picture> m_pictures{mostBytes};
    std::shared_ptr<Queue> m_queue;
    std::optional<std::unique_ptr<QOffscreenSurface>> m_surface; ///< From the first model on. Outlives the worker.
    BackgroundJob m_worker;
};

} // namespace ps::panels
