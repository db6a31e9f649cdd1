#pragma once

#include "core/base/Ids.h"

namespace ps::demo {

class RecordFactory;

/// The demo's Waves. They are balanced against each other, so a hook plays any of them at a volume of 1.
namespace sounds {

/// Its end fades out over its own beginning, so that it has no seam if it is started again every `interval` seconds.
struct Steady {
    DataId wave;
    float interval = 0;
};

// Portal space, under the game's ids. The hum is a plain loop.
constexpr DataId portalExit{0x0A000245};
constexpr DataId portalEntry{0x0A000246};
constexpr DataId portalSpace{0x0A000316};

// Fixtures.
constexpr Steady fire{DataId(0x0A000400), 4};
constexpr Steady fountain{DataId(0x0A000401), 4};
constexpr Steady windmill{DataId(0x0A000402), 6};
constexpr Steady portalHum{DataId(0x0A000403), 4};
constexpr Steady lifestoneHum{DataId(0x0A000404), 4};
constexpr DataId rocket{0x0A000405}; ///< It climbs, and bursts after 0.9 s.
constexpr DataId kindling{0x0A000406};
constexpr DataId drip{0x0A000407};

// Weather and the land.
constexpr Steady rain{DataId(0x0A000410), 5};
constexpr Steady wind{DataId(0x0A000411), 9};
constexpr Steady surf{DataId(0x0A000412), 14};
constexpr Steady meadow{DataId(0x0A000413), 7};
constexpr Steady leaves{DataId(0x0A000414), 8};
constexpr DataId thunder{0x0A000415};
constexpr DataId distantThunder{0x0A000416};
constexpr DataId gust{0x0A000417};

// Birds and insects.
constexpr DataId blackbird{0x0A000420};
constexpr DataId thrush{0x0A000421};
constexpr DataId finch{0x0A000422};
constexpr DataId dove{0x0A000423};
constexpr DataId gull{0x0A000424};
constexpr DataId woodpecker{0x0A000425};
constexpr DataId bee{0x0A000426};
constexpr DataId cuckoo{0x0A000427};

// Magic, for scripts to play.
constexpr DataId spellWindUp{0x0A000430};
constexpr DataId spellLaunch{0x0A000431};
constexpr DataId fireImpact{0x0A000432};
constexpr DataId frostImpact{0x0A000433};
constexpr DataId heal{0x0A000434};
constexpr DataId enchant{0x0A000435};
constexpr DataId fizzle{0x0A000436};
constexpr DataId levelUp{0x0A000437};

// Those from 0x0A000500 on are reached only through tables.

/// The SoundTable of a figure or a mechanism, if that Setup has one.
DataId tableOf(DataId setup);

constexpr DataId interfaceTable{0x2000004B};

} // namespace sounds

/// Every Wave and SoundTable. Their ids are fixed, and they take none from the factory.
void addSounds(RecordFactory& factory);

} // namespace ps::demo
