#pragma once

#include "core/base/Bytes.h"
#include "core/dat/records/Common.h"

// These are for a renderer that the game never used. Retail has one or two placeholders of each.

namespace ps::dat {

struct RenderTexture {
    static constexpr RecordType type = RecordType::RenderTexture;

    DataId id;
    std::uint32_t category = 0;
    std::uint8_t shape = 2; ///< 2 is a flat image.
    std::vector<DataId> images;
};

/// No layout is known for what follows its id.
struct RenderMaterial {
    static constexpr RecordType type = RecordType::RenderMaterial;

    DataId id;
    Bytes undecoded;
};

struct MaterialProperty {
    std::uint32_t name = 0;
    std::uint16_t kind = 0; ///< 1000 waveform, 2000 colour, 3000 texture, 4000 bool.
    std::array<std::uint8_t, 11> data{};
};

/// Its layout is DatReaderWriter's guess. A record that does not fit it has `undecoded` instead of properties.
struct MaterialModifier {
    static constexpr RecordType type = RecordType::MaterialModifier;

    DataId id;
    std::vector<MaterialProperty> properties;
    Bytes undecoded;
};

struct MaterialInstance {
    static constexpr RecordType type = RecordType::MaterialInstance;

    DataId id;
    DataId material;
    std::uint32_t materialKind = 0;
    std::vector<DataId> modifiers;
    bool stencilShadows = false;
    bool discardsGeometry = false;
};

void layout(Archive& io, RenderTexture& texture);
void layout(Archive& io, RenderMaterial& material);
void layout(Archive& io, MaterialModifier& modifier);
void layout(Archive& io, MaterialInstance& instance);

} // namespace ps::dat
