#pragma once

#include "core/base/Bytes.h"

#include <QString>

#include <string>

namespace ps::control {

class Subject;
struct TeleportStory;

/// What the user adds to a report. Each may be empty.
struct ReportExtras {
    std::string note = {};
    Bytes picture = {};       ///< A PNG or JPEG file.
    std::string caption = {}; ///< What the picture shows, or why there is none.
};

/// Throws an Error that names the file unless it is a PNG or a JPEG.
void checkPicture(ByteView picture, const QString& name);

/// One self-contained HTML page.
std::string teleportReport(const Subject& subject, const TeleportStory& story, const ReportExtras& extras);

} // namespace ps::control
