#include "views/workbench/look/Theme.h"

#include "views/workbench/look/Shades.h"
#include "views/workbench/look/ThemedStyle.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPalette>
#include <QToolTip>

#include <array>

namespace ps::workbench {
namespace {

// In the order of Tone.
constexpr std::array<QRgb, 9> darkTones{darkShades.text, darkShades.muted, 0x2FC79B, 0x6FA8F5,         0xE8DA55,
                                        0xF0A830,        0xFF7547,         0xDE94BF, darkShades.accent};
constexpr std::array<QRgb, 9> lightTones{lightShades.text, lightShades.muted, 0x00795A, 0x2F5FC4,          0x857400,
                                         0xA86400,         0xC23B00,          0xA3467B, lightShades.accent};

QPalette paletteOf(const Shades& shades) {
    QPalette palette(QColor(shades.raised), QColor(shades.window));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, shades.text);
        palette.setColor(QPalette::Disabled, role, blend(shades.muted, shades.window, 0.35F));
    }
    palette.setColor(QPalette::Base, shades.base);
    palette.setColor(QPalette::AlternateBase, blend(shades.base, shades.window, 0.5F));
    palette.setColor(QPalette::ToolTipBase, shades.base);
    palette.setColor(QPalette::PlaceholderText, shades.muted);
    palette.setColor(QPalette::Highlight, shades.selection);
    palette.setColor(QPalette::Link, shades.accent);
    palette.setColor(QPalette::Mid, shades.line);
    return palette;
}

} // namespace

void applyTheme(Theme theme) {
    if (dynamic_cast<ThemedStyle*>(QApplication::style()) == nullptr) {
        // Or a widget with a style sheet of its own would keep the colours of the theme before.
        QApplication::setAttribute(Qt::AA_UseStyleSheetPropagationInWidgetStyles);
        QApplication::setStyle(new ThemedStyle);
    }
    const QPalette palette = paletteOf(shadesOf(theme));
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

Theme presentTheme() {
    return QGuiApplication::palette().color(QPalette::Window).lightness() < 128 ? Theme::Dark : Theme::Light;
}

QColor colourOf(Tone tone) {
    return (presentTheme() == Theme::Dark ? darkTones : lightTones)[static_cast<std::size_t>(tone)];
}

QColor overlayColourOf(Tone tone) {
    return darkTones[static_cast<std::size_t>(tone)];
}

QColor blend(const QColor& first, const QColor& second, float amount) {
    const auto mix = [amount](float from, float to) { return from + (to - from) * amount; };
    return QColor::fromRgbF(mix(first.redF(), second.redF()), mix(first.greenF(), second.greenF()),
                            mix(first.blueF(), second.blueF()));
}

QFont fixedFont() {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
#ifdef Q_OS_WIN
    font.setFamilies({"Consolas", font.family()}); // the system names Courier New, which is faint at this size
    font.setStyleHint(QFont::Monospace);
#endif
    font.setPointSizeF(QGuiApplication::font().pointSizeF());
    return font;
}

} // namespace ps::workbench
