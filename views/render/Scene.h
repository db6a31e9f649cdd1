#pragma once

#include "core/animation/Animator.h"
#include "core/effects/Looks.h"
#include "views/render/Camera.h"
#include "views/render/Overlay.h"

#include <functional>
#include <memory>
#include <unordered_map>
#include <utility>

namespace ps::world {
struct Model;
}

namespace ps::visibility {
struct Sight;
}

namespace ps::render {

/// Something that is not part of a landblock: a player, a creature, a door.
struct SceneObject {
    std::shared_ptr<const world::Model> model; ///< From Assets::model(id, appearance).
    Position position;                         ///< Its cell lights it and culls it.
    float scale = 1;
    std::vector<Frame> parts; ///< Relative to the object, before scaling. Parts without one are at rest.
    float opacity = 1;
    Colour highlight;                         ///< Mixed in by its alpha.
    std::vector<effects::PartLook> partLooks; ///< Parts without one are as the model has them.
    bool lightsOn = true;                     ///< Its model's.
    bool figure = false;                      ///< A player or a creature.

    /// The static that this is drawn in place of, in another pose or look. It is lit as statics are.
    std::optional<world::StaticId> replaces;

    /// Metres from its origin, before scaling, that a part may be posed. Twice its size at rest is always allowed for.
    float reach = 0;

    /// In place of `parts`, which are then worked out only if it may be in view.
    std::optional<animation::Instant> instant;
};

struct DrawOptions {
    bool unlit = false; ///< Plain texture colour, without light or fog.
    bool fog = true;
    bool rain = true;             ///< The sky objects that are weather.
    bool everyCell = false;       ///< Whatever the walk found.
    bool xray = false;            ///< Cells are bright and see-through, and what stands in them is left out.
    std::optional<float> cutAway; ///< Nothing is drawn above this height.
    float farDistance = 2400;     ///< Metres of landscape. The fog closes in to hide its edge.
    float renderScale = 1;        ///< Below 1, the picture is drawn smaller and stretched.
    bool multisample = true;      ///< Where the GPU affords it, so never in software.

    // The game draws neither of these.
    bool shadows = false;   ///< Soft ones under figures.
    bool lampPools = false; ///< Lights outdoors shine on what is round them at night.

    bool operator==(const DrawOptions&) const = default;
};

/// What a server has ordered in place of the day's fog and ambient light.
struct FogOverride {
    Vec3 colour{0};
    float end = 0; ///< Metres. It starts at the eye.
    Vec3 ambientColour{1};
    float ambientBrightness = 0;
    float share = 1; ///< How far it has set in, 0 to 1.
};

/// All that one picture shows, besides the prepared world.
struct Scene {
    Camera camera;

    /// Says which cells to draw, and whether the landscape. It may come from another eye. Null draws every cell.
    const visibility::Sight* sight = nullptr;

    float timeOfDay = 0.5F;  ///< A fraction of the day; this is noon.
    std::size_t weather = 0; ///< Which of the Region's day groups, counted round.
    double seconds = 0;      ///< Any running clock. It moves the clouds and the tunnel.
    std::optional<FogOverride> fogOverride;

    /// Shows the objects before this colour, with no world or sky, and lit from beside the camera.
    std::optional<Colour> backdrop;

    std::vector<SceneObject> objects;
    effects::Particles particles;

    /// Adds more of them, on any thread. Only workOutParticles() calls it.
    std::function<void(effects::Particles&)> lateParticles;
    bool lateParticlesAdded = false;

    /// The white light that the game hangs 2 m above the player, indoors. Without a place it hangs at the camera.
    std::optional<Position> lantern;

    std::unordered_map<CellId, Colour> cellTints; ///< For EnvCells, each mixed in by its alpha.
    Overlay overlay;
    float tunnel = 0;     ///< How much of the picture portal space covers, 0 to 1.
    float pixelRatio = 1; ///< Device pixels to each of a pen's.
    DrawOptions options;

    void workOutParticles() {
        if (lateParticles && !std::exchange(lateParticlesAdded, true)) {
            lateParticles(particles);
        }
    }
};

} // namespace ps::render
