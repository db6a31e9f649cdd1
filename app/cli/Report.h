#pragma once

#include "core/base/Geometry.h"
#include "core/base/QtText.h"

#include <QJsonArray>
#include <QJsonObject>

#include <vector>

namespace ps::app {

/// Keys and values, in the order in which people read them.
using Row = std::vector<std::pair<QString, QJsonValue>>;

/// A command's standard output: with --json one object a line, otherwise text for people.
class Report {
public:
    explicit Report(bool json) : m_json(json) {}
    Report(const Report&) = delete;
    Report& operator=(const Report&) = delete;
    ~Report() { flush(); }

    bool json() const { return m_json; }

    /// For people, a row of a table whose columns are the keys.
    void row(const Row& row);

    /// For people, `text` stands in place of the row. Pass outside text through plainText() first.
    void row(const Row& row, std::string_view text);

    /// Likewise, for an object that is already made.
    void object(const QJsonObject& whole, std::string_view text);

    /// Only for people.
    void note(std::string_view text);

    /// Prints the table so far.
    void flush();

private:
    bool m_json;
    std::vector<QStringList> m_table; ///< The first line is the heading.
};

QJsonValue jsonNumber(float value);
QJsonArray jsonVector(const Vec3& vector);

/// W first.
QJsonArray jsonQuaternion(const Quat& turn);

/// An id as text, or null for none.
template <class AnyId>
QJsonValue jsonId(AnyId id) {
    return id ? QJsonValue(qstr(id)) : QJsonValue();
}

template <class Range>
QJsonArray jsonIds(const Range& ids) {
    QJsonArray array;
    for (const auto& id : ids) {
        array.append(qstr(id));
    }
    return array;
}

/// A line on standard error: progress, a warning or a failure.
void printNotice(std::string_view text);

} // namespace ps::app
