#include "app/OpenData.h"
#include "app/cli/Invocation.h"
#include "app/cli/Report.h"
#include "app/commands/Commands.h"
#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/dat/GameData.h"
#include "core/formats/Export.h"
#include "core/world/Assets.h"

#include <QFileInfo>

namespace ps::app {
namespace {

std::optional<dat::FileKind> fileToExportFrom(const Invocation& invocation) {
    const std::optional<QString> name = invocation.value("--file");
    if (!name) {
        return std::nullopt;
    }
    for (const dat::FileKind kind : {dat::FileKind::Portal, dat::FileKind::Highres, dat::FileKind::Cell}) {
        if (name->compare(qstr(kind), Qt::CaseInsensitive) == 0) {
            return kind;
        }
    }
    throw Error("--file takes portal, highres or cell, not '{}'", *name);
}

formats::ExportOptions exportOptionsOf(const Invocation& invocation) {
    formats::ExportOptions options{.collision = invocation.has("--collision"), .portals = invocation.has("--portals")};
    if (const std::optional<QString> table = invocation.value("--motions")) {
        options.motionTable = parseDataId(table->toStdString());
    }
    for (const QString& animation : invocation.values("--animation")) {
        options.animations.push_back(parseDataId(animation.toStdString()));
    }
    return options;
}

/// A name that promises another format would fail later, in a program that cannot say why.
void checkExportSuffix(const QString& path, const formats::ExportSubject& subject, std::string_view suffix) {
    const QStringList known{"glb", "gltf", "obj", "fbx", "dae", "stl", "png",
                            "jpg", "jpeg", "dds", "wav", "mp3", "ogg"};
    const QString given = QFileInfo(path).suffix().toLower();
    if (given != qstr(suffix) && known.contains(given)) {
        throw Error("{} is exported as .{}, not as .{}. Name another file", subject, suffix, given);
    }
}

ExitStatus exportAsset(const Invocation& invocation) {
    const QString path = invocation.required("-o");
    const formats::ExportOptions options = exportOptionsOf(invocation);
    const auto assets = std::make_shared<const world::Assets>(openData(invocation));
    const std::vector<formats::ExportSubject> subjects = formats::exportSubjects(
        assets->data(), invocation.arguments().front().trimmed().toStdString(), fileToExportFrom(invocation));
    const formats::ExportSubject& subject = subjects.front();
    for (const formats::ExportSubject& other : std::span(subjects).subspan(1)) {
        printNotice(fmt::format("The {0} file also has {1}; --file {0} picks that one.", other.file, other));
    }
    const formats::ExportFormat format = formats::exportFormatOf(subject.type()).value();
    checkExportSuffix(path, subject, suffixOf(format));

    const formats::Exported exported = formats::exportFile(assets, subject, options);
    QJsonArray warnings;
    for (const std::string& warning : exported.warnings) {
        printNotice("warning: " + plainText(warning));
        warnings.append(qstr(warning));
    }
    writeFile(path, exported.file);

    Row row{{"id", qstr(subject.id)},
            {"type", qstr(subject.type())},
            {"file", path},
            {"format", qstr(suffixOf(format))},
            {"size", static_cast<qint64>(exported.file.size())},
            {"warnings", warnings}};
    std::string text = fmt::format("Wrote {} to {}: {}", subject, path, byteSize(exported.file.size()));
    if (format == formats::ExportFormat::Glb) {
        for (const auto& [noun, count] : {std::pair("triangle", exported.triangles),
                                          std::pair("image", exported.images), std::pair("clip", exported.clips)}) {
            row.emplace_back(qformat("{}s", noun), static_cast<qint64>(count));
            text += ", " + counted(static_cast<long long>(count), noun);
        }
    }
    Report(invocation.json()).row(row, text);
    return ExitStatus::Done;
}

} // namespace

std::vector<Command> exportAssetCommands() {
    return {{.name = "export",
             .arguments = "ID-OR-LANDBLOCK",
             .summary = "Save a model, room or landblock as binary glTF, a sound as WAV, or an image as PNG",
             .options = {{"-o", "FILE", "Where to save it: a .glb, .wav or .png"},
                         {"--collision", "", "Add the collision shapes"},
                         {"--portals", "", "Add the portals between cells"},
                         {"--motions", "ID", "Animate a model by this MotionTable, in place of its own"},
                         {"--animation", "ID", "Or by this Animation; may be repeated"},
                         {"--file", "NAME", "If two files have the id: portal (the default), highres or cell"}},
             .example = "export 0x02000001 --motions 0x09000001 -o player.glb",
             .run = exportAsset}};
}

} // namespace ps::app
