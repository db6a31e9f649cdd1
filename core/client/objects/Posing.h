#pragma once

#include "core/client/objects/Object.h"

namespace ps::client {

struct ClientState;

/// An object as it is drawn at some moment between two ticks.
struct PosedObject {
    const Object* object = nullptr;
    Position position; ///< A wielded item has its holder's cell.
    float opacity = 1;
    animation::Instant instant;
    std::vector<Frame> partFrames; ///< As the instant gives them.
};

/// `fraction` runs from 0, the tick before last, to 1, the last. The cell is the body's, so close to a portal
/// the point may lie just outside it.
Position drawnPosition(const Object& object, float fraction);

/// Gives `posed` the parts and the opacity of its object.
void poseParts(PosedObject& posed, float fraction);

/// Where something hangs at that holding location. Nothing if the holder's Setup lacks it.
std::optional<Position> inHand(const PosedObject& holder, std::uint32_t location);

/// Objects are remembered for a while after their landblock has gone.
enum class Landblocks { Any, Loaded };

/// Whose parts are posed. The rest have only their instant, for when they turn out to be in view.
enum class PartsOf { All, Holders };

/// All that can be seen: what stands in the world and then what is wielded, each in the order of their ids. Reuses the
/// storage of `posed`, which points into `state`.
void poseObjects(const ClientState& state, float fraction, std::vector<PosedObject>& posed,
                 Landblocks from = Landblocks::Any, PartsOf parts = PartsOf::All);

} // namespace ps::client
