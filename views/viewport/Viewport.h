#pragma once

#include "views/viewport/ViewportLayer.h"

#include <QOpenGLWidget>

#include <span>

namespace ps::workbench {
class Workbench;
struct FrameReport;
} // namespace ps::workbench

namespace ps::viewport {

struct OtherWorld;

/// The 3D view. It draws continuously while the session runs, and otherwise only when something changes.
///
/// For text entry over the picture, give it ordinary child widgets.
class Viewport : public QOpenGLWidget {
public:
    explicit Viewport(workbench::Workbench& bench);
    ~Viewport() override;

    /// Later layers lie on top.
    template <class Layer, class... Arguments>
    Layer& addLayer(Arguments&&... arguments) {
        auto layer = std::make_unique<Layer>(std::forward<Arguments>(arguments)...);
        Layer& added = *layer;
        adopt(std::move(layer));
        return added;
    }

    /// The lowest layer of that type. Null if there is none.
    template <class Layer>
    Layer* findLayer() const {
        for (const std::unique_ptr<ViewportLayer>& layer : layers()) {
            if (auto* found = dynamic_cast<Layer*>(layer.get())) {
                return found;
            }
        }
        return nullptr;
    }

    void setOtherWorld(const OtherWorld& other);

    /// Uploads all that is committed, however long it takes. For simulated time, which does not wait for frames.
    void finishUploads();

    /// A new picture at full scale, with everything uploaded.
    QImage takePicture();

    /// Whether no further frame will be drawn until something changes.
    bool idle() const;

protected:
    void initializeGL() override;
    void paintGL() override;

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    struct Parts;

    void adopt(std::unique_ptr<ViewportLayer> layer);
    std::span<const std::unique_ptr<ViewportLayer>> layers() const;
    void requestFrame();
    void beginFrame();
    void beginPicture(workbench::FrameReport& report);
    void showFrame();
    void drawAndCompose();
    bool canDraw() const;
    bool skipsPortalSpace() const;
    void endFrame();
    void upload(bool everything);
    bool moving() const;
    bool followCamera();
    void setShown(bool shown);
    void releaseGraphics();
    void fail(const QString& cause);
    void click(const Click& click);

    workbench::Workbench& m_bench;
    std::unique_ptr<Parts> m_parts;
};

} // namespace ps::viewport
