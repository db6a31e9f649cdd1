#include "views/panels/map/FloorsPicture.h"

#include <QPainter>

namespace ps::panels {

void FloorsPicture::prepare(const Floors& floors, qreal pixelRatio, const std::function<void()>& done) {
    if (!of(floors, pixelRatio).isNull()) {
        m_job.abandon();
        done();
        return;
    }
    m_job.start(
        [floors, pixelRatio](const JobContext&) {
            QImage image(floors.size() * pixelRatio, QImage::Format_RGB32);
            image.setDevicePixelRatio(pixelRatio);
            if (QPainter painter; !image.isNull() && painter.begin(&image)) {
                floors.paint(painter);
            }
            return image;
        },
        [this, floors, done](QImage image) {
            m_painted = floors;
            m_image = std::move(image);
            done();
        },
        [done](const QString&) { done(); }); // they are then painted in place
}

QImage FloorsPicture::of(const Floors& floors, qreal pixelRatio) const {
    return m_painted == floors && m_image.devicePixelRatio() == pixelRatio ? m_image : QImage();
}

bool FloorsPicture::awaitsFirstOf(const visibility::FloorPlan& plan) const {
    return m_job.running() && (!m_painted || &m_painted->plan() != &plan);
}

void FloorsPicture::forget() {
    m_job.abandon();
    m_painted.reset();
    m_image = {};
}

} // namespace ps::panels
