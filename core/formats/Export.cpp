#include "core/formats/Export.h"

#include "core/base/Error.h"
#include "core/dat/GameData.h"
#include "core/dat/records/Cells.h"
#include "core/dat/records/Effects.h"
#include "core/dat/records/Mesh.h"
#include "core/dat/records/Setup.h"
#include "core/formats/RecordPicture.h"
#include "core/formats/WavFile.h"
#include "core/formats/gltf/Clips.h"
#include "core/formats/gltf/SceneBuilder.h"
#include "core/world/Assets.h"
#include "core/world/LandblockBuilder.h"

#include <algorithm>
#include <array>

namespace ps::formats {
namespace {

using dat::FileKind;
using dat::RecordType;

bool hasLandblockRecords(const dat::GameData& data, LandblockId block) {
    return data.contains<dat::LandBlock>(block.terrainRecord()) ||
           data.contains<dat::LandBlockInfo>(block.infoRecord());
}

ExportSubject existingLandblock(const dat::GameData& data, LandblockId block) {
    if (!hasLandblockRecords(data, block)) {
        throw Error("no such landblock {}: the cell file has no record of it", block);
    }
    return ExportSubject::of(block);
}

std::optional<ExportSubject> subjectInCellFile(const dat::GameData& data, DataId id, bool meantAsCell) {
    const CellId cell(id.value);
    if (cell.isIndoor()) {
        return data.contains<dat::EnvCell>(id) ? std::optional(ExportSubject{id, FileKind::Cell}) : std::nullopt;
    }
    // A land cell stands for its landblock, but not where it is more likely a mistyped record.
    const bool namesBlock = cell.number() > CellId::lastIndoor || meantAsCell;
    return namesBlock && hasLandblockRecords(data, cell.landblock())
               ? std::optional(ExportSubject::of(cell.landblock()))
               : std::nullopt;
}

[[noreturn]] void failNotExported(DataId id, FileKind file) {
    const RecordType type = dat::typeOf(id, file);
    if (type == RecordType::Animation || type == RecordType::MotionTable) {
        throw Error("{} {} needs a model to move: export a Setup with {} {}", type, id,
                    type == RecordType::Animation ? "--animation" : "--motions", id);
    }
    throw Error("{} {} is no model, room, landblock, image or sound. `dat export` saves any record's bytes",
                dat::typeName(id, file), id);
}

template <class Record>
void checkPlayable(const dat::GameData& data, DataId id) {
    if (dat::typeOf(id) != Record::type) {
        throw Error("{} is not the id of any {}", id, Record::type);
    }
    data.read<Record>(id);
}

world::Model modelToExport(const world::Assets& assets, const ExportSubject& subject) {
    if (subject.dressed) {
        return *subject.dressed;
    }
    if (subject.type() == RecordType::Setup) {
        assets.data().read<dat::Setup>(subject.id); // for its error
        return *assets.model(subject.id);
    }
    // A GfxObj that is asked for by its id shows its own polygons, whatever its detail levels are.
    const bool isShell = !assets.data().read<dat::GfxObj>(subject.id).drawingBsp.portals.empty();
    const auto use = isShell ? world::MeshUse::Architecture : world::MeshUse::Object;
    world::Model model = *assets.model(subject.id, use);
    auto shape = std::make_shared<world::PartShape>(*model.parts.at(0).shape);
    shape->levels = {{assets.mesh(subject.id, use)}};
    model.parts[0].shape = std::move(shape);
    return model;
}

void addChosenClips(gltf::Clips& clips, const world::Model& model, ExportOptions options) {
    if (!options.motionTable && options.animations.empty()) {
        options.motionTable = model.defaultMotionTable;
        options.animations.assign(model.defaultAnimation ? 1 : 0, model.defaultAnimation);
    }
    for (const DataId animation : options.animations) {
        clips.addAnimation(animation);
    }
    if (options.motionTable) {
        clips.addMotionTable(options.motionTable);
    }
}

void addRoomOf(gltf::SceneBuilder& scene, const world::Assets& assets, CellId id) {
    const world::SnapshotPtr block = world::readStoredContent(assets, id.landblock());
    if (const world::EnvCell* const cell = block->cell(id)) {
        scene.addRoom(*block, *cell);
        return;
    }
    const auto problem = std::ranges::find(block->problems, id.record(), &world::Problem::record);
    throw Error("cannot export {}: {}", id, problem != block->problems.end() ? problem->message : "it is missing");
}

Exported exportGlb(const std::shared_ptr<const world::Assets>& assets, const ExportSubject& subject,
                   const ExportOptions& options) {
    gltf::Document document;
    world::Problems problems;
    gltf::SceneBuilder scene(*assets, {options.collision, options.portals}, document, problems);
    const CellId cell(subject.id.value);
    if (subject.isModel()) {
        const world::Model model = modelToExport(*assets, subject);
        gltf::Clips clips(assets, model, scene.addModel(model, subject.scale), document, problems);
        addChosenClips(clips, model, options);
    } else if (subject.type() == RecordType::Environment) {
        scene.addEnvironment(assets->data().read<dat::Environment>(subject.id));
    } else if (subject.type() == RecordType::EnvCell) {
        addRoomOf(scene, *assets, cell);
    } else {
        const LandblockId block = cell.landblock();
        existingLandblock(assets->data(), block);
        scene.addLandblock(*world::LandblockBuilder(*assets, block).publish());
    }
    Exported exported{.file = gltf::encodeGlb(document),
                      .triangles = document.triangles(),
                      .images = document.images.size(),
                      .clips = document.clips.size()};
    std::ranges::transform(problems, std::back_inserter(exported.warnings), &world::Problem::message);
    if (exported.triangles == 0) {
        exported.warnings.push_back(fmt::format("{} has nothing that is drawn", subject));
    }
    return exported;
}

} // namespace

std::string_view suffixOf(ExportFormat format) {
    constexpr std::array suffixes{"glb", "png", "wav"};
    return suffixes.at(static_cast<std::size_t>(format));
}

std::optional<ExportFormat> exportFormatOf(RecordType type) {
    switch (type) {
    case RecordType::GfxObj:
    case RecordType::Setup:
    case RecordType::Environment:
    case RecordType::EnvCell:
    case RecordType::LandBlock: return ExportFormat::Glb;
    case RecordType::Wave: return ExportFormat::Wav;
    default: return hasPicture(type) ? std::optional(ExportFormat::Png) : std::nullopt;
    }
}

std::string toString(const ExportSubject& subject) {
    const bool isLandblock = subject.type() == RecordType::LandBlock;
    return fmt::format("{} {}", isLandblock ? "landblock" : dat::typeName(subject.id, subject.file), subject.id);
}

std::vector<ExportSubject> exportSubjects(const dat::GameData& data, std::string_view text,
                                          std::optional<FileKind> onlyIn) {
    const DataId id = parseDataId(text);
    const bool prefixed = text.starts_with("0x") || text.starts_with("0X");
    if (text.size() <= (prefixed ? 6U : 4U)) {
        return {existingLandblock(data, parseLandblockId(text))};
    }
    const auto allowed = [onlyIn](FileKind file) { return onlyIn.value_or(file) == file; };
    std::vector<ExportSubject> found;
    std::optional<FileKind> listedIn;
    for (const FileKind file : {FileKind::Portal, FileKind::Highres, FileKind::Language}) {
        if (const auto entry = data.entry(file, id); allowed(file) && entry && entry->size != 0) {
            listedIn = listedIn.value_or(file);
            if (exportFormatOf(dat::typeOf(id, file))) {
                found.push_back({id, file});
            }
        }
    }
    const bool meantAsCell = onlyIn || (!listedIn && dat::typeOf(id) == RecordType::Other);
    if (const auto place = allowed(FileKind::Cell) ? subjectInCellFile(data, id, meantAsCell) : std::nullopt) {
        found.push_back(*place);
    }
    if (found.empty() && listedIn) {
        failNotExported(id, *listedIn);
    }
    if (found.empty()) {
        throw Error("there is no record or landblock {} in {}", id, onlyIn ? "that file" : data.folder().toStdString());
    }
    return found;
}

void checkExport(const dat::GameData& data, const ExportSubject& subject, const ExportOptions& options) {
    const std::optional<ExportFormat> format = exportFormatOf(subject.type());
    if (!format) {
        failNotExported(subject.id, subject.file);
    }
    if ((options.collision || options.portals) && format != ExportFormat::Glb) {
        throw Error("{} has no collision shapes or portals", subject);
    }
    if ((options.motionTable || !options.animations.empty()) && !subject.isModel()) {
        throw Error("only a Setup or a GfxObj can be animated, and this is {}", subject);
    }
    if (options.motionTable) {
        checkPlayable<dat::MotionTable>(data, options.motionTable);
    }
    for (const DataId animation : options.animations) {
        checkPlayable<dat::Animation>(data, animation);
    }
}

Exported exportFile(const std::shared_ptr<const world::Assets>& assets, const ExportSubject& subject,
                    const ExportOptions& options) {
    const dat::GameData& data = assets->data();
    checkExport(data, subject, options);
    if (subject.type() == RecordType::Wave) {
        return {wavFile(data.read<dat::Wave>(subject.id))};
    }
    if (!hasPicture(subject.type())) {
        return exportGlb(assets, subject, options);
    }
    const std::optional<dat::Entry> entry = data.entry(subject.file, subject.id);
    if (!entry) {
        throw Error("{} is missing", subject);
    }
    return {dat::encodePng(recordPicture(data, *entry))};
}

} // namespace ps::formats
