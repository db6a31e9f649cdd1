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

constexpr std::uint32_t lastInOrder = 0xFFFF;

/// Among blended surfaces, from far to near.
std::uint32_t depthOrderOf(const Look& look, float distance) {
    constexpr float sortedRange = 100;
    return look.sorted && distance < sortedRange ? 1 + static_cast<std::uint32_t>((sortedRange - distance) * 100) : 0;
}

/// By stage, then by the order that blending needs, then by state, then roughly near to far, then by surface.
/// The fields after the first two only help batching, so it does no harm when one overflows.
std::uint64_t sortKey(const DrawState& state, std::uint32_t order, bool distant, const GpuSurface& surface) {
    std::uint64_t key = 0;
    const auto append = [&key](auto value, int bits) {
        key = key << bits | (static_cast<std::uint64_t>(value) & ((std::uint64_t{1} << bits) - 1));
    };
    append(state.stage, 3);
    append(std::min(order, lastInOrder), 16);
    append(state.shading, 3);
    append(state.lamplight, 2);
    append(state.writesDepth, 1);
    append(state.array, 12);
    append(state.wrap, 1);
    append(distant, 1);
    append(surface.firstIndex, 25);
    return key;
}

bool onlyAddsLight(const DrawState& state) {
    return isAdditive(state.shading) && !state.writesDepth;
}

bool mayBeReordered(const DrawState& state) {
    return state.stage != Stage::Sky && (state.stage != Stage::Blended || onlyAddsLight(state));
}

} // namespace

void DrawList::clear() {
    m_looks.clear();
    m_copyCount = 0;
    m_items.clear();
    m_batches.clear();
    m_order.clear();
    m_calls.clear();
    m_commands.clear();
    m_instanceCount = 0;
    m_lights.clear();
}

void DrawList::setLook(const Look& look) {
    if (m_looks.empty() || m_looks.back() != look) {
        m_looks.push_back(look);
        m_sorting = {look.stage, static_cast<std::uint8_t>(look.lighting), look.opacity < 1};
    }
}

void DrawList::addLight(LightRun& run, const GpuLight& light) {
    run.first = static_cast<std::int32_t>(m_lights.size()) - run.count;
    ++run.count;
    m_lights.push_back(light);
}

std::span<Copy> DrawList::add(std::span<const GpuSurface> surfaces, std::size_t count, float distance) {
    const std::size_t first = std::exchange(m_copyCount, m_copyCount + count);
    if (m_copies.size() < m_copyCount) {
        m_copies.resize(2 * m_copyCount);
    }
    Sorting sorting = m_sorting;
    sorting.distant = m_nearFirst && distance > 15;
    const auto look = static_cast<std::uint32_t>(m_looks.size() - 1);
    for (const GpuSurface& surface : surfaces) {
        std::uint32_t& batch = recentBatchOf(surface);
        if (batch >= m_batches.size() || m_batches[batch].triangles != trianglesOf(surface) ||
            m_batches[batch].sorting != sorting || !m_batches[batch].open) {
            const std::optional<std::uint32_t> started =
                startBatch(surface, sorting, depthOrderOf(m_looks.back(), distance));
            if (!started) {
                continue;
            }
            batch = *started;
        }
        m_batches[batch].count += static_cast<std::uint32_t>(count);
        m_items.emplace_back() = {batch, look, static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(count)};
    }
    return std::span(m_copies).subspan(first, count);
}

