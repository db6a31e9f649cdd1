#include "core/dat/RecordType.h"

#include <algorithm>

namespace ps::dat {
namespace {

struct TypeRange {
    std::uint32_t first;
    std::uint32_t last;
    std::string_view name;
    RecordType type = RecordType::Other;
};

/// In order of id, for every file but the cell file.
constexpr auto typeRanges = std::to_array<TypeRange>({
    {0x01000000, 0x01FFFFFF, "GfxObj", RecordType::GfxObj},
    {0x02000000, 0x02FFFFFF, "Setup", RecordType::Setup},
    {0x03000000, 0x03FFFFFF, "Animation", RecordType::Animation},
    {0x04000000, 0x04FFFFFF, "Palette", RecordType::Palette},
    {0x05000000, 0x05FFFFFF, "SurfaceTexture", RecordType::SurfaceTexture},
    {0x06000000, 0x07FFFFFF, "RenderSurface", RecordType::RenderSurface},
    {0x08000000, 0x08FFFFFF, "Surface", RecordType::Surface},
    {0x09000000, 0x09FFFFFF, "MotionTable", RecordType::MotionTable},
    {0x0A000000, 0x0AFFFFFF, "Wave", RecordType::Wave},
    {0x0D000000, 0x0DFFFFFF, "Environment", RecordType::Environment},
    {0x0E000002, 0x0E000002, "CharGen", RecordType::CharGen},
    {0x0E000003, 0x0E000003, "SecondaryAttributeTable", RecordType::SecondaryAttributeTable},
    {0x0E000004, 0x0E000004, "SkillTable", RecordType::SkillTable},
    {0x0E000007, 0x0E000007, "ChatPoseTable", RecordType::ChatPoseTable},
    {0x0E00000D, 0x0E00000D, "ObjectHierarchy", RecordType::ObjectHierarchy},
    {0x0E00000E, 0x0E00000E, "SpellTable", RecordType::SpellTable},
    {0x0E00000F, 0x0E00000F, "SpellComponentTable", RecordType::SpellComponentTable},
    {0x0E000018, 0x0E000018, "XpTable", RecordType::XpTable},
    {0x0E00001A, 0x0E00001A, "BadData", RecordType::BadData},
    {0x0E00001D, 0x0E00001D, "ContractTable", RecordType::ContractTable},
    {0x0E00001E, 0x0E00001E, "TabooTable", RecordType::TabooTable},
    {0x0E000020, 0x0E000020, "NameFilterTable", RecordType::NameFilterTable},
    {0x0E010000, 0x0E01FFFF, "QualityFilter", RecordType::QualityFilter},
    {0x0F000000, 0x0FFFFFFF, "PaletteSet", RecordType::PaletteSet},
    {0x10000000, 0x10FFFFFF, "ClothingTable", RecordType::ClothingTable},
    {0x11000000, 0x11FFFFFF, "GfxObjDegradeInfo", RecordType::GfxObjDegradeInfo},
    {0x12000000, 0x12FFFFFF, "Scene", RecordType::Scene},
    {0x13000000, 0x13FFFFFF, "Region", RecordType::Region},
    {0x14000000, 0x14FFFFFF, "MasterInputMap", RecordType::MasterInputMap},
    {0x15000000, 0x15FFFFFF, "RenderTexture", RecordType::RenderTexture},
    {0x16000000, 0x16FFFFFF, "RenderMaterial", RecordType::RenderMaterial},
    {0x17000000, 0x17FFFFFF, "MaterialModifier", RecordType::MaterialModifier},
    {0x18000000, 0x18FFFFFF, "MaterialInstance", RecordType::MaterialInstance},
    {0x20000000, 0x20FFFFFF, "SoundTable", RecordType::SoundTable},
    {0x21000000, 0x21FFFFFF, "UiLayout"},
    {0x22000000, 0x22FFFFFF, "EnumMapper", RecordType::EnumMapper},
    {0x23000000, 0x24FFFFFF, "StringTable", RecordType::StringTable},
    {0x25000000, 0x25FFFFFF, "DidMapper", RecordType::DidMapper},
    {0x26000000, 0x26FFFFFF, "ActionMap", RecordType::ActionMap},
    {0x27000000, 0x27FFFFFF, "DualDidMapper", RecordType::DualDidMapper},
    {0x30000000, 0x30FFFFFF, "CombatTable", RecordType::CombatTable},
    {0x31000000, 0x31FFFFFF, "LanguageString", RecordType::LanguageString},
    {0x32000000, 0x32FFFFFF, "ParticleEmitterInfo", RecordType::ParticleEmitterInfo},
    {0x33000000, 0x33FFFFFF, "PhysicsScript", RecordType::PhysicsScript},
    {0x34000000, 0x34FFFFFF, "PhysicsScriptTable", RecordType::PhysicsScriptTable},
    {0x39000000, 0x39FFFFFF, "MasterProperty", RecordType::MasterProperty},
    {0x40000000, 0x40FFFFFF, "Font", RecordType::Font},
    {0x41000000, 0x41FFFFFF, "LanguageInfo", RecordType::LanguageInfo},
    {0x78000000, 0x7FFFFFFF, "DbProperties", RecordType::DbProperties},
    {0xFFFF0001, 0xFFFF0001, "Iteration", RecordType::Iteration},
});

const TypeRange* rangeHolding(DataId id) {
    const auto found = std::ranges::lower_bound(typeRanges, id.value, {}, &TypeRange::last);
    return found != typeRanges.end() && found->first <= id.value ? &*found : nullptr;
}

RecordType cellFileTypeOf(DataId id) {
    const CellId cell(id.value);
    if (cell.isIndoor()) {
        return RecordType::EnvCell;
    }
    if (id == cell.landblock().terrainRecord()) {
        return RecordType::LandBlock;
    }
    if (id == cell.landblock().infoRecord()) {
        return RecordType::LandBlockInfo;
    }
    return id.value == typeRanges.back().first ? RecordType::Iteration : RecordType::Other;
}

} // namespace

std::string_view toString(FileKind kind) {
    constexpr std::array names{"portal", "highres", "cell", "language"};
    return names.at(static_cast<std::size_t>(kind));
}

std::string_view usualFileName(FileKind kind) {
    constexpr std::array names{"client_portal.dat", "client_highres.dat", "client_cell_1.dat",
                               "client_local_English.dat"};
    return names.at(static_cast<std::size_t>(kind));
}

std::string_view toString(RecordType type) {
    switch (type) {
    case RecordType::Other: return "Unknown";
    case RecordType::LandBlock: return "LandBlock";
    case RecordType::LandBlockInfo: return "LandBlockInfo";
    case RecordType::EnvCell: return "EnvCell";
    default: return std::ranges::find(typeRanges, type, &TypeRange::type)->name;
    }
}

RecordType typeOf(DataId id, FileKind file) {
    if (file == FileKind::Cell) {
        return cellFileTypeOf(id);
    }
    const TypeRange* const range = rangeHolding(id);
    return range != nullptr ? range->type : RecordType::Other;
}

std::string_view typeName(DataId id, FileKind file) {
    const TypeRange* const range = file == FileKind::Cell ? nullptr : rangeHolding(id);
    return range != nullptr ? range->name : toString(typeOf(id, file));
}

FileKind homeOf(RecordType type) {
    switch (type) {
    case RecordType::LandBlock:
    case RecordType::LandBlockInfo:
    case RecordType::EnvCell: return FileKind::Cell;
    case RecordType::StringTable:
    case RecordType::LanguageInfo: return FileKind::Language;
    default: return FileKind::Portal;
    }
}

} // namespace ps::dat
