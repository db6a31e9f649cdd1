#include "views/render/frame/DrawList.h"

#include <algorithm>

namespace ps::render {
namespace {

/// Whatever is being faded must heed alpha.
Shading fadable(Shading shading) {
    if (isSolid(shading)) {
        return Shading::Alpha;
    }
    return shading == Shading::Additive ? Shading::AdditiveAlpha : shading;
}

Lamplight lamplightOf(Lighting lighting) {
    switch (lighting) {
    case Lighting::IndoorFixed:
    case Lighting::IndoorMoving: return Lamplight::Indoors;
    case Lighting::LampPools: return Lamplight::Pools;
    default: return Lamplight::None;
    }
}

DrawState stateFor(const GpuSurface& surface, const Texture& texture, const Look& look) {
    const bool faded = look.opacity < 1;
    const Shading shading = faded ? fadable(surface.shading) : surface.shading;
    return {.stage = isSolid(shading) || look.stage == Stage::Sky ? look.stage : Stage::Blended,
            .shading = shading,
            .lamplight = lamplightOf(look.lighting),
            .writesDepth = !belongsToSky(look.lighting) && !faded && (isSolid(shading) || surface.alphaTest),
            .wrap = surface.wrap,
            .array = texture.array};
}

void applyMaterial(Instance& instance, const GpuSurface& surface, const Texture& texture, const Look& look) {
    instance.layer = static_cast<float>(texture.layer);
    instance.luminosity = surface.luminosity > 0 ? surface.luminosity : look.luminosity;
    instance.colour = surface.colour;
    instance.alphaThreshold = surface.alphaTest ? texture.alphaThreshold : 0;
    instance.fog = surface.fogged ? 1 : 0;
    if (look.opacity < 1 || look.diffuse < 1) {
        instance.colour = Colour::fromRgb(surface.colour.rgb() * look.diffuse, surface.colour.opacity() * look.opacity);
    }
}

} // namespace

void DrawList::clear() {
    m_items.clear();
    m_copies.clear();
    m_order.clear();
    m_calls.clear();
    m_commands.clear();
    m_instances.clear();
    m_lights.clear();
}

void DrawList::add(const GpuMesh& mesh, const Frame& frame, const Vec3& scale, const Look& look, float distance) {
    const Quat& turn = frame.orientation;
    const Instance placed{.origin = frame.origin,
                          .orientation = {turn.x, turn.y, turn.z, turn.w},
                          .scale = scale,
                          .tint = look.tint,
                          .uvShift = look.uvShift,
                          .lights = look.lights,
                          .lighting = look.lighting,
                          .sunlit = look.sunlit};
    for (const GpuSurface& surface : mesh.surfaces) {
        // Until its texture arrives a solid surface is grey, and any other is left out.
        const bool waiting = surface.texture && !m_textures.use(surface.texture);
        if (waiting && (surface.shading != Shading::Opaque || belongsToSky(look.lighting))) {
            continue;
        }
        const Texture& texture = surface.texture && !waiting ? *surface.texture : m_textures.white();
        Item& item = m_items.emplace_back(Item{&surface, stateFor(surface, texture, look), placed});
        applyMaterial(item.instance, surface, texture, look);
        if (waiting) {
            item.instance.colour = {110, 105, 100, item.instance.colour.alpha};
        }
        m_order.emplace_back(sortKey(item, look, distance), static_cast<std::uint32_t>(m_order.size()));
    }
}

void DrawList::addCopies(const GpuMesh& mesh, std::span<const Copy> copies, const Look& look, float distance) {
    const std::size_t firstItem = m_items.size();
    add(mesh, {}, Vec3(1), look, distance);
    for (Item& item : std::span(m_items).subspan(firstItem)) {
        item.firstCopy = static_cast<std::uint32_t>(m_copies.size());
        item.copyCount = static_cast<std::uint32_t>(copies.size());
    }
    m_copies.insert(m_copies.end(), copies.begin(), copies.end());
}

void DrawList::addLight(LightRun& run, const GpuLight& light) {
    run.first = static_cast<std::int32_t>(m_lights.size()) - run.count;
    ++run.count;
    m_lights.push_back(light);
}

void DrawList::finish() {
    std::ranges::sort(m_order);
    const GpuSurface* previous = nullptr;
    for (const auto& [key, index] : m_order) {
        const Item& item = m_items[index];
        if (m_calls.empty() || m_calls.back().state != item.state) {
            m_calls.push_back({item.state, m_commands.size()});
            previous = nullptr;
        }
        if (std::exchange(previous, item.surface) != item.surface) {
            m_commands.push_back({item.surface->indexCount, 0, item.surface->firstIndex, item.surface->baseVertex,
                                  static_cast<std::uint32_t>(m_instances.size())});
            ++m_calls.back().commandCount;
        }
        const std::uint32_t count = std::max(item.copyCount, 1U);
        m_commands.back().instanceCount += count;
        m_calls.back().triangles += std::size_t{item.surface->indexCount} / 3 * count;
        addInstances(item);
    }
}

void DrawList::addInstances(const Item& item) {
    if (item.copyCount == 0) {
        m_instances.push_back(item.instance);
    }
    const float opacity = item.surface->colour.opacity();
    for (const Copy& copy : std::span(m_copies).subspan(item.firstCopy, item.copyCount)) {
        const Quat& turn = copy.frame.orientation;
        Instance& instance = m_instances.emplace_back(item.instance);
        instance.origin = copy.frame.origin;
        instance.orientation = {turn.x, turn.y, turn.z, turn.w};
        instance.scale = Vec3(copy.scale);
        instance.colour.alpha = Colour::toByte(opacity * copy.opacity);
    }
}

/// By stage, then by the order that blending needs, then by state, then roughly near to far, then by surface.
/// The fields after the first two only help batching, so it does no harm when one overflows.
std::uint64_t DrawList::sortKey(const Item& item, const Look& look, float distance) const {
    constexpr float sortedRange = 100;
    constexpr std::uint64_t last = 0xFFFF;
    std::uint64_t order = 0;
    if (item.state.stage == Stage::Sky) {
        order = m_items.size();
    } else if (isAdditive(item.state.shading) && !item.state.writesDepth) {
        order = last;
    } else if (item.state.stage == Stage::Blended && look.sorted && distance < sortedRange) {
        order = 1 + static_cast<std::uint64_t>((sortedRange - distance) * 100);
    }
    std::uint64_t key = 0;
    const auto append = [&key](auto value, int bits) {
        key = key << bits | (static_cast<std::uint64_t>(value) & ((std::uint64_t{1} << bits) - 1));
    };
    append(item.state.stage, 3);
    append(std::min(order, last), 16);
    append(item.state.shading, 3);
    append(item.state.lamplight, 2);
    append(item.state.writesDepth, 1);
    append(item.state.array, 12);
    append(item.state.wrap, 1);
    append(m_nearFirst && distance > 15, 1);
    append(item.surface->firstIndex, 25);
    return key;
}

} // namespace ps::render
