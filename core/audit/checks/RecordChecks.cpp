#include "core/audit/checks/Advice.h"
#include "core/base/Error.h"
#include "core/dat/GameData.h"
#include "core/dat/Image.h"
#include "core/world/Assets.h"

#include <map>
#include <set>

// Records that are missing or unreadable. However many things name a missing cell, it is reported once: by a portal
// that leads to it, else by a list that names it, else by the count.
//
// The game downloaded the world as one travelled, so players' cell files lack some landblocks' cells altogether and
// hold empty records. Those are warnings.

namespace ps::audit {
namespace {

std::vector<CellId> storedCells(const dat::GameData& data, LandblockId block) {
    std::vector<CellId> cells;
    const dat::IdRange range{CellId(block, CellId::firstIndoor).record(), CellId(block, CellId::lastIndoor).record()};
    data.forEach(dat::FileKind::Cell, range, [&](const dat::Entry& entry) {
        if (entry.size != 0) {
            cells.emplace_back(entry.id.value);
        }
    });
    return cells;
}

bool isEmptyRecord(const dat::GameData& data, DataId id) {
    const auto entry = data.entry(dat::FileKind::Cell, id);
    return entry && entry->size == 0;
}

void blamePartialDownload(Finding& finding) {
    finding.minor = true;
    finding.message += " The cell file may be only partly downloaded.";
    finding.advice = "Use a complete cell file.";
}

/// The first mention of each cell that has no record, with the other mentions as its related cells.
std::map<CellId, Finding> mentionsOfMissingCells(const world::LandblockSnapshot& block,
                                                 const std::vector<CellId>& stored) {
    std::map<CellId, Finding> mentions;
    const auto mention = [&](CellId id, CellId by, std::optional<int> portal, const Vec3& focus) {
        if (!id || block.cell(id) != nullptr || std::ranges::binary_search(stored, id)) {
            return;
        }
        const FindingKind kind = portal ? FindingKind::PortalTargetMissing : FindingKind::VisibleListDangling;
        const auto [entry, first] = mentions.try_emplace(
            id, Finding{.kind = kind, .cell = by, .portal = portal, .record = id.record(), .focus = focus});
        Finding& finding = entry->second;
        if (!first && finding.kind == kind && finding.cell != by &&
            (finding.related.empty() || finding.related.back() != by)) {
            finding.related.push_back(by);
        }
    };
    for (const world::EnvCell& cell : block.cells) {
        for (int i = 0; i < std::ssize(cell.portals); ++i) {
            mention(cell.portals[i].to, cell.id, i, Vec3(0));
        }
    }
    for (const world::Building& building : block.buildings) {
        for (int i = 0; i < std::ssize(building.doorways); ++i) {
            mention(building.doorways[i].portal.to, building.landCell, i, building.frame.origin);
        }
    }
    for (const world::EnvCell& cell : block.cells) {
        std::ranges::for_each(cell.visible, [&](CellId id) { mention(id, cell.id, std::nullopt, Vec3(0)); });
    }
    for (const world::Building& building : block.buildings) {
        for (const world::Doorway& doorway : building.doorways) {
            std::ranges::for_each(doorway.visible, [&](CellId id) {
                mention(id, building.landCell, std::nullopt, building.frame.origin);
            });
        }
    }
    return mentions;
}

std::string missingCellMessage(const Finding& finding) {
    const std::string owner = (finding.cell.isOutdoor() ? "the building in " : "") + toString(finding.cell);
    std::string text =
        finding.portal
            ? fmt::format("Portal {} of {} leads to {}, which has no record.", *finding.portal, owner, finding.record)
            : fmt::format("The visible list of {} names {}, which has no record.", owner, finding.record);
    return text + (finding.related.empty() ? "" : fmt::format(" It is also named by {}.", cellsText(finding.related)));
}

std::string missingCellAdvice(const world::LandblockSnapshot& block, const Finding& finding) {
    if (!finding.portal) {
        return repairAdvice("takes the entry off every list");
    }
    const world::EnvCell* const cell = block.cell(finding.cell);
    const std::string advice =
        cell == nullptr ? "" : adviceOnTarget(block, cell->id, *finding.portal, cell->portals[*finding.portal]);
    return !advice.empty() ? advice
                           : fmt::format("No cell has a portal at this opening. Put cell {} back, or remove portal {} "
                                         "and wall the opening up.",
                                         finding.record, *finding.portal);
}

std::string cellCountAdvice(const Inspection& inspection, const dat::GameData& data,
                            const std::vector<CellId>& lacking) {
    if (const auto count = rightCellCount(inspection, data)) {
        return repairAdvice(fmt::format("sets the count to {}", *count));
    }
    if (lacking.empty() && std::ranges::count(inspection.leftover, true) != 0) {
        return "No portal leads to some of the uncounted cells. If they are meant to be used, raise the count; if not, "
               "delete them or leave them.";
    }
    return fmt::format("Number the cells from {} with no gap, and set the count to match{}.",
                       CellId(inspection.block.id, CellId::firstIndoor),
                       lacking.empty() ? "" : "; or put back " + cellsText(lacking));
}

void checkCellCount(Inspection& inspection, const dat::GameData& data, const std::vector<CellId>& stored,
                    const std::map<CellId, Finding>& reported) {
    const world::LandblockSnapshot& block = inspection.block;
    std::vector<CellId> lacking;
    for (int i = 0; i < block.declaredCells; ++i) {
        const CellId id(block.id, static_cast<std::uint16_t>(CellId::firstIndoor + i));
        if (!std::ranges::binary_search(stored, id) && !reported.contains(id)) {
            lacking.push_back(id);
        }
    }
    const auto uncounted = std::ranges::find_if(stored, [&](CellId id) { return !isCounted(block, id); });
    if (isCountLost(block) || (lacking.empty() && uncounted == stored.end())) {
        return;
    }
    Finding finding{.kind = FindingKind::CellCountMismatch,
                    .record = block.id.infoRecord(),
                    .message = fmt::format("LandBlockInfo {} counts {}, but the file holds {}.", block.id.infoRecord(),
                                           counted(block.declaredCells, "cell"), withThousands(std::ssize(stored)))};
    finding.advice = cellCountAdvice(inspection, data, lacking);
    if (lacking.empty()) {
        finding.minor = true;
        finding.message +=
            fmt::format(" Those from {} on are uncounted; the game loads them all the same.", *uncounted);
    } else {
        finding.message += fmt::format(" It lacks {}.", cellsText(lacking));
        if (stored.empty() ||
            std::ranges::all_of(lacking, [&](CellId id) { return isEmptyRecord(data, id.record()); })) {
            blamePartialDownload(finding);
        }
    }
    inspection.add(std::move(finding));
}

FindingKind kindOfProblem(const world::Problem& problem) {
    if (problem.kind == world::Problem::Kind::Bad) {
        return FindingKind::RecordUnreadable;
    }
    switch (dat::typeOf(problem.record)) {
    case dat::RecordType::Environment: return FindingKind::EnvironmentMissing;
    case dat::RecordType::Surface: return FindingKind::SurfaceMissing;
    default: return FindingKind::RecordMissing;
    }
}

/// Names the field of the finding's cell, or of the LandBlockInfo, that leads to its record.
void adviseOnRecord(Finding& finding, const world::LandblockSnapshot& block) {
    const std::string cure = fmt::format("{} the portal file, or name another.",
                                         finding.kind == FindingKind::RecordUnreadable ? "Put a sound copy of that in"
                                                                                       : "Add that record to");
    const world::EnvCell* const cell = block.cell(finding.cell);
    if (cell != nullptr && cell->shape->environment == finding.record) {
        finding.advice = fmt::format("Cell {} names structure {} of Environment {}. {}", cell->id,
                                     cell->shape->structure, finding.record, cure);
        return;
    }
    if (cell != nullptr && std::ranges::count(cell->surfaces, finding.record) != 0) {
        finding.item = static_cast<int>(std::ranges::find(cell->surfaces, finding.record) - cell->surfaces.begin());
        finding.advice =
            fmt::format("Surface slot {} of {} names {}. {}", *finding.item, cell->id, finding.record, cure);
        return;
    }
    const auto needsRecord = [&](const world::Model& model) {
        return std::ranges::count(model.problems, finding.record, &world::Problem::record) != 0;
    };
    const auto adviseOnItem = [&](std::string_view noun, int index, const world::Model& model) {
        finding.item = index;
        finding.advice = fmt::format(
            "{} {} of {} names {}{}. {}", noun, index, finding.cell ? finding.cell.record() : block.id.infoRecord(),
            model.id, model.id == finding.record ? "" : ", which needs " + toString(finding.record), cure);
    };
    int index = 0;
    for (const world::Static& object : block.statics) {
        if (finding.cell ? object.owner != finding.cell : object.source != world::Static::Source::Landblock) {
            continue;
        }
        if (needsRecord(*object.model)) {
            adviseOnItem("Static", index, *object.model);
            return;
        }
        ++index;
    }
    const auto building =
        std::ranges::find_if(block.buildings, [&](const world::Building& each) { return needsRecord(*each.model); });
    if (!finding.cell && building != block.buildings.end()) {
        adviseOnItem("Building", static_cast<int>(building - block.buildings.begin()), *building->model);
        return;
    }
    finding.advice = fmt::format("Restore {} from a sound copy of the files, or export it again.", finding.record);
}

Finding findingOfProblem(const Inspection& inspection, const world::Problem& problem, FindingKind kind) {
    Finding finding{.kind = kind, .cell = problem.cell, .record = problem.record};
    for (const world::EnvCell& cell : inspection.block.cells) {
        if (cell.id != problem.cell &&
            std::ranges::count(cell.shell->problems, problem.record, &world::Problem::record)) {
            finding.related.push_back(cell.id);
        }
    }
    for (const world::Static& object : inspection.block.statics) {
        const bool inThatCell = problem.cell ? object.owner == problem.cell : object.owner.isOutdoor();
        if (inThatCell && std::ranges::count(object.model->problems, problem.record, &world::Problem::record) != 0) {
            finding.focus = object.frame.origin;
        }
    }
    finding.message = problem.message;
    if (problem.cell && problem.cell.record() != problem.record) {
        std::vector<CellId> users{problem.cell};
        users.insert(users.end(), finding.related.begin(), finding.related.end());
        finding.message += fmt::format("; it is needed by {}", cellsText(users));
    }
    finding.message += '.';
    adviseOnRecord(finding, inspection.block);
    return finding;
}

void checkProblems(Inspection& inspection, const dat::GameData& data) {
    const world::LandblockSnapshot& block = inspection.block;
    for (const world::Problem& problem : block.problems) {
        const bool missing = problem.kind == world::Problem::Kind::Missing;
        const bool ofCellFile = problem.record == problem.cell.record() || problem.record == block.id.infoRecord() ||
                                problem.record == block.id.terrainRecord();
        if (!ofCellFile || !missing) {
            inspection.add(findingOfProblem(inspection, problem, kindOfProblem(problem)));
        } else if (problem.record == block.id.terrainRecord() ||
                   (problem.record == block.id.infoRecord() && block.declaredCells == 0)) {
            Finding finding = findingOfProblem(inspection, problem, FindingKind::RecordMissing);
            if (isEmptyRecord(data, problem.record)) {
                blamePartialDownload(finding);
            }
            inspection.add(std::move(finding));
        }
    }
}

/// Looks images up without decoding them, which would take far longer than all the rest.
void checkTexture(Inspection& inspection, const dat::GameData& data, const world::Mesh& mesh,
                  const world::Material& material) {
    const DataId id = material.image.texture;
    const auto user =
        std::ranges::find(inspection.block.cells, &mesh, [](const world::EnvCell& cell) { return cell.shell.get(); });
    Finding finding{.kind = FindingKind::RecordMissing, .record = id};
    finding.cell = user != inspection.block.cells.end() ? user->id : CellId();
    try {
        const auto texture = data.find<dat::SurfaceTexture>(id);
        if (texture && dat::sharpestImage(data, *texture)) {
            return;
        }
        finding.message = fmt::format("SurfaceTexture {} of Surface {} {}.", id, material.surface,
                                      texture ? "has no image in these files" : "is missing");
    } catch (const Error& error) {
        finding.kind = FindingKind::RecordUnreadable;
        finding.message = error.what();
    }
    finding.advice =
        fmt::format("Add {} and its image to the portal or highres file, or give Surface {} another texture.", id,
                    material.surface);
    if (user != inspection.block.cells.end()) {
        finding.item = static_cast<int>(std::ranges::find(user->surfaces, material.surface) - user->surfaces.begin());
        finding.advice += fmt::format(" That is surface slot {} of {}.", *finding.item, user->id);
    }
    inspection.add(std::move(finding));
}

} // namespace

bool mayAwaitDownload(const world::LandblockSnapshot& block, const dat::GameData& data, CellId id) {
    return isEmptyRecord(data, id.record()) || (block.cells.empty() && storedCells(data, block.id).empty());
}

std::optional<int> rightCellCount(const Inspection& inspection, const dat::GameData& data) {
    const world::LandblockSnapshot& block = inspection.block;
    const std::vector<CellId> stored = storedCells(data, block.id);
    if (stored.empty() || !data.locate(dat::RecordType::LandBlockInfo, block.id.infoRecord()) || isCountLost(block) ||
        std::ranges::count(inspection.leftover, true) != 0) {
        return std::nullopt;
    }
    // A counted cell that a portal leads to has been lost, and its place in the count waits for it.
    std::set<CellId> needed(stored.begin(), stored.end());
    for (const auto& [id, mention] : mentionsOfMissingCells(block, stored)) {
        if (mention.portal && isCounted(block, id)) {
            needed.insert(id);
        }
    }
    const int count = static_cast<int>(needed.size());
    const CellId last = *needed.rbegin();
    const bool gapless = last.number() - CellId::firstIndoor + 1 == count;
    const bool awaited = isEmptyRecord(data, DataId(last.value + 1)) && count < block.declaredCells;
    return gapless && !awaited && count != block.declaredCells ? std::optional(count) : std::nullopt;
}

void checkRecords(Inspection& inspection, const world::Assets& assets) {
    checkProblems(inspection, assets.data());
    std::set<DataId> textures;
    for (const auto& mesh : inspection.block.meshes) {
        for (const world::MeshBatch& batch : mesh->batches) {
            if (batch.material.textured() && textures.insert(batch.material.image.texture).second) {
                checkTexture(inspection, assets.data(), *mesh, batch.material);
            }
        }
    }
    const std::vector<CellId> stored = storedCells(assets.data(), inspection.block.id);
    std::map<CellId, Finding> missing = mentionsOfMissingCells(inspection.block, stored);
    checkCellCount(inspection, assets.data(), stored, missing);
    for (auto& [id, finding] : missing) {
        finding.message = missingCellMessage(finding);
        finding.advice = missingCellAdvice(inspection.block, finding);
        if (mayAwaitDownload(inspection.block, assets.data(), id)) {
            blamePartialDownload(finding);
        }
        inspection.add(std::move(finding));
    }
}

} // namespace ps::audit
