#include "core/base/SqlRow.h"

#include "core/base/Error.h"
#include "core/base/Ids.h"
#include "core/base/QtText.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <vector>

namespace ps {
namespace {

constexpr qsizetype pointColumns = 4;
constexpr qsizetype poseColumns = 8;

QStringList columnsOf(const QString& row, const QRegularExpression& separator) {
    QStringList columns = row.split(separator);
    for (QString& column : columns) {
        column = column.remove('`').remove('"').trimmed();
    }
    return columns;
}

/// What stands in each pair of outer brackets, of which the last may have been left open by a short selection.
std::vector<QStringList> bracketedRows(const QString& code) {
    static const QRegularExpression bracketed(R"(\(((?:[^()]++|\([^()]*+\))*+)(?:\)|$))");
    static const QRegularExpression comma(",");
    std::vector<QStringList> rows;
    for (auto matches = bracketed.globalMatch(code); matches.hasNext();) {
        rows.push_back(columnsOf(matches.next().captured(1), comma));
    }
    return rows;
}

/// As SQL reads it: hex only after 0x.
std::optional<CellId> cellInColumn(const QString& column) {
    bool valid = false;
    const CellId cell(column.startsWith("0x") ? column.mid(2).toUInt(&valid, 16) : column.toUInt(&valid));
    return valid ? std::optional(cell) : std::nullopt;
}

/// No landblock comes near this many cells.
bool isLikelyCell(CellId cell) {
    return cell.isOutdoor() || (cell.isIndoor() && cell.number() < 0x2000);
}

bool areNumbersWithin(const QStringList& columns, float limit) {
    return std::ranges::all_of(columns, [limit](const QString& column) {
        bool valid = false;
        return std::abs(column.toFloat(&valid)) <= limit && valid;
    });
}

bool isPose(const QStringList& columns) {
    // The lowest landblocks' cells are told from small numbers by their 0x alone.
    const std::optional<CellId> cell = cellInColumn(columns.value(0));
    return columns.size() == poseColumns && cell && (cell->value > 0xFFFF || columns[0].startsWith("0x")) &&
           areNumbersWithin(columns.mid(1, 3), 50'000) && areNumbersWithin(columns.mid(4), 1.5F);
}

/// With no names to go by. An instance has two or three columns before its position, and up to two after it; in every
/// other table the position comes last.
std::optional<QStringList> poseByShape(const QStringList& row) {
    constexpr qsizetype longestInstance = 13;
    std::vector<qsizetype> starts{row.size() - poseColumns};
    if (row.size() <= longestInstance) {
        starts.insert(starts.begin(), {2, 3, 0});
    }
    for (const qsizetype start : starts) {
        if (start >= 0 && start + poseColumns <= row.size() && isPose(row.mid(start, poseColumns))) {
            return row.mid(start, poseColumns);
        }
    }
    return std::nullopt;
}

std::optional<QStringList> poseByName(const QStringList& row, const QStringList& names) {
    if (row.size() != names.size()) {
        throw Error("the row has {} for {}", counted(row.size(), "value"), counted(names.size(), "column"));
    }
    QStringList pose;
    for (const char* const name :
         {"obj_cell_id", "origin_x", "origin_y", "origin_z", "angles_w", "angles_x", "angles_y", "angles_z"}) {
        if (const QString value = row.value(names.indexOf(name), "null"); value != "null") {
            pose += value;
        } else {
            break;
        }
    }
    const bool placed = pose.size() >= pointColumns && cellInColumn(pose[0]) != CellId(); // a generator's cell is 0
    return placed ? std::optional(pose) : std::nullopt;
}

std::vector<QStringList> posesIn(const std::vector<QStringList>& rows) {
    static const QRegularExpression name(R"(^[a-z]\w*$)");
    std::vector<QStringList> poses;
    QStringList names;
    for (const QStringList& row : rows) {
        if (row.size() > 1 && row.filter(name).size() == row.size()) {
            names = row;
        } else if (row.size() > 1) {
            if (const auto pose = names.isEmpty() ? poseByShape(row) : poseByName(row, names)) {
                poses.push_back(*pose);
            }
        }
    }
    return poses;
}

/// Only a cell and its numbers, which might also be /loc text with commas. There an id is hex even without 0x.
QStringList bareColumns(QStringList columns) {
    const QString id = columns[0];
    const std::optional<CellId> decimal = cellInColumn(id);
    const std::optional<CellId> hex = cellInColumn("0x" + id);
    if (decimal && id.size() > 4 && !id.startsWith('0') && (isLikelyCell(*decimal) || !hex || !isLikelyCell(*hex))) {
        columns[0] = qstr(*decimal).toLower();
    }
    return columns;
}

bool namesCell(const QString& column) {
    const auto cell = cellInColumn(bareColumns({column}).front());
    return column.startsWith("0x") || (cell && cell->value > 0xFFFF && isLikelyCell(*cell)) ||
           (column.size() == 8 && cellInColumn("0x" + column));
}

} // namespace

QString withoutSqlComments(const QString& text) {
    static const QRegularExpression piece(R"((?<=[(,])\s*'(?<string>(?:[^'\\]++|\\.|'')*+)'(?=\s*(?:[,)]|/\*)))"
                                          R"(|/\*(?<comment>.*?)(?:\*/|\z)|(?<!\S)--\s(?<remark>[^\n]*))",
                                          QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression harmless(R"(^([\d.e+-]+|(0x)?[0-9a-f]+( *\[.*)?)$)");
    static const QRegularExpression content(R"(\w)");
    QString code;
    QString said;
    qsizetype done = 0;
    for (auto matches = piece.globalMatch(text); matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        code += text.mid(done, match.capturedStart() - done);
        done = match.capturedEnd();
        if (match.capturedStart("string") >= 0) {
            code += harmless.match(match.captured("string")).hasMatch() ? match.captured("string") : "?";
        } else {
            code += ' ';
            said = said.contains("teleloc") ? said : match.captured("comment") + match.captured("remark");
        }
    }
    code += text.mid(done);
    return (code.contains(content) ? code : said).remove("*/");
}

std::optional<QStringList> positionColumns(const QString& code) {
    static const QRegularExpression keyword(R"(\b(values|insert\s+into|replace\s+into)\b)");
    static const QRegularExpression separator(R"([,;|\t])");
    static const QRegularExpression margin(R"(^[\s,;|\x{FEFF}]+|[\s,;|)]+$)");
    static const QRegularExpression inside(R"([\s\[(])");

    const bool isSql = code.contains(keyword);
    std::vector<QStringList> rows = bracketedRows(code);
    const QString bare = QString(code).remove(margin);
    if (!isSql && !bare.startsWith('(')) {
        rows = {columnsOf(bare, separator)};
        if (!rows[0].mid(0, poseColumns).filter(inside).isEmpty()) {
            return std::nullopt;
        }
    }
    if (rows.size() == 1 && (rows[0].size() == pointColumns || rows[0].size() == poseColumns) &&
        (!isSql || namesCell(rows[0][0]))) {
        return bareColumns(rows[0]);
    }
    std::vector<QStringList> poses = posesIn(rows);
    if (poses.size() > 1) {
        throw Error("it has {} rows with a position; paste one", poses.size());
    }
    if (poses.empty()) {
        if (isSql || (!rows.empty() && rows[0].size() > poseColumns)) {
            throw Error("the row has no position: expected a cell, X Y Z and W X Y Z among its columns");
        }
        return std::nullopt;
    }
    if (const std::optional<CellId> cell = cellInColumn(poses[0][0])) {
        poses[0][0] = qstr(*cell).toLower();
    }
    return poses[0];
}

} // namespace ps
