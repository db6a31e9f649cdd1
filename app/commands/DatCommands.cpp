#include "app/OpenData.h"
#include "app/cli/Invocation.h"
#include "app/cli/Report.h"
#include "app/commands/Commands.h"
#include "app/commands/DatOptions.h"
#include "core/base/Error.h"
#include "core/base/Field.h"
#include "core/base/Files.h"
#include "core/dat/Image.h"
#include "core/dat/Verify.h"
#include "core/dat/container/DatFile.h"
#include "core/formats/RecordPicture.h"

namespace ps::app {
namespace {

dat::Entry chosenRecord(const Invocation& invocation, const dat::GameData& data) {
    const DataId id = parseDataId(invocation.arguments().front().toStdString());
    std::vector<dat::Entry> found;
    for (const dat::FileKind kind : chosenDatFiles(invocation)) {
        if (const std::optional<dat::Entry> entry = data.entry(kind, id)) {
            found.push_back(*entry);
        }
    }
    if (found.empty()) {
        throw Error("there is no record {} in {}", id, invocation.has("--file") ? "that file" : data.folder());
    }
    for (const dat::Entry& other : std::span(found).subspan(1)) {
        printNotice(fmt::format("The {0} file also has a record {1} ({2}); --file {0} picks that one.", other.file, id,
                                other.typeName()));
    }
    return found.front();
}

Row recordRow(const dat::Entry& entry, std::size_t size) {
    return {{"dat", qstr(entry.file)},
            {"id", qstr(entry.id)},
            {"type", qstr(entry.typeName())},
            {"size", static_cast<qint64>(size)}};
}

/// For people it prints lines of fixed widths, since a table would wait for all 900,000 rows.
void listRecord(Report& report, const dat::GameData& data, const dat::Entry& entry) {
    const Bytes bytes = data.bytes(entry);
    const std::string crc = hex32(crc32Of(bytes));
    Row row = recordRow(entry, bytes.size());
    row.emplace_back("crc32", qstr(crc));
    report.row(row, fmt::format("{:10}{:12}{:25}{:>9}  {}", entry.file, entry.id, entry.typeName(), bytes.size(), crc));
}

ExitStatus listRecords(const Invocation& invocation) {
    const std::vector<dat::FileKind> kinds = chosenDatFiles(invocation);
    const auto data = openData(invocation);
    const std::optional<QString> type = invocation.value("--type");
    ExitStatus status = ExitStatus::Done;
    const auto complain = [&status](const std::string& problem) {
        printNotice("portalscope: " + problem);
        status = ExitStatus::FaultsFound;
    };
    Report report(invocation.json());
    report.note(fmt::format("{:10}{:12}{:25}{:>9}  {}", "dat", "id", "type", "size", "crc32"));
    bool anyListed = false;
    const auto list = [&](const dat::Entry& entry) {
        try {
            if (!type || type->compare(qstr(entry.typeName()), Qt::CaseInsensitive) == 0) {
                anyListed = true;
                listRecord(report, *data, entry);
            }
        } catch (const Error& error) {
            complain(error.what());
        }
    };
    for (const dat::FileKind kind : kinds) {
        if (const dat::DatFile* const file = data->file(kind)) {
            file->forEach({}, list, complain);
        }
    }
    if (type && !anyListed) {
        printNotice(fmt::format("No record has the type '{}'. Types are named as in this list, such as Setup.", *type));
    }
    return status;
}

ExitStatus verifyRecords(const Invocation& invocation) {
    const dat::Verification result = dat::verify(*openData(invocation));
    Report report(invocation.json());
    for (const dat::VerifyFailure& failure : result.failures) {
        report.row({{"dat", qstr(failure.file)}, {"id", jsonId(failure.id)}, {"error", qstr(failure.problem)}},
                   plainText(failure.problem));
    }
    const auto records = static_cast<qint64>(result.records);
    const auto skipped = static_cast<qint64>(result.skipped);
    const auto failed = static_cast<qint64>(result.failures.size());
    report.row({{"records", records}, {"skipped", skipped}, {"failed", failed}},
               fmt::format("{}: {} failed, {} empty or of a type that is not decoded", counted(records, "record"),
                           withThousands(failed), withThousands(skipped)));
    return failed == 0 ? ExitStatus::Done : ExitStatus::FaultsFound;
}

ExitStatus showRecord(const Invocation& invocation) {
    const auto data = openData(invocation);
    const dat::Entry entry = chosenRecord(invocation, *data);
    const Field fields = data->describe(entry);
    Report report(invocation.json());
    if (invocation.json()) {
        Row row = recordRow(entry, fields.size);
        row.emplace_back("fields", toJson(fields));
        report.row(row);
    } else {
        fmt::print("{} in the {} file, {}\n{}", fields.name, entry.file, byteSize(fields.size), toOutline(fields));
    }
    return ExitStatus::Done;
}

ExitStatus exportRecord(const Invocation& invocation) {
    const QString output = invocation.required("-o");
    const auto data = openData(invocation);
    const dat::Entry entry = chosenRecord(invocation, *data);
    const bool asImage = entry.type() == dat::RecordType::RenderSurface && !invocation.has("--raw");
    if (!asImage && output.endsWith(".png", Qt::CaseInsensitive)) {
        throw Error(
            "only a RenderSurface (0x06…) without --raw makes a PNG, and {} is a {}. Name another file for its bytes",
            entry.id, entry.typeName());
    }
    const Bytes bytes = asImage ? dat::encodePng(formats::recordPicture(*data, entry)) : data->bytes(entry);
    writeFile(output, bytes);
    Row row = recordRow(entry, bytes.size());
    row.emplace_back("file", output);
    Report(invocation.json())
        .row(row, fmt::format("Wrote {} {} to {} as {}, {}", entry.typeName(), entry.id, output,
                              asImage ? "PNG" : "raw bytes", byteSize(bytes.size())));
    return ExitStatus::Done;
}

} // namespace

std::vector<Command> datCommands() {
    return {
        {.name = "dat list",
         .summary = "List every record of the DAT files",
         .options = {datFileOption, {"--type", "TYPE", "Only records of this type, such as Setup"}},
         .example = "dat list --type Setup",
         .run = listRecords},
        {.name = "dat verify",
         .summary = "Decode every record of a known type to its last byte, and check that it can be used",
         .example = "dat verify --data ~/ac",
         .run = verifyRecords},
        {.name = "dat show",
         .arguments = "ID",
         .summary = "Show one record's fields",
         .options = {datFileOption},
         .example = "dat show 0x8C0401AD",
         .run = showRecord},
        {.name = "dat export",
         .arguments = "ID",
         .summary = "Save an image as PNG, or any record as raw bytes",
         .options = {{"-o", "FILE", "Where to save it"},
                     {"--raw", "", "Save an image's record, not a PNG"},
                     datFileOption},
         .example = "dat export 0x13000000 -o region.bin",
         .run = exportRecord},
    };
}

} // namespace ps::app
