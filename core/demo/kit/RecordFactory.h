#pragma once

#include "core/dat/DatWriter.h"
#include "core/dat/records/Setup.h"
#include "core/dat/records/Textures.h"
#include "core/demo/kit/Mesh.h"
#include "core/demo/kit/Picture.h"

namespace ps::demo {

/// How a surface mixes with what is behind it.
enum class Finish { Opaque, CutOut, Blended, Additive };

/// A Setup of one part that stands still.
struct Prop {
    Mesh mesh;                            ///< Its solid faces collide, unless it has cylinders.
    std::vector<dat::Cylinder> cylinders; ///< Collide in place of the mesh.
    std::vector<dat::Light> lights;
    Mesh distantMesh;       ///< If it has faces, it is drawn beyond `detailRange`.
    float detailRange = 80; ///< Metres. Both ranges must be over 50, within which the game shows full detail.
    float sightRange = 0;   ///< Nothing is drawn further away. Zero for no limit.
};

dat::Light pointLight(const Vec3& position, const Colour& colour, float intensity, float falloff);

/// Turns pictures and meshes into records and collects them. Ids are handed out in order, from 0x…1000 of each type,
/// which leaves the lower ones for records whose id is fixed.
class RecordFactory {
public:
    dat::DataBuilder& data() { return m_data; }

    /// A record that has no id gets the next of its type.
    template <class T>
    DataId add(T record) {
        if (!record.id) {
            record.id = nextId(T::type);
        }
        return m_data.add(std::move(record));
    }
    DataId nextId(dat::RecordType type);

    /// A RenderSurface.
    DataId image(const Picture& picture, dat::PixelFormat format, DataId id = {});

    /// A SurfaceTexture and its image.
    DataId texture(const Picture& picture, dat::PixelFormat format);

    Material material(const Picture& picture, float repeat = 1, Finish finish = Finish::Opaque, float luminosity = 0);

    /// One colour, as a small texture, so that it shows in cells and buildings too.
    Material tint(const Colour& colour, float luminosity = 0);

    /// One colour with no texture, which only objects show.
    Material solidColour(const Colour& colour, float luminosity = 0);

    /// The invisible material of portals.
    Material portalMaterial();

    /// A GfxObj, which collides if the mesh has solid faces.
    DataId model(const Mesh& mesh, DataId id = {});

    /// A Setup and its GfxObj.
    DataId prop(const Prop& design, DataId id = {});

private:
    dat::DataBuilder m_data;
    std::map<dat::RecordType, std::uint32_t> m_issued;
    Material m_portalMaterial;
};

/// A Setup of those parts, posed so both at rest and by default, with nothing to collide with yet.
dat::Setup setupOf(const std::vector<DataId>& parts, const std::vector<Frame>& pose, const Box& bounds);

} // namespace ps::demo
