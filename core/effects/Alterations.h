#pragma once

#include "core/dat/records/Hooks.h"
#include "core/effects/Looks.h"

#include <optional>

namespace ps::effects {

/// What hooks have made of an object.
struct ObjectLook {
    float scale = 1;
    bool hidden = false; ///< Its particles still show.
    std::optional<bool> lightsOn;
    std::optional<bool> ethereal;
    Vec3 omega{0};               ///< Radians about the world's axes. A static turns by this at every update.
    std::vector<PartLook> parts; ///< One for each, or empty while no hook has touched any.
};

/// The lasting changes that hooks make to an object, some of them gradual.
class Alterations {
public:
    explicit Alterations(float scale) : m_scale{.from = Vec2(scale), .to = Vec2(scale)} {}

    /// False if the hook is of another kind.
    bool apply(const dat::Hook& hook, double now);
    void replacePart(std::uint8_t part, std::shared_ptr<const world::PartShape> shape);

    void lookAt(double now, std::size_t partCount, ObjectLook& look) const;
    float scaleAt(double now) const { return m_scale.valueAt(now); }

    /// All that its omega has turned a static by, about the world's axes.
    Quat turnAt(double now) const;

    /// Whether what the hook would do depends on more than the last hook of its kind.
    bool buildsOnThePast(const dat::Hook& hook, double now) const;

    /// Whether the look will yet change by itself.
    bool isChanging(double now) const;

private:
    enum class Quality { Translucency, Luminosity, Diffuse, TextureShift };

    /// Only a texture's shift has a second component. It goes on at `to` a second, and has no `seconds`.
    struct Change {
        Quality quality = Quality::Translucency;
        std::int32_t part = dat::wholeObject;
        Vec2 from{0};
        Vec2 to{0};
        double start = 0;
        float seconds = 0;

        float valueAt(double now) const;
        void applyTo(PartLook& look, double now) const;
    };

    void add(Change change);

    Change m_scale;
    Quat m_turned{1, 0, 0, 0}; ///< Before the present omega was set.
    double m_omegaStart = 0;
    ObjectLook m_switches;         ///< Its scale is unused, and its parts hold only shapes.
    std::vector<Change> m_changes; ///< The later one wins.
};

} // namespace ps::effects
