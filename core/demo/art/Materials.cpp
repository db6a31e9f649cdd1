#include "core/demo/art/Materials.h"

#include "core/demo/art/Patterns.h"
#include "core/demo/kit/RecordFactory.h"

namespace ps::demo {

Materials addMaterials(RecordFactory& factory) {
    const auto fine = [&](const Painter& painter, float repeat) {
        return factory.material(paint(256, 256, painter), repeat);
    };
    const auto plain = [&](const Painter& painter, float repeat, Finish finish = Finish::Opaque, float glow = 0) {
        return factory.material(paint(128, 128, painter), repeat, finish, glow);
    };
    const auto glowing = [&](const Painter& painter, Finish finish, float glow = 1) {
        return factory.material(paint(64, 64, painter), 1, finish, glow);
    };
    return {
        .sandstone = fine(coursedStone({0xD4BE98, 0xAC9470, 0x6C5E4A, 4, 8}), 3),
        .greyStone = fine(coursedStone({0xC4C0B4, 0x98968E, 0x5E5C56, 3, 6, 0.1F}), 3),
        .mossyStone = fine(coursedStone({0x9CA89C, 0x6C7C74, 0x38423C, 5, 10, 0.7F}), 3),
        .basalt = fine(coursedStone({0x847C7C, 0x5A5458, 0x2C2626, 3, 6}), 3),
        .blueStone = fine(coursedStone({0xB0B4D0, 0x8488AC, 0x484868, 2, 6}), 3),
        .brick = fine(coursedStone({0xBC7854, 0x8C5040, 0xA09480, 6, 16}), 2),
        .fieldstone = fine(rubbleStone({0xC0B8A4, 0x8A867C, 0x686256, 7, 11, 0.2F}), 3),
        .boneStone = fine(rubbleStone({0xC8BCA0, 0x988C74, 0x50483C, 8, 14}), 3),
        .flagstones = fine(coursedStone({0xB4AC9C, 0x888074, 0x443E36, 3, 4}), 3),
        .darkFlags = fine(rubbleStone({0x8C8884, 0x605E5E, 0x2E2C2A, 5, 5}), 3),
        .chequer = fine(marbleChequer(0xCCC8C4, 0x484C64), 3),
        .rock = fine(livingRock(0xBCB4A8, 0x787068), 4),
        .earth = plain(soil(0x94846C, 0x64584A, 0.3F), 3),
        .whitewash = plain(plaster(0xF0E8D4), 3),
        .ochreWash = plain(plaster(0xECCC8C), 3),
        .roseWash = plain(plaster(0xE4B8A0), 3),
        .slateWash = plain(plaster(0x98B4DC), 3),
        .clayTiles = fine(roofTiles(0xD47848, 0x9C4C34, 0.35F), 3),
        .slates = fine(roofTiles(0x8490A4, 0x566074, 0.06F), 3),
        .straw = fine(thatch(), 3),
        .oak = plain(woodGrain(0x74543A, 0x3C2A1C), 1),
        .pine = plain(woodGrain(0xBC9460, 0x805C38), 1),
        .boards = fine(planks(0xB88C5C, 0x785434), 2),
        .bark = plain(woodGrain(0x84705A, 0x342A20), 1.5F),
        .foliage = plain(leaves(0x94BC54, 0x2C5426), 3),
        .goldenFoliage = plain(leaves(0xE4BC50, 0x6C6424), 3),
        .needles = plain(firBoughs(), 1, Finish::CutOut),
        .shutters = plain(planks(0x5C8C84, 0x38605C), 1.2F),
        .blossom = plain(grass(0x5C9840, 0x285020, 0.5F), 4),
        .iron = factory.tint(rgb(0x3C3A3E)),
        .wax = factory.tint(rgb(0xF4E4BC), 0.5F),
        .linen = plain(stripedCloth(0xE8E0CC, 0xDED4BC), 1),
        .redAwning = plain(stripedCloth(0xC04034, 0xF0E8D4), 1.2F),
        .blueAwning = plain(stripedCloth(0x3C68A4, 0xF0E8D4), 1.2F),
        .redRug = plain(rug(0xA02C28, 0xD8B060), 1),
        .blueRug = plain(rug(0x34508C, 0xD0C8B0), 1),
        .redBanner = plain(banner(0xA82828, 0xE8C060), 1, Finish::CutOut),
        .blueBanner = plain(banner(0x34488C, 0xD8DCE8), 1, Finish::CutOut),
        .books = fine(bookshelves(), 1),
        .skulls = fine(skullShelves(), 1),
        .glazing = glowing(leadedWindow(), Finish::Opaque, 0.6F),
        .lampGlass = factory.tint(rgb(0xFFD890), 1),
        .coals = plain(embers(), 1.5F, Finish::Opaque, 1),
        .pool = plain(water(0x60B8B8, 0x104048, 0.62F), 3, Finish::Blended, 0.25F),
        .amethyst = glowing(woodGrain(0xE0B0FF, 0x7838D8), Finish::Opaque, 0.6F),
        .aquamarine = glowing(woodGrain(0xB0FFF4, 0x2098B8), Finish::Opaque, 0.6F),
        .fire = glowing(flame(0xFFC060, 0xE04008), Finish::Additive),
        .coldFire = glowing(flame(0x80E8E0, 0x088890), Finish::Additive),
        .warmHalo = glowing(halo(0xFF9838), Finish::Additive),
        .coldHalo = glowing(halo(0x40E0D0), Finish::Additive),
    };
}

} // namespace ps::demo
