#pragma once

#include "core/animation/Motion.h"
#include "core/base/Geometry.h"
#include "core/base/Ids.h"

#include <array>
#include <memory>
#include <optional>
#include <vector>

namespace ps::dat {
struct Hook;
struct MotionTable;
} // namespace ps::dat

namespace ps::world {
struct Model;
}

namespace ps::animation {

class MotionLibrary;
struct Playlist;

/// A place in a Playlist.
struct Cursor {
    std::shared_ptr<const Playlist> playlist; ///< Null is the resting placement.
    std::size_t clip = 0;
    int frame = 0;   ///< How many of the clip's frames are over.
    float phase = 0; ///< How much of the present one is.

    bool inLoop() const;
    bool operator==(const Cursor&) const = default;
};

/// One cycle of a motion table, and the speed at which it plays.
struct Posture {
    MotionCommand stance = MotionCommand::None;
    MotionCommand state = MotionCommand::None;
    float speed = 1;

    bool operator==(const Posture&) const = default;
};

/// What playing on for a while did.
struct Progress {
    Frame rootMotion;             ///< In the object's own unscaled space at the start: Y is forward.
    std::optional<bool> ethereal; ///< A hook made the object passable, or solid again.
    std::optional<Vec3> omega;    ///< A hook set the object's spin, in radians a second.
    bool struck = false;          ///< An attack reached the moment of its blow.
    bool hooked = false;          ///< Any hook fired.
};

/// They point into the animations that are playing.
using FiredHooks = std::vector<const dat::Hook*>;

/// What shows at one instant: the playing clip, over poses that were cut off and are fading.
struct Moment {
    struct Echo {
        Cursor pose;
        float secondsLeft = 0;

        bool operator==(const Echo&) const = default;
    };

    Cursor cursor;
    std::array<Echo, 2> echoes; ///< The later first.

    void fadeFrom(const Cursor& pose);
    void pass(float seconds, Progress& progress, FiredHooks* fired = nullptr);
    bool still() const;
    bool operator==(const Moment&) const = default;
};

/// An object's pose at one time, before it is worked out. It shares only what never changes, so any thread may do that.
struct Instant {
    Moment from;
    float secondsOn = 0;
    int placement = 0; ///< If the model has such a one, it holds that instead.

    /// The frames of the model's first parts, unscaled and relative to the object. Reuses the storage of `frames`.
    void pose(const world::Model& model, std::vector<Frame>& frames,
              std::size_t mostParts = std::numeric_limits<std::size_t>::max()) const;
};

/// Plays one object's motion table. A value: copies are cheap and go their own ways.
class Animator {
public:
    /// Holds the model's resting placement.
    Animator() = default;

    /// Starts in the table's default stance and state. Without a usable table it loops `defaultAnimation`, and
    /// without that it rests.
    Animator(std::shared_ptr<const MotionLibrary> library, DataId motionTable, DataId defaultAnimation = {});

    /// Goes over to `movement` through the table's links. What the table lacks is left out.
    /// Repeating a movement costs nothing, unless its `forward` is an action: that is performed each time.
    void move(const Movement& movement);

    /// Is in `movement` at once, as for a door that is created open. Gives what the links passed over would have done.
    Progress snapTo(const Movement& movement);

    /// Plays `action` once, after those already waiting. False if the table lacks it.
    bool perform(MotionCommand action, float speed = 1);

    Progress advance(float seconds);

    /// Appends the hooks that the last advance() fired, in order.
    void firedHooks(FiredHooks& hooks) const;

    /// How many advances have fired any, by which to tell that there are new ones.
    std::uint32_t firings() const { return m_firings; }

    /// Moves `instant` to `fraction` (0 to 1) of the way through the last advance(). One that is kept from frame to
    /// frame mostly shares the right playlists already, which spares counting their users.
    void take(Instant& instant, float fraction) const;

    const Movement& movement() const { return m_movement; }

    /// A link or an action is playing.
    bool busy() const;

    /// Advancing would change nothing, so a pose can be kept.
    bool still() const { return m_still; }

    bool operator==(const Animator&) const = default;

private:
    void noteStillness() { m_still = m_now.still() && m_before.still(); }
    void switchTo(std::shared_ptr<const Playlist> playlist, bool continuesClip);

    // These two come first, since every tick asks them of every object.
    bool m_still = true;
    std::uint32_t m_firings = 0;

    float m_lastSeconds = 0;
    Moment m_before; ///< At the start of the last advance().
    Moment m_now;
    Movement m_movement;
    Posture m_posture; ///< Where the links that are queued lead.
    std::shared_ptr<const MotionLibrary> m_library;
    std::shared_ptr<const dat::MotionTable> m_table;
};

} // namespace ps::animation
