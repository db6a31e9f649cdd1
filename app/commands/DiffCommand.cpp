#include "app/OpenData.h"
#include "app/cli/Invocation.h"
#include "app/cli/Report.h"
#include "app/commands/Commands.h"
#include "core/audit/compare/DataChanges.h"
#include "core/base/Error.h"

namespace ps::app {
namespace {

Row recordChangeRow(const audit::RecordChange& record) {
    const auto textOrNull = [](const std::optional<std::string>& text) {
        return text ? QJsonValue(qstr(*text)) : QJsonValue();
    };
    QJsonArray paths;
    QJsonArray values;
    for (const audit::FieldChange& field : record.fields) {
        paths.append(qstr(field.path));
        values.append(QJsonObject{{"old", textOrNull(field.before)}, {"new", textOrNull(field.after)}});
    }
    Row row{{"change", qstr(record.kind)},
            {"dat", qstr(record.file)},
            {"id", qstr(record.id)},
            {"type", qstr(dat::typeName(record.id, record.file))},
            {"fields", paths},
            {"values", values}};
    if (const std::optional<LandblockId> block = record.landblock()) {
        row.emplace_back("landblock", qstr(*block));
    }
    if (!record.problem.empty()) {
        row.emplace_back("problem", qstr(record.problem));
    }
    return row;
}

std::string recordChangeText(const audit::RecordChange& record) {
    std::string text = fmt::format("  {:<7} {}", toString(record.kind), record.name());
    if (!record.problem.empty()) {
        text += "\n      " + plainText(record.problem);
    }
    for (const audit::FieldChange& field : record.fields) {
        text += fmt::format("\n      {}: {}", field.path, field.text());
    }
    return text;
}

ExitStatus runDataDiff(const Invocation& invocation) {
    if (invocation.has("--data")) {
        throw Error("diff takes no --data: it compares the two folders that follow it");
    }
    const auto before = openData(invocation.arguments().at(0));
    const auto after = openData(invocation.arguments().at(1));
    const audit::DataChanges changes = audit::compareData(*before, *after);

    Report report(invocation.json());
    for (const audit::ChangeGroup& group : changes.groups()) {
        report.note(fmt::format("{}: {}", group.title(), audit::tallyOf(group.records)));
        if (!report.json() && before->has(group.file) != after->has(group.file)) {
            continue; // a whole file would fill the screen
        }
        for (const audit::RecordChange& record : group.records) {
            report.json() ? report.row(recordChangeRow(record)) : report.note(recordChangeText(record));
        }
    }
    for (const std::string& sentence : changes.loneFiles) {
        report.json() ? printNotice(sentence) : report.note(sentence);
    }
    for (const std::string& sentence : changes.notCompared) {
        printNotice("portalscope: " + plainText(sentence));
    }
    if (changes.records.empty() && !changes.notCompared.empty()) {
        throw Error("cannot tell whether the sets differ: all that can be read of them is the same");
    }
    report.note(changes.summary());
    return changes.records.empty() ? ExitStatus::Done : ExitStatus::FaultsFound;
}

} // namespace

std::vector<Command> diffCommands() {
    return {{.name = "diff",
             .arguments = "OLD NEW",
             .summary = "Compare two DAT folders by landblock, cell and field; status 1 if they differ",
             .example = "diff last-release/ this-release/",
             .run = runDataDiff}};
}

} // namespace ps::app
