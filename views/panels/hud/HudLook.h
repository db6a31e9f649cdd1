#pragma once

#include "views/viewport/CachedPicture.h"

#include <QFont>
#include <QHash>

#include <optional>

namespace ps::client {
struct Object;
}

namespace ps::workbench {
class ActionRegistry;
}

// What the parts of the heads-up display have in common. They lie over the world, so the theme does not touch them.

namespace ps::panels::hud {

constexpr int gap = 10;
constexpr QColor ink(236, 238, 242);
constexpr QColor faintInk(168, 175, 188);
constexpr QColor gold(240, 205, 120);
constexpr QColor healthRed(205, 62, 58);

/// As on the game's radar.
QColor colourOf(const client::Object& object);

QFont boldened(QFont font);

void drawPlate(QPainter& canvas, const QRect& area);

/// With a text at each end.
void drawBar(QPainter& canvas, const QRect& area, float share, const QColor& colour, const QString& left = {},
             const QString& right = {});

/// Centred and with a dark edge, so that it can be read on anything.
void drawEdgedText(QPainter& canvas, const QRect& area, const QString& text, const QColor& colour);

/// Keys, each on a cap, from the left of `area`.
void drawKeyCaps(QPainter& canvas, const QRect& area, const QStringList& keys);
int keyCapsWidth(const QFontMetrics& metrics, const QStringList& keys);

/// The first key that is bound to it; empty if none is.
QString keyOf(const workbench::ActionRegistry& actions, const QString& actionId);

/// Plain text as lines no wider than `width`.
QStringList wrapped(const QString& text, const QFont& font, int width);

/// Any number of small pictures, each kept for as long as it is painted in every frame.
class Sprites {
public:
    void paint(QPainter& painter, const QRect& area, const QString& key, const std::function<void(QPainter&)>& draw);

    /// What `measure` gave when the key was new. Laying out a text takes far longer than painting its sprite.
    QSize sizeOf(const QPainter& painter, const QString& key, const std::function<QSize()>& measure);

    /// Once a frame.
    void dropUnused();

private:
    struct Sprite {
        viewport::CachedPicture picture;
        std::optional<QSize> size;
        bool used = false;
    };

    Sprite& use(const QPainter& painter, const QString& key);

    QHash<QString, Sprite> m_sprites;
    QFont m_font; ///< Which they were made with.
};

} // namespace ps::panels::hud
