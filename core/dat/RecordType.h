#pragma once

#include "core/base/Ids.h"

#include <array>

namespace ps::dat {

/// The four files of a game folder.
enum class FileKind : std::uint8_t { Portal, Highres, Cell, Language };

/// In the order in which they are searched.
inline constexpr std::array allFileKinds{FileKind::Portal, FileKind::Highres, FileKind::Cell, FileKind::Language};

/// "portal".
std::string_view toString(FileKind kind);

/// "client_portal.dat".
std::string_view usualFileName(FileKind kind);

/// The types that are decoded, under the names that the game's community knows them by.
enum class RecordType : std::uint8_t {
    Other, ///< Listed and exported, but not decoded.
    GfxObj,
    Setup,
    Animation,
    Palette,
    SurfaceTexture,
    RenderSurface,
    Surface,
    MotionTable,
    Wave,
    Environment,
    CharGen,
    SecondaryAttributeTable,
    SkillTable,
    PaletteSet,
    ClothingTable,
    GfxObjDegradeInfo,
    Scene,
    Region,
    SoundTable,
    ParticleEmitterInfo,
    PhysicsScript,
    PhysicsScriptTable,
    LandBlock,
    LandBlockInfo,
    EnvCell,
    Iteration,
    ChatPoseTable,
    ObjectHierarchy,
    SpellTable,
    SpellComponentTable,
    XpTable,
    BadData,
    ContractTable,
    TabooTable,
    NameFilterTable,
    QualityFilter,
    MasterInputMap,
    RenderTexture,
    RenderMaterial,
    MaterialModifier,
    MaterialInstance,
    EnumMapper,
    StringTable,
    DidMapper,
    ActionMap,
    DualDidMapper,
    CombatTable,
    LanguageString,
    MasterProperty,
    Font,
    LanguageInfo,
    DbProperties,
};

std::string_view toString(RecordType type);

/// The cell file numbers its records on its own, so an id alone does not give the type: 0x01000100 is a GfxObj in
/// the portal file and an EnvCell in the cell file.
RecordType typeOf(DataId id, FileKind file = FileKind::Portal);

/// Also names the types that are not decoded, such as "SpellTable"; "Unknown" for the rest.
std::string_view typeName(DataId id, FileKind file = FileKind::Portal);

/// The file that records of this type are looked for in first.
FileKind homeOf(RecordType type);

} // namespace ps::dat