/// Until its texture arrives a solid surface is grey, and any other is left out.
std::optional<std::uint32_t> DrawList::startBatch(const GpuSurface& surface, const Sorting& sorting,
                                                  std::uint32_t depthOrder) {
    const bool waiting = surface.texture && !m_textures.use(surface.texture);
    if (waiting && (surface.shading != Shading::Opaque || belongsToSky(sorting.lighting()))) {
        return std::nullopt;
    }
    const Texture& texture = surface.texture && !waiting ? *surface.texture : m_textures.white();
    const Shading shading = sorting.faded ? fadable(surface.shading) : surface.shading;
    const DrawState state{.stage = isSolid(shading) || sorting.stage == Stage::Sky ? sorting.stage : Stage::Blended,
                          .shading = shading,
                          .lamplight = lamplightOf(sorting.lighting()),
                          .writesDepth = !belongsToSky(sorting.lighting()) && !sorting.faded &&
                                         (isSolid(shading) || surface.alphaTest),
                          .wrap = surface.wrap,
                          .array = texture.array};

    const auto index = static_cast<std::uint32_t>(m_batches.size());
    std::uint32_t order = state.stage == Stage::Blended ? depthOrder : 0;
    if (state.stage == Stage::Sky) {
        order = index;
    } else if (onlyAddsLight(state)) {
        order = lastInOrder;
    }
    m_order.emplace_back(sortKey(state, order, sorting.distant, surface), index);
    m_batches.push_back({.triangles = trianglesOf(surface),
                         .sorting = sorting,
                         .state = state,
                         .colour = waiting ? Colour{110, 105, 100, surface.colour.alpha} : surface.colour,
                         .layer = static_cast<float>(texture.layer),
                         .alphaThreshold = surface.alphaTest ? texture.alphaThreshold : 0,
                         .luminosity = surface.luminosity,
                         .fog = surface.fogged ? 1.0F : 0.0F,
                         .open = mayBeReordered(state)});
    return index;
}

void DrawList::finish() {
    std::ranges::sort(m_order);
    makeCommands();
    makeInstances();
}

void DrawList::makeCommands() {
    const Triangles* previous = nullptr;
    for (const auto& [key, index] : m_order) {
        Batch& batch = m_batches[index];
        const Triangles& surface = batch.triangles;
        batch.nextInstance = static_cast<std::uint32_t>(m_instanceCount);
        m_instanceCount += batch.count;
        if (m_calls.empty() || m_calls.back().state != batch.state) {
            m_calls.push_back({batch.state, m_commands.size()});
            previous = nullptr;
        }
        if (previous == nullptr || *previous != surface) {
            previous = &surface;
            m_commands.push_back({surface.indexCount, 0, surface.firstIndex, surface.baseVertex, batch.nextInstance});
            ++m_calls.back().commandCount;
        }
        m_commands.back().instanceCount += batch.count;
        m_calls.back().triangles += std::size_t{surface.indexCount} / 3 * batch.count;
    }
}

void DrawList::makeInstances() {
    m_instances.resize(std::max(m_instances.size(), m_instanceCount));
    for (const Item& item : m_items) {
        Batch& batch = m_batches[item.batch];
        const Look& look = m_looks[item.look];
        const Colour colour = look.diffuse < 1
                                  ? Colour::fromRgb(batch.colour.rgb() * look.diffuse, batch.colour.opacity())
                                  : batch.colour;
        const Lanes layer{0, 0, 0, batch.layer};
        Instance* next = &m_instances[std::exchange(batch.nextInstance, batch.nextInstance + item.copyCount)];
        for (const Copy& copy : std::span(m_copies).subspan(item.firstCopy, item.copyCount)) {
            // Field by field: a whole one would be put together on the stack, and then be slow to read from there.
            Instance& instance = *next++;
            instance.originAndLayer = copy.origin + layer;
            instance.orientation = copy.orientation;
            instance.scaleAndOpacity = copy.scaleAndOpacity;
            instance.colour = colour;
            instance.tint = look.tint;
            instance.uvShift = look.uvShift;
            instance.alphaThreshold = batch.alphaThreshold;
            instance.fog = batch.fog;
            instance.lights = look.lights;
            instance.lighting = look.lighting;
            instance.sunlit = look.sunlit;
            instance.luminosity = batch.luminosity > 0 ? batch.luminosity : look.luminosity;
        }
    }
}

} // namespace ps::render
