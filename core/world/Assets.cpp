#include "core/world/Assets.h"

#include "core/base/Plausible.h"
#include "core/dat/records/Region.h"
#include "core/world/assets/Cache.h"
#include "core/world/assets/Models.h"
#include "core/world/assets/Polygons.h"
#include "core/world/assets/Records.h"
#include "core/world/assets/Surfaces.h"

#include <mutex>
#include <unordered_map>

namespace ps::world {
namespace {

enum class AssetKind { Record, Model, DressedModel, Part, ObjectMesh, CellMesh, CellShape, Image };

template <class... Numbers>
Cache::Key cacheKey(Numbers... numbers) {
    return {static_cast<char32_t>(numbers)...};
}

/// Every list in a key starts with its length, so that no two requests spell the same key.
Cache::Key dyesKey(const std::vector<SubPalette>& dyes) {
    Cache::Key key = cacheKey(dyes.size());
    for (const SubPalette& dye : dyes) {
        key += cacheKey(dye.palette.value, dye.first, dye.count);
    }
    return key;
}

Cache::Key appearanceKey(const Appearance& appearance) {
    Cache::Key key =
        cacheKey(appearance.basePalette.value, appearance.textureSwaps.size(), appearance.partSwaps.size());
    for (const dat::TextureSwap& swap : appearance.textureSwaps) {
        key += cacheKey(swap.part, swap.from.value, swap.to.value);
    }
    for (const dat::PartSwap& swap : appearance.partSwaps) {
        key += cacheKey(swap.part, swap.model.value);
    }
    return key + dyesKey(appearance.subPalettes);
}

template <class T>
Cache::Sized<T> withSize(T value) {
    const std::size_t bytes = value.bytes();
    return {std::move(value), bytes};
}

template <class T>
struct CachedRecord {
    std::optional<T> record;
    Problems problems;
};

std::size_t heapBytes(const dat::Surface& /*surface*/) {
    return 0;
}

std::size_t heapBytes(const dat::Scene& scene) {
    return std::span(scene.objects).size_bytes();
}

std::size_t heapBytes(const dat::Environment& environment) {
    std::size_t total = 0;
    for (const dat::CellStruct& room : environment.structures) {
        total += sizeof room + std::span(room.vertices).size_bytes() +
                 (room.polygons.size() + room.physicsPolygons.size()) * sizeof(dat::Polygon) +
                 (room.cellBsp.nodes.size() + room.physicsBsp.nodes.size() + room.drawingBsp.nodes.size()) *
                     sizeof(dat::BspNode);
    }
    return total;
}

/// Null, and a problem, if it cannot be read.
template <class T>
std::shared_ptr<const T> cachedRecord(Cache& cache, const dat::GameData& data, DataId id, Problems& problems) {
    const auto cached = cache.get<CachedRecord<T>>(cacheKey(AssetKind::Record, T::type, id.value), [&] {
        Cache::Sized<CachedRecord<T>> made;
        made.value.record = readRecord<T>(data, id, made.value.problems);
        made.bytes = sizeof made + (made.value.record ? heapBytes(*made.value.record) : 0);
        return made;
    });
    mergeProblems(problems, cached->problems);
    return cached->record ? std::shared_ptr<const T>(cached, &*cached->record) : nullptr;
}

std::shared_ptr<const dat::CellStruct> cachedStructure(Cache& cache, const dat::GameData& data, DataId id,
                                                       std::uint16_t structure, Problems& problems) {
    const auto environment = cachedRecord<dat::Environment>(cache, data, id, problems);
    const dat::CellStruct* const found = environment ? dat::findById(environment->structures, structure) : nullptr;
    if (environment && found == nullptr) {
        problems.push_back(
            {Problem::Kind::Missing, id, fmt::format("Environment {} has no structure {}", id, structure)});
    }
    return found != nullptr ? std::shared_ptr<const dat::CellStruct>(environment, found) : nullptr;
}

dat::Region loadRegion(const dat::GameData& data, Problems& problems) {
    std::optional<dat::Region> stored = readRecord<dat::Region>(data, dat::Region::usualId, problems);
    const bool found = stored.has_value();
    dat::Region region = std::move(stored).value_or(dat::Region());
    for (std::size_t step = 0; step < region.land.heights.size(); ++step) {
        float& height = region.land.heights[step];
        if (!found || !isPlausible(height)) {
            height = 2.0F * static_cast<float>(step);
            mergeProblems(problems, {badRecord(dat::Region::type, region.id, "has an impossible height")});
        }
    }
    return region;
}

} // namespace

struct Assets::Caches {
    Caches(const dat::GameData& data, CacheLimits limits)
        : geometry("geometry", limits.geometry),
          images("images", limits.images),
          region(loadRegion(data, regionProblems)) {}

    /// Found when the first mesh needs it.
    WrapRule wrapRule(const dat::GameData& data) {
        const std::scoped_lock lock(wrapRuleMutex);
        if (!knownWrapRule) {
            knownWrapRule = wrapRuleOf(data);
        }
        return *knownWrapRule;
    }

