#include "core/demo/art/Props.h"
#include "core/demo/dungeon/Dungeons.h"
#include "core/demo/dungeon/Vaults.h"
#include "core/demo/kit/Noise.h"

#include <algorithm>

namespace ps::demo {
namespace {

/// Furnishes one bay. The ways through a hall's middle, and to each of its exits, are left clear.
class Furnisher {
public:
    Furnisher(Site& site, CellId cell, const Bay& bay, const Art& art)
        : m_site(site),
          m_cell(cell),
          m_bay(bay),
          m_lamps(art.lamps),
          m_things(art.furniture),
          m_dice(bay.spot.x * 7919 + bay.spot.y * 131 + bay.spot.level) {}

    void furnish() {
        if (m_bay.use == Use::Stairs) {
            put(torch(), turned(m_bay.uphill, 1), {0, passageHalfWidth, m_bay.lift + flightRise / 2 - 0.6F});
            return;
        }
        for (const Compass way : allWays) {
            if (m_bay.side(way) == Side::Alcove) {
                fillAlcove(way);
            } else if (m_bay.side(way) == Side::Doorway && m_bay.inHall()) {
                put(m_things.doorFrame, way, {0, wall, 0});
                putPair(torch(), way, {1.9F, wall, -0.3F});
            } else if (m_bay.side(way) == Side::Archway) {
                putPair(torch(), way, {2, wall, -0.2F});
            }
        }
        if (m_bay.inHall()) {
            fillFloor();
        } else {
            lightPassage();
        }
    }

private:
    static constexpr float wall = baySide / 2;

    /// `offset` is to the right, ahead and up for someone in the middle of the bay who faces `way`.
    void put(DataId model, Compass way, const Vec3& offset, float turn = 0) {
        m_site.place(m_cell, model, at(m_bay.spot.centre(), bearingOf(way)).toParent(at(offset, turn)));
    }
    void put(DataId model, const Vec3& offset = Vec3(0), float turn = 0) { put(model, Compass::North, offset, turn); }
    void putPair(DataId model, Compass way, const Vec3& right) {
        put(model, way, right);
        put(model, way, right * Vec3(-1, 1, 1));
    }

    DataId torch() const {
        const bool cold =
            m_bay.district == District::Sanctum || (m_bay.district == District::Cisterns && !m_bay.inHall());
        return cold ? m_lamps.coldTorch : m_lamps.torch;
    }
    bool even() const { return (m_bay.fromMiddle.x + m_bay.fromMiddle.y) % 2 == 0; }
    void hangChandelier() { put(m_lamps.chandelier, {0, 0, m_bay.wallHeight + hallHalfWidth}); }

    void lightPassage() {
        const auto bare = std::ranges::find(m_bay.sides, Side::Wall) - m_bay.sides.begin();
        if (bare < std::ssize(m_bay.sides) && (m_bay.spot.x + m_bay.spot.y) % 2 == 0) {
            const auto way = static_cast<Compass>(bare);
            const bool across = m_bay.side(turned(way, 2)) == Side::Wall && m_dice.below(2) == 0;
            put(torch(), across ? turned(way, 2) : way, {0, passageHalfWidth, -0.4F});
        }
    }

    void fillBurialAlcove(Compass way) {
        if (m_dice.below(2) == 0) {
            put(m_things.ossuary, way, {0, wall, 0});
            return;
        }
        put(m_things.sarcophagus, way, {0, wall - 0.7F, 0});
        if (m_dice.below(2) == 0) {
            put(m_lamps.candles, way, {0.6F, wall - 0.7F, 1.02F});
        }
    }

    void fillStoreAlcove(Compass way) {
        const float askew = m_dice.between(-8, 8);
        put(m_things.crates, way, {m_dice.between(-1.3F, -0.6F), wall - 0.6F, 0}, askew);
        for (int barrels = m_dice.below(3); barrels > 0; --barrels) {
            put(m_things.barrel, way, {2.6F - 0.95F * static_cast<float>(barrels), wall - 0.55F, 0});
        }
    }

