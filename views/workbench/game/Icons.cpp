#include "views/workbench/game/Icons.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/dat/GameData.h"
#include "core/dat/Lookups.h"
#include "core/dat/records/Mappers.h"
#include "core/dat/records/Spells.h"
#include "core/net/messages/Objects.h"
#include "core/world/Assets.h"
#include "views/workbench/Workbench.h"

#include <QPainter>
#include <QPixmapCache>
#include <QUuid>

#include <algorithm>
#include <bit>

namespace ps::workbench {
namespace {

constexpr QRect wholeIcon(0, 0, gameIconSide, gameIconSide);

/// Which images the data keeps for the layers round an icon. A map that is absent or damaged is empty.
struct IconLayers {
    explicit IconLayers(const world::Assets& assets) {
        for (std::uint32_t group = 0x10000004; auto* map : {&backgrounds, &effects, &powers, &spellMarks}) {
            try {
                *map = dat::findMapper(assets.data(), group++).value_or(dat::DidMapper()).records;
            } catch (const Error&) {
                *map = {};
            }
        }
    }

    QString cacheKey = QUuid::createUuid().toString();
    dat::EnumMap<DataId> backgrounds;
    dat::EnumMap<DataId> effects;
    dat::EnumMap<DataId> powers;
    dat::EnumMap<DataId> spellMarks;
};

struct IconSpells {
    explicit IconSpells(const world::Assets& assets) {
        try {
            table = assets.data().find<dat::SpellTable>(dat::SpellTable::usualId).value_or(dat::SpellTable());
        } catch (const Error&) {
            table = {};
        }
    }

