#pragma once

#include "views/workbench/look/Theme.h"

namespace ps::workbench {

/// A theme's colours for the window's own parts. Whatever has a meaning takes a Tone instead.
struct Shades {
    QRgb window, base, raised, line, text, muted, accent, selection;
};

constexpr Shades darkShades{0x23262C, 0x1A1C21, 0x30343C, 0x3A3F49, 0xDDE1E7, 0x8F97A3, 0x56B4E9, 0x264A66};
constexpr Shades lightShades{0xEFF1F4, 0xFFFFFF, 0xE1E5EA, 0xC8CDD5, 0x1E232A, 0x626B78, 0x0068A8, 0xC9E2F5};

constexpr const Shades& shadesOf(Theme theme) {
    return theme == Theme::Dark ? darkShades : lightShades;
}

} // namespace ps::workbench
