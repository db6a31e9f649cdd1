#pragma once

#include <QColor>
#include <QFont>

namespace ps::workbench {

enum class Theme { Dark, Light };

/// Restyles the whole application.
void applyTheme(Theme theme);
Theme presentTheme();

/// What a colour means. The hues are Okabe and Ito's, which stay apart under every common colour blindness;
/// still, never let colour carry a meaning alone.
enum class Tone {
    Plain,
    Muted,   ///< Skipped, absent or of little interest.
    Good,    ///< Done, passed, drawn.
    Info,    ///< Blue.
    Pending, ///< Waiting or under way.
    Warning,
    Bad,     ///< A fault.
    Special, ///< Set apart, neither good nor bad.
    Link,    ///< Also the selection.
};

/// Legible as text or as a mark on a panel in the present theme.
QColor colourOf(Tone tone);

/// For drawing over the 3D picture, whatever the theme.
QColor overlayColourOf(Tone tone);

/// `first` moved towards `second` by `amount`, 0 to 1.
QColor blend(const QColor& first, const QColor& second, float amount);

/// For ids, coordinates and the console.
QFont fixedFont();

} // namespace ps::workbench
