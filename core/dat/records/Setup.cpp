#include "core/dat/records/Setup.h"

#include "core/dat/records/Encodings.h"

namespace ps::dat {

void layout(Archive& io, Attachment& attachment) {
    io.field("id", attachment.id);
    io.field("part", attachment.part);
    layout(io, attachment.frame);
}

void layout(Archive& io, Cylinder& cylinder) {
    io.field("base", cylinder.base);
    io.field("radius", cylinder.radius);
    io.field("height", cylinder.height);
}

void layout(Archive& io, Light& light) {
    io.field("id", light.id);
    layout(io, light.frame);
    io.hex("colour", light.colour);
    io.field("intensity", light.intensity);
    io.field("falloff", light.falloff);
    io.field("coneAngle", light.coneAngle);
}

void layout(Archive& io, Setup& setup) {
    io.field("id", setup.id);
    setup.flags |= flagIf(!setup.parents.empty(), Setup::HasParents) | flagIf(!setup.scales.empty(), Setup::HasScales);
    io.hex("flags", setup.flags);
    io.list<std::uint32_t>("parts", setup.parts);
    io.items("parents", setup.parents, setup.has(Setup::HasParents) ? setup.parts.size() : 0);
    io.items("scales", setup.scales, setup.has(Setup::HasScales) ? setup.parts.size() : 0);
    io.list<std::uint32_t>("holdingLocations", setup.holdingLocations);
    io.list<std::uint32_t>("connectionPoints", setup.connectionPoints);
    io.list<std::uint32_t>("placements", setup.placements, [&](Placement& placement) {
        io.group({}, [&] {
            io.field("id", placement.id);
            layout(io, placement.pose, setup.parts.size());
        });
    });
    io.list<std::uint32_t>("cylinders", setup.cylinders);
    io.list<std::uint32_t>("spheres", setup.spheres);
    io.field("height", setup.height);
    io.field("radius", setup.radius);
    io.field("stepUpHeight", setup.stepUpHeight);
    io.field("stepDownHeight", setup.stepDownHeight);
    io.field("sortingSphere", setup.sortingSphere);
    io.field("selectionSphere", setup.selectionSphere);
    io.list<std::uint32_t>("lights", setup.lights);
    io.field("defaultAnimation", setup.defaultAnimation);
    io.field("defaultScript", setup.defaultScript);
    io.field("defaultMotionTable", setup.defaultMotionTable);
    io.field("defaultSoundTable", setup.defaultSoundTable);
    io.field("defaultScriptTable", setup.defaultScriptTable);
}

} // namespace ps::dat
