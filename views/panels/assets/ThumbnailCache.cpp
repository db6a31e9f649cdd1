#include "views/panels/assets/ThumbnailCache.h"

#include "core/base/Error.h"
#include "core/world/Assets.h"
#include "core/world/World.h"
#include "views/panels/assets/RecordPictures.h"
#include "views/render/Offscreen.h"
#include "views/viewport/Orbit.h"

#include <QOffscreenSurface>

#include <condition_variable>
#include <deque>
#include <mutex>

namespace ps::panels {
namespace {

std::uint64_t thumbnailKey(const dat::Entry& entry) {
    return static_cast<std::uint64_t>(entry.file) << 32 | entry.id.value;
}

bool isModelType(dat::RecordType type) {
    return type == dat::RecordType::GfxObj || type == dat::RecordType::Setup;
}

/// The worker's own.
class ThumbnailPainter {
public:
    explicit ThumbnailPainter(std::shared_ptr<const world::Assets> assets) : m_assets(std::move(assets)) {}

    ThumbnailCache::Picture paint(const dat::Entry& entry, QOffscreenSurface* surface) {
        try {
            QImage image = isModelType(entry.type()) ? drawModel(entry.id, surface) : flatPicture(*m_assets, entry);
            image.convertTo(QImage::Format_ARGB32_Premultiplied);
            if (constexpr int side = ThumbnailCache::side; std::max(image.width(), image.height()) > side) {
                const QSize size = image.size().scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1});
                image = image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            }
            return {image};
        } catch (const Error& error) {
            return {{}, error.what()};
        }
    }

private:
    QImage drawModel(DataId id, QOffscreenSurface* surface) {
        const auto model = m_assets->model(id);
        if (model->placeholder && !model->problems.empty()) {
            throw Error("{}", model->problems.front().message);
        }
        if (!surface) {
            return {};
        }
        if (!m_offscreen) {
            m_offscreen.emplace(m_assets, *surface,
                                render::GpuLimits{.meshes = std::size_t{8} << 20, .textures = std::size_t{32} << 20});
        }
        const QSize size(ThumbnailCache::side, ThumbnailCache::side);
        viewport::Orbit orbit;
        orbit.fit(model->bounds);
        render::Scene scene{.camera = orbit.camera(size), .backdrop = render::Colour{62, 67, 77, 255}};
        scene.objects.push_back({model, viewport::Orbit::place()});
        scene.options.fog = false;
        return m_offscreen->picture({}, scene, size);
    }

    std::shared_ptr<const world::Assets> m_assets;
    std::optional<render::Offscreen> m_offscreen;
};

} // namespace

struct ThumbnailCache::Queue {
    struct Order {
        dat::Entry entry;
        QOffscreenSurface* surface = nullptr;
    };

    /// Nothing after a while without work, so that an idle panel holds no thread and no renderer.
    std::optional<Order> take() {
        std::unique_lock lock(mutex);
        changed.wait_for(lock, std::chrono::seconds(20), [this] { return closed || !orders.empty(); });
        if (closed || orders.empty()) {
            return std::nullopt;
        }
        const Order next = orders.front();
        orders.pop_front();
        taken.push_back(thumbnailKey(next.entry));
        return next;
    }

    std::mutex mutex;
    std::condition_variable changed;
    std::deque<Order> orders;
    std::vector<std::uint64_t> taken; ///< And not yet stored.
    bool closed = false;
};

ThumbnailCache::ThumbnailCache(std::shared_ptr<const world::Assets> assets, std::function<void()> arrived)
    : m_assets(std::move(assets)), m_arrived(std::move(arrived)), m_queue(std::make_shared<Queue>()) {}

ThumbnailCache::~ThumbnailCache() {
    const std::scoped_lock lock(m_queue->mutex);
    m_queue->closed = true;
    m_queue->changed.notify_one();
}

bool ThumbnailCache::covers(dat::RecordType type) {
    return hasFlatPicture(type) || isModelType(type);
}

const ThumbnailCache::Picture* ThumbnailCache::find(const dat::Entry& entry) const {
    return m_pictures.object(thumbnailKey(entry));
}

void ThumbnailCache::want(const std::vector<dat::Entry>& entries) {
    if (!m_surface && std::ranges::any_of(entries, isModelType, &dat::Entry::type)) {
        m_surface = render::surfaceForWorker();
    }
    const std::scoped_lock lock(m_queue->mutex);
    m_queue->orders.clear();
    for (const dat::Entry& entry : entries) {
        if (covers(entry.type()) && !find(entry) && std::ranges::count(m_queue->taken, thumbnailKey(entry)) == 0) {
            m_queue->orders.push_back({entry, m_surface ? m_surface->get() : nullptr});
        }
    }
    m_queue->changed.notify_one();
    if (!m_queue->orders.empty() && !m_worker.running()) {
        startWorker();
    }
}

void ThumbnailCache::startWorker() {
    m_worker.start(
        [this, assets = m_assets, queue = m_queue](const JobContext& job) {
            ThumbnailPainter painter(assets);
            while (const auto order = queue->take()) {
                job.reportProgress([this, entry = order->entry, picture = painter.paint(order->entry, order->surface)] {
                    store(entry, picture);
                });
            }
            return true;
        },
        [this](bool /*ended*/) { m_arrived(); }, // what was asked for as it ended is then asked for again
        [this](const QString& /*message*/) { m_arrived(); });
}

void ThumbnailCache::store(const dat::Entry& entry, const Picture& picture) {
    constexpr qsizetype overhead = 1024;
    m_pictures.insert(thumbnailKey(entry), new Picture(picture), picture.image.sizeInBytes() + overhead);
    {
        const std::scoped_lock lock(m_queue->mutex);
        std::erase(m_queue->taken, thumbnailKey(entry));
    }
    m_arrived();
}

} // namespace ps::panels
