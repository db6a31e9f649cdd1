#include "core/client/objects/Dressing.h"

#include "core/world/Assets.h"

namespace ps::client {

std::shared_ptr<const world::Model> dressedModel(const world::Assets& assets, const net::PhysicsDescription& physics,
                                                 const net::Appearance& sent) {
    constexpr int coloursPerUnit = 8;
    constexpr int wholePalette = 256;
    world::Appearance appearance{.basePalette = sent.basePalette};
    for (const net::PaletteSwap& swap : sent.palettes) {
        appearance.subPalettes.push_back(
            {swap.palette, static_cast<std::uint16_t>(swap.offset * coloursPerUnit),
             static_cast<std::uint16_t>((swap.length == 0 ? wholePalette : swap.length) * coloursPerUnit)});
    }
    for (const net::TextureSwap& swap : sent.textures) {
        appearance.textureSwaps.push_back({swap.part, swap.from, swap.to});
    }
    for (const net::PartSwap& swap : sent.parts) {
        appearance.partSwaps.push_back({swap.part, swap.model});
    }
    return assets.model(physics.setup.value_or(DataId()), appearance);
}

} // namespace ps::client
