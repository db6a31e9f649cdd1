#pragma once

#include "core/world/Landblock.h"

#include <functional>

namespace ps::world {

class Assets;

/// Reads one landblock into storage of its own and publishes it once. For one job, on one thread.
class LandblockBuilder {
public:
    /// Asked every few cells; true abandons the build.
    using Cancelled = std::function<bool()>;

    LandblockBuilder(const Assets& assets, LandblockId id, Detail detail = Detail::Full);

    /// Null if cancelled. A missing or bad record costs only that record, and is named in the snapshot's problems.
    /// Throws std::logic_error if called again.
    SnapshotPtr publish(const Cancelled& cancelled = {});

private:
    const Assets& m_assets;
    std::unique_ptr<LandblockSnapshot> m_draft;
};

/// A landblock's own records and nothing derived from them: no scenery, no lights, and each static only in the cell
/// that owns it. For checking content, not for committing.
SnapshotPtr readStoredContent(const Assets& assets, LandblockId id);

/// Decodes the snapshot's images into the cache, so that the render thread finds them ready. For workers.
void preloadImages(const Assets& assets, const LandblockSnapshot& snapshot);

} // namespace ps::world