    void fillAlcove(Compass way) {
        const Vec3 back(0, wall, 0);
        switch (m_bay.use) {
        case Use::Passage:
        case Use::Crypt: fillBurialAlcove(way); return;
        case Use::Study: put(m_things.bookcase, way, back); return;
        case Use::Smithy: put(even() ? m_things.anvil : m_lamps.furnace, way, even() ? back * 0.7F : back); return;
        case Use::GreatHall: put(m_things.banner, way, back + Vec3(0, 0, 1.4F)); return;
        case Use::Chapel:
        case Use::Shrine: put(m_things.blueBanner, way, back + Vec3(0, 0, m_bay.wallHeight - 4.2F)); return;
        case Use::Store: fillStoreAlcove(way); break;
        case Use::Dormitory: put(way == Compass::North ? m_things.bed : m_things.dresser, way, back); break;
        case Use::Chamber: put(m_things.banner, way, back + Vec3(0, 0, m_bay.wallHeight - 4)); break;
        default: break;
        }
        if (m_bay.use != Use::Chamber && !even()) {
            put(torch(), way, back + Vec3(0, 0, 0.2F));
        }
    }

    void fillFloor() {
        const int x = m_bay.fromMiddle.x;
        const int y = m_bay.fromMiddle.y;
        const bool aside = x != 0 && y != 0 && std::ranges::count(m_bay.sides, Side::Archway) == 0;
        const bool oddBoth = x % 2 != 0 && y % 2 != 0;
        if (m_bay.use == Use::GreatHall) {
            fillGreatHall(x, y);
        } else if (m_bay.use == Use::Chapel) {
            fillChapel(x, y);
        } else if (m_bay.use == Use::Refectory || m_bay.use == Use::Study) {
            fillReadingRoom(aside, oddBoth);
        } else if (aside && oddBoth) {
            placeCentrepiece();
        } else if (m_bay.use == Use::Shrine && m_bay.wallHeight > 5 && x == 0 && y == 0) {
            placeAltar();
        }
    }

    void fillGreatHall(int x, int y) {
        if (x == 0 && y % 2 != 0) {
            hangChandelier();
        } else if (std::abs(x) == 2 && std::abs(y) == 1) {
            put(m_lamps.brazier);
        } else if (std::abs(x) == 1 && std::abs(y) == 2) {
            put(m_things.table, Vec3(0), 90);
            put(m_lamps.candles, {0, 0, 0.8F});
        }
    }

    void fillReadingRoom(bool aside, bool lit) {
        if (aside) {
            put(m_things.table, Vec3(0), m_dice.between(-6, 6));
        }
        if (lit) {
            hangChandelier();
        } else if (aside && even()) {
            put(m_lamps.candles, {0, 0, 0.8F});
        }
    }

    void fillChapel(int x, int y) {
        if (x == 0 && m_bay.side(Compass::North) == Side::Alcove) {
            placeAltar();
        } else if (x == 0 && y % 2 == 0) {
            hangChandelier();
        } else if (x != 0) {
            for (const float row : {-1.8F, 0.0F, 1.8F}) {
                put(m_things.pew, {0, row, 0});
            }
        }
    }

    void placeAltar() {
        put(m_things.altar, {0, 1, 0});
        putPair(m_lamps.candles, Compass::North, {0.85F, 1, 1.04F});
    }

    void placeCentrepiece() {
        if (m_bay.use == Use::Chamber || m_bay.use == Use::Smithy) {
            put(m_lamps.brazier);
        } else if (m_bay.use == Use::Reservoir || m_bay.use == Use::Shrine) {
            const bool violet = m_bay.use == Use::Shrine && std::abs(m_bay.fromMiddle.x) == 1;
            put(violet ? m_lamps.amethysts : m_lamps.aquamarines, Vec3(0), m_dice.between(0, 360));
        } else if (m_bay.use == Use::Crypt) {
            put(m_things.sarcophagus, Vec3(0), 90);
            put(m_lamps.candles, {0, 0.5F, 1.02F});
            put(m_lamps.brazier, {0, -2, 0});
        }
    }

    Site& m_site;
    CellId m_cell;
    const Bay& m_bay;
    const Lamps& m_lamps;
    const Furniture& m_things;
    Dice m_dice;
};

} // namespace

void furnishBay(Site& site, CellId cell, const Bay& bay, const Art& art) {
    Furnisher(site, cell, bay, art).furnish();
}

} // namespace ps::demo
