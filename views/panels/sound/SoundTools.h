#pragma once

namespace ps::panels {

struct Extensions;

/// The world's sound, the volume in the status bar, and the action that mutes.
void addSound(Extensions& extensions);

} // namespace ps::panels
