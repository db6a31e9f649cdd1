#pragma once

#include "core/base/Geometry.h"
#include "core/base/Ids.h"

#include <functional>
#include <span>
#include <vector>

namespace ps::dat {
class GameData;
}

namespace ps::panels::models {

/// A Setup on which an animation or a motion table may be meant to play.
struct SetupGuess {
    /// The best first.
    enum class Reason {
        NamesIt,      ///< As its default, or as character creation pairs them.
        TablePlaysIt, ///< The motion table that goes with it has the animation.
        PartCount,
    };

    DataId setup;
    Reason reason = Reason::PartCount;
};

/// What every Setup and motion table says of how they belong together. Damaged records are left out.
class SetupIndex {
public:
    /// Reads them all, so is for the background.
    SetupIndex(const dat::GameData& data, const std::function<bool()>& cancelled);

    /// The likeliest few for an Animation or a MotionTable, of which `pose` is a frame. Among equals, those come first
    /// whose parts rest nearest to that pose.
    std::vector<SetupGuess> guess(DataId record, std::span<const Frame> pose) const;

private:
    struct Body {
        DataId id;
        std::vector<DataId> plays; ///< Its motion tables and its default animation.
        std::vector<Vec3> rest;    ///< Where each part is.
    };
    struct Table {
        DataId id;
        std::vector<DataId> animations; ///< Sorted.
    };

    void addPlayers(const dat::GameData& data);

    std::vector<Body> m_bodies;
    std::vector<Table> m_tables;
};

} // namespace ps::panels::models
