#pragma once

#include "core/base/Ids.h"

#include <QPixmap>

namespace ps::dat {
struct Spell;
}

namespace ps::net {
struct GameDescription;
}

// The game's icons, from the open data. All are cached, and none is null: where the data has no picture, a plate with
// the name's initials stands in.

namespace ps::workbench {

class Workbench;

constexpr int gameIconSide = 32;

/// On its type's background, with its underlay, its overlay and the outline of its effects.
QPixmap itemIcon(const Workbench& bench, const net::GameDescription& item);

/// One image record, such as a skill's or a component's. Its white outline is made black.
QPixmap recordIcon(const Workbench& bench, DataId image, const QString& name = {});

/// On the backing for its power, with its border and badge.
QPixmap spellIcon(const Workbench& bench, const dat::Spell& spell);
QPixmap spellIcon(const Workbench& bench, std::uint32_t spell);

} // namespace ps::workbench
