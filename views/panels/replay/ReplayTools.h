#pragma once

#include "core/session/Recording.h"

namespace ps::workbench {
class Workbench;
}

namespace ps::panels {

class CheckPanel;
struct Extensions;

/// The session so far, with the camera and the moment on show. Throws Error if it cannot be written.
void saveSessionRecording(workbench::Workbench& bench, const QString& path, session::Privacy privacy);

/// The replay bar, saving recordings, and pointing out what goes wrong in a file just opened.
void addReplayTools(Extensions& extensions, CheckPanel& check);

} // namespace ps::panels
