#pragma once

#include <memory>

class QCoreApplication;

namespace ps::app {

enum class DisplayUse { None, FontsOnly, IfThere, Needed };

/// Makes the application. If a display is needed and there is none, it says so and ends the program.
std::unique_ptr<QCoreApplication> startQt(DisplayUse use, int& argc, char** argv);

/// Whether the application was started on a display.
bool hasDisplay();

} // namespace ps::app
