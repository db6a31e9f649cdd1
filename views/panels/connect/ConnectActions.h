#pragma once

namespace ps::panels {

struct Extensions;

/// The ConnectDialog, as a child of the viewport, and the Server menu's ways into and out of a server.
void addConnect(Extensions& extensions);

} // namespace ps::panels
