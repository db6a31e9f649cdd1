#pragma once

namespace ps::panels {

struct Extensions;

/// The time of day and the weather: in the picture, to the ear, and in the toolbar and the View menu.
void addWeather(Extensions& extensions);

} // namespace ps::panels
