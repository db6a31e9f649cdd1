#pragma once

#include "core/base/Bytes.h"
#include "core/dat/Entry.h"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace ps::dat {
class GameData;
}

namespace ps::world {
class Assets;
struct Model;
} // namespace ps::world

namespace ps::formats {

enum class ExportFormat { Glb, Png, Wav };

/// "glb".
std::string_view suffixOf(ExportFormat format);

/// Nothing if records of that type are not exported.
std::optional<ExportFormat> exportFormatOf(dat::RecordType type);

/// What is exported.
struct ExportSubject {
    DataId id; ///< A landblock is its terrain record.
    dat::FileKind file = dat::FileKind::Portal;

    /// For an object in the world: the model of that id as it is dressed, and its scale.
    std::shared_ptr<const world::Model> dressed = {};
    float scale = 1;

    static ExportSubject of(LandblockId block) { return {block.terrainRecord(), dat::FileKind::Cell}; }

    dat::RecordType type() const { return dat::typeOf(id, file); }
    bool isModel() const { return type() == dat::RecordType::GfxObj || type() == dat::RecordType::Setup; }
};

/// "Setup 0x02000001", "landblock 0xA9B4FFFF".
std::string toString(const ExportSubject& subject);

/// What an id names, of the things that can be exported, the likeliest first: a record of the portal or highres file,
/// then an EnvCell or a landblock. Up to four digits are always a landblock. Throws an Error if there is none.
std::vector<ExportSubject> exportSubjects(const dat::GameData& data, std::string_view text,
                                          std::optional<dat::FileKind> onlyIn = {});

struct ExportOptions {
    bool collision = false;
    bool portals = false;

    // Only for a model. If either is given, the Setup's own default animation and motion table are left out.
    DataId motionTable;
    std::vector<DataId> animations;
};

struct Exported {
    Bytes file;
    std::vector<std::string> warnings; ///< Each names a record that was left out or got a placeholder.

    // Of a glTF file.
    std::size_t triangles = 0;
    std::size_t images = 0;
    std::size_t clips = 0;
};

/// Throws an Error if the options do not suit the subject, or name what the data lacks.
void checkExport(const dat::GameData& data, const ExportSubject& subject, const ExportOptions& options);

/// In the format of its type. Throws as checkExport() does, and if the subject's own record cannot be read. Safe on
/// any thread.
Exported exportFile(const std::shared_ptr<const world::Assets>& assets, const ExportSubject& subject,
                    const ExportOptions& options = {});

} // namespace ps::formats
