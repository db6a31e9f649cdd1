#pragma once

#include "views/render/Scene.h"
#include "views/viewport/SignColumn.h"
#include "views/workbench/look/Theme.h"

#include <QObject>

class QPainter;

namespace ps::world {
class World;
}

namespace ps::viewport {

/// What is known of the picture that is being made. Sizes and points are in the widget's own pixels.
struct FrameContext {
    const world::World& world;
    const visibility::Sight& sight; ///< From the frozen eye, if there is one.
    render::Camera camera;
    render::Projection projection;
    QSize size;
    float tickFraction = 1; ///< How far the picture lies between the tick before and the latest one.
    bool covered = false;   ///< Portal space hides the world.
};

/// A press and release without a drag between them.
struct Click {
    QPointF point;
    Qt::MouseButton button = Qt::LeftButton;
    Qt::KeyboardModifiers modifiers;
    bool twice = false; ///< The second of a double click.
};

/// Adds something to the viewport. It is called only while there is a session, and keeps no GL state.
class ViewportLayer : public QObject {
public:
    /// Objects, overlay shapes, tints and options.
    virtual void addToScene(render::Scene& /*scene*/, const FrameContext& /*frame*/) {}

    /// The scene has been drawn, and is not needed again: the layer may take from it.
    virtual void sceneDrawn(render::Scene& /*scene*/) {}

    /// Over the picture. In software every pixel costs, and curves are not smoothed: paint what is more than a
    /// rectangle or a word through a CachedPicture.
    virtual void paint(QPainter& /*painter*/, const FrameContext& /*frame*/) {}

    /// What belongs at the top centre, over all that paint() has drawn. The lowest layer's signs come first.
    virtual void paintSigns(QPainter& /*painter*/, const FrameContext& /*frame*/, SignColumn& /*column*/) {}

    /// The topmost layer is asked first. True if the click is dealt with.
    virtual bool click(const Click& /*click*/, const FrameContext& /*frame*/) { return false; }

    /// Whether it needs further frames although nothing else changes.
    virtual bool animating() const { return false; }
};

/// A line round the picture, which marks a mode. `width` is in pixels.
void paintBorder(QPainter& painter, const FrameContext& frame, int width, workbench::Tone tone);

/// The colour for a pen or a tint.
inline render::Colour penColour(workbench::Tone tone, float opacity = 1) {
    return render::Colour::fromArgb(workbench::overlayColourOf(tone).rgba()).withOpacity(opacity);
}

} // namespace ps::viewport
