#pragma once

#include "core/animation/Playlist.h"
#include "views/workbench/widgets/Item.h"

namespace ps::panels::models {

/// One entry of a motion table.
struct TableMotion {
    enum class Kind { Cycle, Link, Modifier };

    Kind kind = Kind::Cycle;
    std::uint16_t stance = 0; ///< As on the wire. Zero for any.
    QString name;
    dat::Motion motion;
    bool resting = false; ///< It is its stance's default cycle.

    /// Its name, its kind, and a link to its first animation.
    std::vector<workbench::Item> row() const;
};

/// Cycles, links and modifiers, each in order of name.
std::vector<TableMotion> motionsOf(const dat::MotionTable& table);

/// The name of the command with those low 16 bits, or failing that the number.
QString motionName(std::uint32_t command);

/// A hook where a playlist meets it.
struct PlayedHook {
    int frame = 0;                    ///< Counted through the whole playlist.
    std::vector<workbench::Item> row; ///< That frame, what it does, and a link to what it names.
};

/// In order of playing.
std::vector<PlayedHook> hooksOf(const animation::Playlist& playlist);

} // namespace ps::panels::models