    Cache geometry;
    Cache images;
    Problems regionProblems;
    dat::Region region;
    std::mutex wrapRuleMutex;
    std::optional<WrapRule> knownWrapRule;
    std::recursive_mutex sharedMutex; ///< One shared value may be made from another.
    std::unordered_map<std::type_index, std::shared_ptr<const void>> shared;
};

Assets::Assets(std::shared_ptr<const dat::GameData> data, CacheLimits limits)
    : m_data(std::move(data)), m_caches(std::make_unique<Caches>(*m_data, limits)) {}

Assets::~Assets() = default;

const dat::Region& Assets::region() const {
    return m_caches->region;
}

const Problems& Assets::regionProblems() const {
    return m_caches->regionProblems;
}

std::shared_ptr<const Model> Assets::model(DataId id, MeshUse use) const {
    return m_caches->geometry.get<Model>(cacheKey(AssetKind::Model, id.value, use),
                                         [&] { return withSize(loadModel(*this, id, use)); });
}

std::shared_ptr<const Model> Assets::model(DataId id, const Appearance& appearance) const {
    if (appearance == Appearance()) {
        return model(id);
    }
    return m_caches->geometry.get<Model>(cacheKey(AssetKind::DressedModel, id.value) + appearanceKey(appearance),
                                         [&] { return withSize(dressModel(*this, *model(id), appearance)); });
}

std::shared_ptr<const Mesh> Assets::mesh(DataId gfxObj, MeshUse use) const {
    return m_caches->geometry.get<Mesh>(cacheKey(AssetKind::ObjectMesh, gfxObj.value, use), [&] {
        return withSize(loadObjectMesh(*this, gfxObj, use, m_caches->wrapRule(data())));
    });
}

std::shared_ptr<const Mesh> Assets::mesh(DataId environment, std::uint16_t structure,
                                         std::span<const DataId> surfaces) const {
    Cache::Key key = cacheKey(AssetKind::CellMesh, environment.value, structure);
    key.reserve(key.size() + surfaces.size());
    for (const DataId surface : surfaces) {
        key += static_cast<char32_t>(surface.value);
    }
    return m_caches->geometry.get<Mesh>(key, [&] {
        Problems problems;
        const auto room = cachedStructure(m_caches->geometry, data(), environment, structure, problems);
        const std::vector<Material> materials = materialsOf(*this, surfaces, problems);
        Mesh shell = room ? buildMesh(environment, room->vertices, room->polygons, materials, MeshUse::Architecture,
                                      m_caches->wrapRule(data()))
                          : placeholderMesh(environment, {});
        shell.problems = std::move(problems);
        return withSize(std::move(shell));
    });
}

std::shared_ptr<const PartShape> Assets::partShape(DataId gfxObj, MeshUse use) const {
    return m_caches->geometry.get<PartShape>(cacheKey(AssetKind::Part, gfxObj.value, use),
                                             [&] { return withSize(loadPartShape(*this, gfxObj, use)); });
}

std::shared_ptr<const CellShape> Assets::cellShape(DataId environment, std::uint16_t structure) const {
    return m_caches->geometry.get<CellShape>(cacheKey(AssetKind::CellShape, environment.value, structure), [&] {
        CellShape lost{.environment = environment, .structure = structure, .placeholder = true};
        const auto room = cachedStructure(m_caches->geometry, data(), environment, structure, lost.problems);
        return withSize(room ? buildCellShape(environment, *room) : lost);
    });
}

Material Assets::material(DataId surface, Problems& problems) const {
    const auto record = cachedRecord<dat::Surface>(m_caches->geometry, data(), surface, problems);
    return record ? materialOf(*record) : placeholderMaterial(surface);
}

std::shared_ptr<const dat::Scene> Assets::scene(DataId id, Problems& problems) const {
    const auto record = cachedRecord<dat::Scene>(m_caches->geometry, data(), id, problems);
    return record ? record : std::make_shared<const dat::Scene>();
}

std::shared_ptr<const Image> Assets::image(const ImageKey& key) const {
    return m_caches->images.get<Image>(cacheKey(AssetKind::Image, key.texture.value, key.palette.value, key.clipMap) +
                                           dyesKey(key.subPalettes),
                                       [&] { return withSize(loadImage(data(), key)); });
}

std::shared_ptr<const void> Assets::shared(std::type_index type,
                                           const std::function<std::shared_ptr<const void>()>& make) const {
    const std::scoped_lock lock(m_caches->sharedMutex);
    std::shared_ptr<const void>& value = m_caches->shared[type];
    if (!value) {
        value = make();
    }
    return value;
}

std::vector<CacheStatistics> Assets::statistics() const {
    return {m_caches->geometry.statistics(), m_caches->images.statistics()};
}

std::uint64_t worldBuilderGeometryId(DataId environment, std::uint16_t structure, std::span<const DataId> surfaces) {
    std::uint64_t id = (17 * 31 + (environment.value & 0xFFFF)) * std::uint64_t{31} + structure;
    for (const DataId surface : surfaces) {
        id = id * 31 + (surface.value & 0xFFFF);
    }
    return id | std::uint64_t{1} << 33;
}

} // namespace ps::world
