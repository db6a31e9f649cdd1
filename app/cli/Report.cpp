#include "app/cli/Report.h"

#include "core/base/Field.h"

#include <QJsonDocument>

#include <cstdio>

namespace ps::app {
namespace {

void printLine(std::FILE* stream, std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stream);
    std::fputc('\n', stream);
}

void printJson(const QJsonObject& object) {
    printLine(stdout, QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString());
}

QJsonObject objectOf(const Row& row) {
    QJsonObject object;
    for (const auto& [key, value] : row) {
        object.insert(key, value);
    }
    return object;
}

QString cellText(const QJsonValue& value) {
    QStringList parts;
    switch (value.type()) {
    case QJsonValue::String: return qstr(plainText(value.toString().toStdString()));
    case QJsonValue::Bool: return value.toBool() ? "yes" : "no";
    case QJsonValue::Double: return QString::number(value.toDouble(), 'g', 12);
    case QJsonValue::Array:
        for (const auto& item : value.toArray()) {
            parts += cellText(item);
        }
        return '[' + parts.join(' ') + ']';
    case QJsonValue::Object:
        for (const QString& key : value.toObject().keys()) {
            parts += key + '=' + cellText(value[key]);
        }
        return '{' + parts.join(' ') + '}';
    default: return "-";
    }
}

} // namespace

void Report::row(const Row& row) {
    if (m_json) {
        printJson(objectOf(row));
        return;
    }
    QStringList heading;
    QStringList line;
    for (const auto& [key, value] : row) {
        heading += key;
        line += cellText(value);
    }
    if (m_table.empty() || m_table.front() != heading) {
        flush();
        m_table.push_back(heading);
    }
    m_table.push_back(line);
}

void Report::row(const Row& row, std::string_view text) {
    object(objectOf(row), text);
}

void Report::object(const QJsonObject& whole, std::string_view text) {
    if (m_json) {
        printJson(whole);
    }
    note(text);
}

void Report::note(std::string_view text) {
    if (!m_json) {
        flush();
        printLine(stdout, text);
    }
}

void Report::flush() {
    std::vector<qsizetype> widths(m_table.empty() ? 0 : m_table.front().size());
    for (const QStringList& line : m_table) {
        for (qsizetype column = 0; column + 1 < line.size(); ++column) {
            widths[column] = std::max(widths[column], line[column].size() + 2);
        }
    }
    for (const QStringList& line : m_table) {
        QString text;
        for (qsizetype column = 0; column < line.size(); ++column) {
            text += line[column].leftJustified(widths[column]);
        }
        printLine(stdout, text.toStdString());
    }
    m_table.clear();
    std::fflush(stdout);
}

QJsonValue jsonNumber(float value) {
    return asWritten(value);
}

QJsonArray jsonVector(const Vec3& vector) {
    return {jsonNumber(vector.x), jsonNumber(vector.y), jsonNumber(vector.z)};
}

QJsonArray jsonQuaternion(const Quat& turn) {
    return {jsonNumber(turn.w), jsonNumber(turn.x), jsonNumber(turn.y), jsonNumber(turn.z)};
}

void printNotice(std::string_view text) {
    printLine(stderr, text);
}

} // namespace ps::app
