#include "core/world/LandblockBuilder.h"

#include "core/world/assets/Records.h"
#include "core/world/build/Stages.h"

#include <unordered_set>

namespace ps::world {
namespace {

/// Lists each mesh and image of a draft once, in the order in which they are met.
class ArtCollector {
public:
    explicit ArtCollector(LandblockSnapshot& draft) : m_draft(draft) {}

    void add(const Terrain& terrain) {
        for (const TerrainCell& cell : terrain.cells) {
            addImage({cell.blend.base.texture});
            for (const BlendLayer& layer : cell.blend.layers) {
                addImage({layer.terrain.texture});
                addImage({layer.mask});
            }
        }
    }

    void add(const Model& model) {
        if (!m_seen.insert(&model).second) {
            return;
        }
        for (const Part& part : model.parts) {
            for (const DetailLevel& level : part.shape->levels) {
                add(level.mesh);
            }
        }
    }

    void add(const std::shared_ptr<const Mesh>& mesh) {
        if (!mesh || !m_seen.insert(mesh.get()).second) {
            return;
        }
        m_draft.meshes.push_back(mesh);
        for (const MeshBatch& batch : mesh->batches) {
            addImage(batch.material.image);
        }
    }

private:
    void addImage(const ImageKey& key) {
        if (key.texture && m_images.insert(key).second) {
            m_draft.images.push_back(key);
        }
    }

    LandblockSnapshot& m_draft;
    std::unordered_set<const void*> m_seen;
    std::unordered_set<ImageKey> m_images;
};

std::size_t bytesOfCell(const EnvCell& cell) {
    std::size_t total = sizeof cell + std::span(cell.surfaces).size_bytes() + std::span(cell.visible).size_bytes() +
                        std::span(cell.statics).size_bytes() + std::span(cell.lights).size_bytes();
    for (const Portal& portal : cell.portals) {
        total += sizeof portal + std::span(portal.polygon).size_bytes();
    }
    return total;
}

void takeStock(LandblockSnapshot& draft) {
    ArtCollector art(draft);
    draft.bytes = sizeof draft + draft.cellTree.bytes() + std::span(draft.statics).size_bytes() +
                  std::span(draft.buildings).size_bytes() + std::span(draft.lights).size_bytes() +
                  std::span(draft.outdoorLights).size_bytes();
    if (draft.terrain && !draft.sealed) {
        art.add(*draft.terrain);
        draft.bounds.extend(draft.terrain->bounds);
    }
    for (const EnvCell& cell : draft.cells) {
        art.add(cell.shell);
        draft.bounds.extend(cell.bounds);
        draft.bytes += bytesOfCell(cell);
    }
    for (const Building& building : draft.buildings) {
        art.add(*building.model);
        draft.bounds.extend(building.bounds);
    }
    for (const Static& object : draft.statics) {
        art.add(*object.model);
        draft.bounds.extend(object.bounds);
    }
}

/// Reads the terrain and gives the LandblockInfo, which is empty for the many blocks that have none.
dat::LandBlockInfo readOutline(LandblockSnapshot& draft, const Assets& assets) {
    draft.problems = assets.regionProblems();
    const auto terrain = readRecord<dat::LandBlock>(assets.data(), draft.id.terrainRecord(), draft.problems);
    if (terrain) {
        draft.terrain = buildTerrain(assets, draft.id, *terrain);
    }
    Problems infoProblems;
    auto info = readRecord<dat::LandBlockInfo>(assets.data(), draft.id.infoRecord(), infoProblems);
    if (!info) {
        if ((terrain && terrain->hasInfo) || infoProblems.front().kind == Problem::Kind::Bad) {
            mergeProblems(draft.problems, infoProblems);
        }
        return {};
    }
    constexpr std::uint32_t mostCells = CellId::lastIndoor - CellId::firstIndoor + 1;
    draft.declaredCells = static_cast<int>(std::min(info->cellCount, mostCells));
    draft.sealed = isSealedDungeon(draft.id, terrain ? &*terrain : nullptr, *info);
    return std::move(*info);
}

/// False if it was cancelled.
bool addStoredContent(LandblockSnapshot& draft, const Assets& assets, const dat::LandBlockInfo& info,
                      const LandblockBuilder::Cancelled& cancelled) {
    if (!addCells(draft, assets, cancelled)) {
        return false;
    }
    addBuildings(draft, assets, info);
    for (const dat::StaticObject& object : info.objects) {
        addStoredStatic(draft, assets, object);
    }
    return true;
}

} // namespace

LandblockBuilder::LandblockBuilder(const Assets& assets, LandblockId id, Detail detail)
    : m_assets(assets), m_draft(std::make_unique<LandblockSnapshot>()) {
    m_draft->id = id;
    m_draft->detail = detail;
}

SnapshotPtr LandblockBuilder::publish(const Cancelled& cancelled) {
    if (!m_draft) {
        throw std::logic_error("A LandblockBuilder publishes only once");
    }
    std::unique_ptr<LandblockSnapshot> draft = std::move(m_draft);
    if (cancelled && cancelled()) {
        return nullptr;
    }
    const dat::LandBlockInfo info = readOutline(*draft, m_assets);
    if (draft->detail == Detail::Full) {
        if (!addStoredContent(*draft, m_assets, info, cancelled)) {
            return nullptr;
        }
        if (draft->terrain && !draft->sealed) {
            addScenery(*draft, m_assets);
        }
        spreadStatics(*draft);
        spreadLights(*draft);
    }
    takeStock(*draft);
    return draft;
}

SnapshotPtr readStoredContent(const Assets& assets, LandblockId id) {
    auto draft = std::make_shared<LandblockSnapshot>(LandblockSnapshot{.id = id, .detail = Detail::Full});
    addStoredContent(*draft, assets, readOutline(*draft, assets), {});
    takeStock(*draft);
    return draft;
}

void preloadImages(const Assets& assets, const LandblockSnapshot& snapshot) {
    for (const ImageKey& key : snapshot.images) {
        assets.image(key);
    }
}

} // namespace ps::world
