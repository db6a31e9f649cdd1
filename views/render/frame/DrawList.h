#pragma once

#include "core/base/Lanes.h"
#include "views/render/cache/MeshCache.h"

#include <bit>

namespace ps::render {

/// The steps of a picture that draw meshes, in their order.
enum class Stage : std::uint8_t { Outdoors, Sky, Indoors, Figures, Blended };

/// The sky lies behind everything, and rain before it.
enum class Lighting : std::int32_t { Outdoors, IndoorFixed, IndoorMoving, Sky, Rain, LampPools };

constexpr bool belongsToSky(Lighting lighting) {
    return lighting == Lighting::Sky || lighting == Lighting::Rain;
}

/// Which lights a shader works out, besides the sun.
enum class Lamplight : std::uint8_t { None, Indoors, Pools };

struct LightRun {
    std::int32_t first = 0;
    std::int32_t count = 0;
    std::int32_t carried = 0; ///< So many at its start are objects' lights, which fade with distance in their own way.

    bool operator==(const LightRun&) const = default;
};

/// A mesh in one place.
struct Copy {
    Lanes origin{}; ///< The fourth lane is zero.
    Lanes orientation{};
    Lanes scaleAndOpacity{};
};

/// One surface in one place, as mesh.vert reads it.
struct Instance {
    Lanes originAndLayer{};
    Lanes orientation{};
    Lanes scaleAndOpacity{};
    Colour colour;
    Colour tint;
    Vec2 uvShift{0};
    float alphaThreshold = 0;
    float fog = 1;
    LightRun lights;
    Lighting lighting = Lighting::Outdoors;
    float sunlit = 1;
    float luminosity = 0;
};

/// As uLights holds it.
struct GpuLight {
    Vec3 position{0};
    float reach = 0; ///< Metres.
    Vec3 colour{1};
    float intensity = 0;
};

/// How a mesh is to look, besides what its materials say.
struct Look {
    Stage stage = Stage::Outdoors; ///< Of its solid surfaces.
    Lighting lighting = Lighting::Outdoors;
    LightRun lights;
    float opacity = 1;
    Colour tint;
    float luminosity = 0; ///< For the surfaces that have none of their own.
    float sunlit = 1;     ///< How much of the sun's light it takes.
    float diffuse = 1;    ///< Darkens all its colours.
    Vec2 uvShift{0};
    bool sorted = true; ///< Whether its blended surfaces are worth drawing far to near.
    MeshForm form = MeshForm::AsStored;

    bool operator==(const Look&) const = default;
};

/// What one draw call cannot vary.
struct DrawState {
    Stage stage = Stage::Outdoors;
    Shading shading = Shading::Opaque;
    Lamplight lamplight = Lamplight::None;
    bool writesDepth = true;
    Wrap wrap = Wrap::Repeat;
    GLuint array = 0;

    bool operator==(const DrawState&) const = default;
};

/// As glMultiDrawElementsIndirect reads it.
struct DrawCommand {
    std::uint32_t indexCount = 0;
    std::uint32_t instanceCount = 0;
    std::uint32_t firstIndex = 0;
    std::int32_t baseVertex = 0;
    std::uint32_t firstInstance = 0;
};

struct DrawCall {
    DrawState state;
    std::size_t firstCommand = 0;
    std::size_t commandCount = 0;
    std::size_t triangles = 0;
};

/// A frame's meshes, sorted into as few draw calls as their textures allow.
class DrawList {
public:
    DrawList(const Gl& gl, TextureCache& textures)
        : m_textures(textures), m_nearFirst(gl.multiDrawIndirect != nullptr) {}

    void clear();

    /// For the meshes that are added from now on. Its opacity only tells whether they are faded: each copy has its own.
    void setLook(const Look& look);

    /// Gives that many copies to fill in before the next call. They are drawn in their order, as one entry of the list.
    std::span<Copy> add(std::span<const GpuSurface> surfaces, std::size_t count, float distance);

    /// Lengthens `run`, which must be empty or the last that was added to.
    void addLight(LightRun& run, const GpuLight& light);

    /// Makes the calls, commands and instances.
    void finish();

    std::span<const DrawCall> calls() const { return m_calls; }
    std::span<const DrawCommand> commands() const { return m_commands; }
    std::span<const Instance> instances() const { return std::span(m_instances).first(m_instanceCount); }
    std::span<const GpuLight> lights() const { return m_lights; }

private:
    /// What of a look and a distance decides where a surface goes in the order of drawing. It is compared as one
    /// number.
    struct Sorting {
        Stage stage = Stage::Outdoors;
        std::uint8_t lightingNumber = 0;
        bool faded = false;
        bool distant = false;

        Lighting lighting() const { return Lighting{lightingNumber}; }
        bool operator==(const Sorting& other) const {
            return std::bit_cast<std::uint32_t>(*this) == std::bit_cast<std::uint32_t>(other);
        }
    };

    /// Which surface it is. Models have copies of their own, so an address would not tell.
    struct Triangles {
        std::uint32_t firstIndex = 0;
        std::uint32_t indexCount = 0;
        std::int32_t baseVertex = 0;

        bool operator==(const Triangles&) const = default;
    };

    /// All the copies of a surface that can be drawn in any order. Only these are sorted: a crowd has far fewer.
    struct Batch {
        Triangles triangles;
        Sorting sorting;
        DrawState state;
        Colour colour;
        float layer = 0;
        float alphaThreshold = 0;
        float luminosity = 0;
        float fog = 1;
        bool open = false; ///< Later copies may join it.
        std::uint32_t count = 0;
        std::uint32_t nextInstance = 0;
    };

    /// A run of m_copies, as one surface shows in one look.
    struct Item {
        std::uint32_t batch = 0;
        std::uint32_t look = 0;
        std::uint32_t firstCopy = 0;
        std::uint32_t copyCount = 0;
    };

    std::optional<std::uint32_t> startBatch(const GpuSurface& surface, const Sorting& sorting,
                                            std::uint32_t depthOrder);
    static Triangles trianglesOf(const GpuSurface& surface) {
        return {surface.firstIndex, surface.indexCount, surface.baseVertex};
    }
    std::uint32_t& recentBatchOf(const GpuSurface& surface) {
        return m_recentBatches[(surface.firstIndex * 0x9E3779B1U >> 16) % m_recentBatches.size()];
    }
    void makeCommands();
    void makeInstances();

    TextureCache& m_textures;
    bool m_nearFirst; ///< It splits commands in two, which is free only where one call takes many.
    std::vector<Look> m_looks;
    Sorting m_sorting;          ///< Of the last of those.
    std::vector<Copy> m_copies; ///< It only grows, as m_instances does.
    std::size_t m_copyCount = 0;
    std::vector<Item> m_items;
    std::vector<Batch> m_batches;
    std::array<std::uint32_t, 2048> m_recentBatches{};            ///< By a hash of the surface. Any may be stale.
    std::vector<std::pair<std::uint64_t, std::uint32_t>> m_order; ///< Sort key and batch.
    std::vector<DrawCall> m_calls;
    std::vector<DrawCommand> m_commands;
    std::vector<Instance> m_instances; ///< It only grows, so that none is written twice.
    std::size_t m_instanceCount = 0;
    std::vector<GpuLight> m_lights;
};

} // namespace ps::render
