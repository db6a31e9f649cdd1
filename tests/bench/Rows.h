#pragma once

#include "tests/bench/Table.h"

#include <QString>

namespace ps::bench {

/// What a row is given. Each runs in a process of its own.
struct Run {
    QString folder;   ///< Of the game data.
    double floor = 0; ///< The plain read of its files.
    Table table;
};

void measureWorld(const Run& run);
void measureOpening(const Run& run);
void measureVerifying(const Run& run);
void measureComparing(const Run& run);
void measureBrowsing(const Run& run);
void measureUseIndex(const Run& run);
void measureBuilding(const Run& run);
void measureAudit(const Run& run);

void measureTicks(const Run& run);
void measureRoute(const Run& run);
void measurePortalWalks(const Run& run);

void measureCapture(const Run& run);
void measureProxy(const Run& run);
void measureSeeking(const Run& run);
void measureGrowth(const Run& run);

// These need a display.
void measureDrawCalls(const Run& run);
void measureTeleportMemory(const Run& run);
void measureTextureMemory(const Run& run);
void measureArtMemory(const Run& run);
void measureStart(const Run& run);
void measureGuiThread(const Run& run);
void measureCrowd(const Run& run);
void measureArrival(const Run& run);
void measureReplaying(const Run& run);
void measureFrameRate(const Run& run);
void measureIdling(const Run& run);

/// The process that measureStart() times. Prints the wall clock at the first picture of the dungeon.
void showFirstPicture(const Run& run);

} // namespace ps::bench
