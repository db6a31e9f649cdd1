#include "views/panels/changes/ChangeRows.h"

#include "core/base/QtText.h"

#include <algorithm>

namespace ps::panels {

using audit::RecordChange;
using workbench::Item;
using workbench::Row;
using workbench::Tone;

namespace {

using SharedComparison = std::shared_ptr<const DataComparison>;

std::uint64_t rowKeyOfRecord(dat::FileKind file, DataId id) {
    return (static_cast<std::uint64_t>(file) << 32) | id.value;
}

/// Nothing for what is removed, which the open data cannot show.
workbench::Target targetOfChange(const RecordChange& record) {
    if (record.kind == RecordChange::Kind::Removed) {
        return {};
    }
    if (record.cell()) {
        return record.cell();
    }
    if (const std::optional<LandblockId> block = record.landblock()) {
        return *block;
    }
    return record.file == dat::FileKind::Cell ? workbench::Target() : record.id;
}

bool changeMentions(const RecordChange& record, const QString& filter) {
    const auto has = [&filter](std::string_view text) { return qstr(text).contains(filter, Qt::CaseInsensitive); };
    const auto inField = [&has](const audit::FieldChange& field) {
        return has(field.path) || has(field.before.value_or("")) || has(field.after.value_or(""));
    };
    return filter.isEmpty() || has(record.name()) || has(toString(record.kind)) || has(record.problem) ||
           std::ranges::any_of(record.fields, inField);
}

Item changedValueItem(const audit::FieldChange& field) {
    return {.text = qstr(field.text()),
            .toolTip = qformat("{}\nOld: {}\nNew: {}", field.path, field.before.value_or("none"),
                               field.after.value_or("none"))};
}

/// "+1  ≠4".
Item changeTallyItem(audit::RecordChanges records) {
    using enum RecordChange::Kind;
    QStringList parts;
    for (const RecordChange::Kind kind : {Added, Removed, Changed}) {
        if (const auto count = std::ranges::count(records, kind, &RecordChange::kind); count != 0) {
            parts.append(signOfChange(kind) + qstr(withThousands(count)));
        }
    }
    return {.text = parts.join("  "), .tone = Tone::Muted, .toolTip = qstr(audit::tallyOf(records))};
}

std::vector<Row> changedFieldRows(const RecordChange& record) {
    std::vector<Row> rows;
    rows.reserve(record.fields.size());
    for (const audit::FieldChange& field : record.fields) {
        const Item path{.text = qstr(field.path), .target = targetOfChange(record), .toolTip = qstr(field.path)};
        rows.push_back({{path, changedValueItem(field)}});
    }
    return rows;
}

Row changedRecordRow(const SharedComparison& comparison, const RecordChange& record) {
    const Tone tone = toneOfChange(record.kind);
    const Item name{.text = signOfChange(record.kind) + ' ' + qstr(record.name()),
                    .tone = tone,
                    .target = targetOfChange(record),
                    .toolTip = qstr(record.name())};
    Item word{qstr(record.kind), tone};
    if (!record.problem.empty()) {
        word = {.text = qstr(record.problem), .tone = Tone::Warning, .toolTip = qstr(record.problem)};
    }
    Row row{{name, word}, rowKeyOfRecord(record.file, record.id)};
    if (!record.fields.empty()) {
        row.children = [kept = std::shared_ptr<const RecordChange>(comparison, &record)] {
            return changedFieldRows(*kept);
        };
    }
    return row;
}

} // namespace

Tone toneOfChange(RecordChange::Kind kind) {
    constexpr std::array tones{Tone::Good, Tone::Bad, Tone::Special};
    return tones.at(static_cast<std::size_t>(kind));
}

QString signOfChange(RecordChange::Kind kind) {
    constexpr std::array signs{"+", "−", "≠"};
    return signs.at(static_cast<std::size_t>(kind));
}

std::vector<workbench::Column> changeColumns() {
    return {{"What", 20}, {"Old → new", 10}};
}

std::vector<Row> changeRows(const SharedComparison& comparison, const QString& filter) {
    std::vector<Row> rows;
    for (const audit::ChangeGroup& group : comparison->changes.groups()) {
        const QString title = qstr(group.title());
        const QString wanted = title.contains(filter, Qt::CaseInsensitive) ? QString() : filter;
        const auto listed = [wanted](const RecordChange& record) { return changeMentions(record, wanted); };
        if (std::ranges::none_of(group.records, listed)) {
            continue;
        }
        const auto children = [comparison, records = group.records, listed] {
            std::vector<Row> below;
            for (const RecordChange& record : records) {
                if (listed(record)) {
                    below.push_back(changedRecordRow(comparison, record));
                }
            }
            return below;
        };
        const Item name{.text = title,
                        .target = group.landblock ? workbench::Target(*group.landblock) : workbench::Target()};
        rows.push_back({{name, changeTallyItem(group.records)},
                        group.landblock ? rowKeyOf(*group.landblock) : rowKeyOfRecord(group.file, DataId()),
                        children});
    }
    return rows;
}

std::uint64_t rowKeyOf(LandblockId block) {
    return rowKeyOfRecord(dat::FileKind::Cell, block.terrainRecord());
}

const RecordChange* recordOfRow(const DataComparison& comparison, const Row& row) {
    const std::uint64_t key = row.key.value_or(0);
    return comparison.changes.find(static_cast<dat::FileKind>(key >> 32), DataId(static_cast<std::uint32_t>(key)));
}

} // namespace ps::panels
