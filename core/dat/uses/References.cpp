#include "core/dat/uses/References.h"

#include "core/base/Error.h"
#include "core/base/Field.h"
#include "core/dat/GameData.h"
#include "core/dat/container/DatFile.h"
#include "core/dat/records/Appearance.h"
#include "core/dat/records/Cells.h"
#include "core/dat/records/Effects.h"
#include "core/dat/records/Mesh.h"
#include "core/dat/records/Setup.h"
#include "core/dat/records/Textures.h"

#include <algorithm>
#include <tuple>

namespace ps::dat {
namespace {

void noteUse(References& found, DataId id) {
    if (id) {
        found.used.push_back(id);
    }
}

void noteName(References& found, FileKind file, DataId id) {
    if (id) {
        found.named.push_back({file, id});
    }
}

void gatherReferences(References& found, const Field& field) {
    if (const auto* const hex = std::get_if<HexValue>(&field.value)) {
        const auto id = static_cast<std::uint32_t>(hex->value);
        if (hex->names == HexValue::Names::Record) {
            noteUse(found, DataId(id));
        } else if (const CellId cell(id); hex->names == HexValue::Names::Cell) {
            noteName(found, FileKind::Cell, cell.isOutdoor() ? cell.landblock().terrainRecord() : cell.record());
        }
    }
    for (const Field& child : field.children) {
        gatherReferences(found, child);
    }
}

void gatherReferences(References& found, const Pose& pose) {
    for (const Hook& hook : pose.hooks) {
        if (const auto* const sound = std::get_if<SoundHook>(&hook.detail)) {
            noteUse(found, sound->wave);
        } else if (const auto* const swap = std::get_if<ReplacePartHook>(&hook.detail)) {
            noteUse(found, swap->model);
        } else if (const auto* const particles = std::get_if<CreateParticleHook>(&hook.detail)) {
            noteUse(found, particles->info);
        } else if (const auto* const call = std::get_if<CallScriptHook>(&hook.detail)) {
            noteUse(found, call->script);
        }
    }
}

void gatherReferences(References& found, const EnvCell& cell) {
    found.used = cell.surfaces;
    noteUse(found, cell.environment);
    for (const StaticObject& object : cell.statics) {
        noteUse(found, object.model);
    }
}

void gatherReferences(References& found, const LandBlock& block) {
    if (block.hasInfo) {
        noteName(found, FileKind::Cell, CellId(block.id.value).landblock().infoRecord());
    }
}

void gatherReferences(References& found, const LandBlockInfo& info) {
    for (const StaticObject& object : info.objects) {
        noteUse(found, object.model);
    }
    for (const Building& building : info.buildings) {
        noteUse(found, building.model);
    }
}

void gatherReferences(References& found, const RenderSurface& image) {
    if (image.paletted()) {
        noteUse(found, image.defaultPalette);
    }
}

void gatherReferences(References& found, const GfxObj& model) {
    for (const DataId surface : model.surfaces) {
        noteUse(found, surface);
    }
    noteUse(found, model.degrade);
}

void gatherReferences(References& found, const Setup& setup) {
    for (const DataId part : setup.parts) {
        noteUse(found, part);
    }
    for (const Placement& placement : setup.placements) {
        gatherReferences(found, placement.pose);
    }
    for (const DataId id : {setup.defaultAnimation, setup.defaultScript, setup.defaultMotionTable,
                            setup.defaultSoundTable, setup.defaultScriptTable}) {
        noteUse(found, id);
    }
}

void gatherReferences(References& found, const Animation& animation) {
    for (const Pose& pose : animation.frames) {
        gatherReferences(found, pose);
    }
}

void gatherReferences(References& found, const ClothingTable& table) {
    for (const ClothingFit& fit : table.fits) {
        noteName(found, FileKind::Portal, fit.id);
        for (const ClothingPart& part : fit.parts) {
            noteUse(found, part.model);
            for (const ClothingTexture& texture : part.textures) {
                noteName(found, FileKind::Portal, texture.from);
                noteUse(found, texture.to);
            }
        }
    }
    for (const ClothingDye& dye : table.dyes) {
        noteUse(found, dye.icon);
        for (const DyedRanges& ranges : dye.palettes) {
            noteUse(found, ranges.paletteSet);
        }
    }
}

// These hold no ids.
void gatherReferences(References& /*found*/, const Environment& /*rooms*/) {}
void gatherReferences(References& /*found*/, const Palette& /*palette*/) {}
void gatherReferences(References& /*found*/, const Wave& /*wave*/) {}

bool listsCell(const std::vector<std::uint16_t>& numbers, CellId cell) {
    return std::ranges::find(numbers, cell.number()) != numbers.end();
}

bool namesCell(const EnvCell& other, CellId cell) {
    return listsCell(other.visibleCells, cell) ||
           std::ranges::find(other.portals, cell.number(), &CellPortal::otherCell) != other.portals.end();
}

bool namesCell(const LandBlockInfo& info, CellId cell) {
    const auto leadsThere = [cell](const BuildingPortal& portal) {
        return portal.otherCell == cell.number() || listsCell(portal.visibleCells, cell);
    };
    const auto hasWayThere = [&](const Building& building) {
        return std::ranges::any_of(building.portals, leadsThere);
    };
    return static_cast<std::uint32_t>(cell.number() - CellId::firstIndoor) < info.cellCount ||
           std::ranges::any_of(info.buildings, hasWayThere) ||
           std::ranges::find(info.restrictions, cell, &CellRestriction::cell) != info.restrictions.end();
}

template <class Record>
bool isRecordNamingCell(const GameData& data, const Entry& entry, CellId cell) {
    if (entry.type() != Record::type || entry.size == 0) {
        return false;
    }
    try {
        Record record;
        data.readInto(entry, record);
        return namesCell(record, cell);
    } catch (const Error&) {
        return false; // the index reports it
    }
}

} // namespace

void addReferences(References& found, const Field& record) {
    for (const Field& field : record.children) {
        // A record that an editor copied still bears the id of the original, which it does not use.
        if (field.name != "id" && field.name != "innerId") {
            gatherReferences(found, field);
        }
        found.whole = found.whole && (field.name != "undecoded" || field.size == 0);
    }
}

struct ReferenceReader::Records {
    std::tuple<EnvCell, LandBlock, LandBlockInfo, RenderSurface, GfxObj, Setup, Animation, ClothingTable, Environment,
               Palette, Wave>
        direct;
};

ReferenceReader::ReferenceReader(const GameData& data) : m_data(data), m_records(std::make_unique<Records>()) {}

ReferenceReader::~ReferenceReader() = default;

const References& ReferenceReader::read(const Entry& entry) {
    m_found.used.clear();
    m_found.named.clear();
    m_found.whole = true;
    const auto readAs = [&, type = entry.type()](auto& record) {
        if (record.type != type) {
            return false;
        }
        m_data.readInto(entry, record);
        gatherReferences(m_found, record);
        return true;
    };
    if (!std::apply([&](auto&... each) { return (readAs(each) || ...); }, m_records->direct)) {
        addReferences(m_found, m_data.describe(entry));
    }
    return m_found;
}

std::vector<RecordRef> recordsNamingCell(const GameData& data, CellId cell) {
    std::vector<RecordRef> found;
    const auto consider = [&](const Entry& entry) {
        if (isRecordNamingCell<EnvCell>(data, entry, cell) || isRecordNamingCell<LandBlockInfo>(data, entry, cell)) {
            found.push_back({entry.file, entry.id});
        }
    };
    data.file(FileKind::Cell)->forEach(IdRange::of(cell.landblock()), consider, [](const std::string&) {});
    return found;
}

} // namespace ps::dat
