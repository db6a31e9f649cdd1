#include "core/dat/records/Materials.h"

#include "core/dat/records/Encodings.h"

namespace ps::dat {

void layout(Archive& io, RenderTexture& texture) {
    io.field("id", texture.id);
    io.field("category", texture.category);
    io.field("shape", texture.shape);
    io.list<std::uint32_t>("images", texture.images);
}

void layout(Archive& io, RenderMaterial& material) {
    io.field("id", material.id);
    undecodedRest(io, material.undecoded);
}

void layout(Archive& io, MaterialProperty& property) {
    io.hex("name", property.name);
    io.field("kind", property.kind);
    io.align();
    io.field("data", property.data);
}

namespace {

void modifierLayout(Archive& io, MaterialModifier& modifier, bool decoded) {
    io.field("id", modifier.id);
    if (decoded) {
        io.list<std::uint32_t>("properties", modifier.properties);
        modifier.undecoded.clear();
    } else {
        if (io.reading() && io.rest().empty()) {
            io.fail("the data ends after its id");
        }
        modifier.properties.clear();
        undecodedRest(io, modifier.undecoded);
    }
}

} // namespace

void layout(Archive& io, MaterialModifier& modifier) {
    modifierLayout(io, modifier, io.reading() ? eraOf(io, {true, false}, modifierLayout) : modifier.undecoded.empty());
}

void layout(Archive& io, MaterialInstance& instance) {
    io.field("id", instance.id);
    io.field("material", instance.material);
    io.field("materialKind", instance.materialKind);
    io.list<std::uint32_t>("modifiers", instance.modifiers);
    io.fieldAs<std::uint8_t>("stencilShadows", instance.stencilShadows);
    io.fieldAs<std::uint8_t>("discardsGeometry", instance.discardsGeometry);
}

} // namespace ps::dat
