#pragma once

namespace ps {

/// Handles the main thread's pending events, or waits for the next if there are none. It may return having handled
/// none, so call it in a loop. Use it in place of processEvents(WaitForMoreEvents), which on Windows delivers queued
/// signals and then waits all the same.
void awaitEvents();

} // namespace ps