    dat::SpellTable table;
};

/// Null if the data has none.
QImage iconImage(const world::Assets& assets, DataId id) {
    const std::shared_ptr<const world::Image> image = id ? assets.image({id}) : nullptr;
    if (!image || image->placeholder) {
        return {};
    }
    return QImage(image->rgba.data(), image->width, image->height, QImage::Format_RGBA8888)
        .convertToFormat(QImage::Format_ARGB32)
        .scaled(wholeIcon.size());
}

DataId byLowestBit(const dat::EnumMap<DataId>& map, std::uint32_t bits) {
    constexpr std::uint32_t fallback = 0x21;
    const DataId own = map.valueOf(static_cast<std::uint32_t>(std::countr_zero(bits)) + 1);
    return own ? own : map.valueOf(fallback);
}

QImage filledIcon(const QColor& colour) {
    QImage image(wholeIcon.size(), QImage::Format_ARGB32);
    image.fill(colour);
    return image;
}

/// From the bottom up.
QImage stackedLayers(std::initializer_list<QImage> layers) {
    QImage result = filledIcon(Qt::transparent);
    QPainter painter(&result);
    for (const QImage& layer : layers) {
        painter.drawImage(0, 0, layer);
    }
    painter.end();
    return result;
}

/// The game's artists mark an icon's outline in pure white.
QImage withOutline(QImage icon, const QImage& tile) {
    for (int y = 0; y < tile.height(); ++y) {
        for (int x = 0; x < tile.width(); ++x) {
            if (icon.pixel(x, y) == qRgb(255, 255, 255)) {
                icon.setPixel(x, y, tile.pixel(x, y));
            }
        }
    }
    return icon;
}

QImage plainBackground(int family) {
    return filledIcon(QColor::fromHsv((210 + family * 47) % 360, 90, 70));
}

QImage orInitials(const QImage& icon, const QString& name) {
    if (!icon.isNull()) {
        return icon;
    }
    const QStringList words = name.simplified().split(' ');
    QImage letters = filledIcon(Qt::transparent);
    QPainter painter(&letters);
    QFont font;
    font.setPixelSize(14);
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(QColor(226, 222, 208));
    painter.drawText(wholeIcon, Qt::AlignCenter,
                     words.size() > 1 ? words.front().left(1) + words.back().left(1) : words.front().left(2));
    painter.end();
    return letters;
}

/// By its first component, a scarab.
std::uint32_t backingOf(const dat::Spell& spell) {
    constexpr std::array<std::uint32_t, 10> scarabs{1, 2, 3, 4, 5, 6, 110, 112, 192, 193};
    const auto rank = std::ranges::find(scarabs, spell.formula.front()) - scarabs.begin();
    return static_cast<std::uint32_t>(rank + 1) % (scarabs.size() + 1);
}

template <class Compose>
QPixmap cachedIcon(const Workbench& bench, const QString& key, const Compose& compose) {
    const std::shared_ptr<const world::Assets>& assets = bench.data().assets;
    if (!assets) {
        return QPixmap::fromImage(plainBackground(0));
    }
    const std::shared_ptr<const IconLayers> layers = assets->shared<IconLayers>();
    QPixmap icon;
    if (!QPixmapCache::find(layers->cacheKey + key, &icon)) {
        icon = QPixmap::fromImage(compose(*assets, *layers));
        QPixmapCache::insert(layers->cacheKey + key, icon);
    }
    return icon;
}

} // namespace

QPixmap itemIcon(const Workbench& bench, const net::GameDescription& item) {
    const DataId underlay = item.iconUnderlay.value_or(DataId());
    const DataId overlay = item.iconOverlay.value_or(DataId());
    const std::uint32_t effects = item.iconEffects.value_or(0);
    const QString key =
        qformat("item {} {} {} {} {} {}", item.icon, underlay, overlay, effects, item.itemType, item.name);
    return cachedIcon(bench, key, [&](const world::Assets& assets, const IconLayers& layers) {
        const QImage figure =
            stackedLayers({orInitials(iconImage(assets, item.icon), qstr(item.name)), iconImage(assets, overlay)});
        return stackedLayers({plainBackground(std::countr_zero(item.itemType)),
                              iconImage(assets, byLowestBit(layers.backgrounds, item.itemType)),
                              iconImage(assets, underlay),
                              withOutline(figure, iconImage(assets, byLowestBit(layers.effects, effects)))});
    });
}

QPixmap recordIcon(const Workbench& bench, DataId image, const QString& name) {
    return cachedIcon(bench, qformat("record {} {}", image, name), [&](const world::Assets& assets, const IconLayers&) {
        const QImage icon = iconImage(assets, image);
        return icon.isNull() ? stackedLayers({plainBackground(0), orInitials(icon, name)})
                             : withOutline(icon, filledIcon(Qt::black));
    });
}

QPixmap spellIcon(const Workbench& bench, const dat::Spell& spell) {
    return cachedIcon(bench, qformat("spell {}", spell.id), [&](const world::Assets& assets, const IconLayers& layers) {
        const auto has = [&](std::uint32_t flag) { return (spell.flags & flag) != 0; };
        const auto mark = [&](std::uint32_t key) { return iconImage(assets, layers.spellMarks.valueOf(key)); };
        const QImage figure = stackedLayers({plainBackground(static_cast<int>(spell.school) & 7),
                                             iconImage(assets, layers.powers.valueOf(backingOf(spell))),
                                             orInitials(iconImage(assets, spell.icon), qstr(spell.name))});
        const QImage ownBadge = has(dat::Spell::SelfTargeted) ? mark(3) : QImage();
        return stackedLayers({withOutline(figure, mark(has(dat::Spell::Reversed) ? 1 : 2)),
                              has(dat::Spell::Fellowship) ? mark(4) : ownBadge});
    });
}

QPixmap spellIcon(const Workbench& bench, std::uint32_t spell) {
    const std::shared_ptr<const IconSpells> spells =
        bench.data().assets ? bench.data().assets->shared<IconSpells>() : nullptr;
    const dat::Spell* const known = spells ? spells->table.find(spell) : nullptr;
    return known != nullptr ? spellIcon(bench, *known) : recordIcon(bench, {}, "?");
}

} // namespace ps::workbench
