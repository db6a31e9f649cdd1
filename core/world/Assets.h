#pragma once

#include "core/world/Model.h"

#include <functional>
#include <typeindex>

namespace ps::dat {
class GameData;
struct Region;
struct Scene;
} // namespace ps::dat

namespace ps::world {

/// In bytes. What a snapshot or an object still holds outlives its eviction.
struct CacheLimits {
    std::size_t geometry = std::size_t{56} << 20;
    std::size_t images = std::size_t{24} << 20;
};

struct CacheStatistics {
    std::string_view name;
    std::size_t entries = 0;
    std::size_t bytes = 0;
    std::size_t limit = 0;
    std::uint64_t hits = 0;
    std::uint64_t misses = 0;
    std::uint64_t evictions = 0;
};

/// Turns records into immutable things to draw and collide with, and keeps the recently used ones.
///
/// Safe from any thread. Nothing here throws for a missing or bad record or returns null: the result is a
/// placeholder whose `problems` name the record.
class Assets {
public:
    explicit Assets(std::shared_ptr<const dat::GameData> data, CacheLimits limits = {});
    ~Assets();

    const dat::GameData& data() const { return *m_data; }
    const std::shared_ptr<const dat::GameData>& sharedData() const { return m_data; }

    /// If the record cannot be read this is a bare region with 2 m height steps, and regionProblems() says why.
    const dat::Region& region() const;
    const Problems& regionProblems() const;

    /// A Setup or a GfxObj.
    std::shared_ptr<const Model> model(DataId id, MeshUse use = MeshUse::Object) const;
    std::shared_ptr<const Model> model(DataId id, const Appearance& appearance) const;

    /// A GfxObj's own polygons, whatever its degrade record says.
    std::shared_ptr<const Mesh> mesh(DataId gfxObj, MeshUse use = MeshUse::Object) const;

    /// A cell's walls, shared by the whole tuple.
    std::shared_ptr<const Mesh> mesh(DataId environment, std::uint16_t structure,
                                     std::span<const DataId> surfaces) const;

    std::shared_ptr<const PartShape> partShape(DataId gfxObj, MeshUse use = MeshUse::Object) const;
    std::shared_ptr<const CellShape> cellShape(DataId environment, std::uint16_t structure) const;

    /// These two add to `problems` if the record cannot be read; the scene is then empty.
    Material material(DataId surface, Problems& problems) const;
    std::shared_ptr<const dat::Scene> scene(DataId id, Problems& problems) const;

    /// The sharpest image that the files have.
    std::shared_ptr<const Image> image(const ImageKey& key) const;

    /// The one T of this data, made by its constructor from these Assets when first asked for: for the rule tables.
    template <class T>
    std::shared_ptr<const T> shared() const {
        return std::static_pointer_cast<const T>(shared(typeid(T), [this] { return std::make_shared<T>(*this); }));
    }

    std::vector<CacheStatistics> statistics() const;

private:
    struct Caches;

    std::shared_ptr<const void> shared(std::type_index type,
                                       const std::function<std::shared_ptr<const void>()>& make) const;

    std::shared_ptr<const dat::GameData> m_data;
    std::unique_ptr<Caches> m_caches;
};

/// WorldBuilder's number for a cell's geometry. It collides on retail data, so it is only ever shown.
std::uint64_t worldBuilderGeometryId(DataId environment, std::uint16_t structure, std::span<const DataId> surfaces);

} // namespace ps::world
