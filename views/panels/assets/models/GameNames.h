#pragma once

#include <QString>

#include <cstdint>

namespace ps::panels::models {

// Each gives the number, with the name that servers know it by if there is one: "Resting (101)".

QString placementName(int id);
QString paletteTemplateName(std::uint32_t id);

} // namespace ps::panels::models
