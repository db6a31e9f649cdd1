#include "core/base/Field.h"

#include "core/base/Overloaded.h"
#include "core/base/QtText.h"

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>

namespace ps {
namespace {

std::string valueText(const FieldValue& value) {
    return std::visit(Overloaded{[](std::monostate) { return std::string(); },
                                 [](const HexValue& hex) { return fmt::format("0x{:0{}X}", hex.value, hex.digits); },
                                 [](const std::string& text) { return text; },
                                 [](auto number) { return fmt::format("{}", number); }},
                      value);
}

QJsonValue valueJson(const FieldValue& value) {
    return std::visit(Overloaded{[](std::monostate) { return QJsonValue(); },
                                 [](bool flag) { return QJsonValue(flag); },
                                 [](std::int64_t number) { return QJsonValue(static_cast<qint64>(number)); },
                                 [](float number) { return QJsonValue(asWritten(number)); },
                                 [](double number) { return QJsonValue(number); },
                                 [&](const auto&) { return QJsonValue(qstr(valueText(value))); }},
                      value);
}

void appendOutline(std::string& text, const Field& parent, std::size_t depth) {
    for (const Field& field : parent.children) {
        const std::string summary = plainText(field.summary());
        text += fmt::format("{:{}}{}{}{}\n", "", depth * 2, field.name, summary.empty() ? "" : ": ", summary);
        if (field.shape != Field::Shape::Tuple) {
            appendOutline(text, field, depth + 1);
        }
    }
}

} // namespace

const Field* Field::child(std::string_view childName) const {
    const auto found = std::ranges::find(children, childName, &Field::name);
    return found == children.end() ? nullptr : &*found;
}

std::string Field::summary() const {
    if (shape == Shape::List) {
        return counted(std::ssize(children), "item");
    }
    if (shape != Shape::Tuple) {
        return valueText(value);
    }
    std::string text;
    for (const Field& part : children) {
        text += (text.empty() ? "" : ", ") + part.summary();
    }
    return "[" + text + "]";
}

QJsonValue toJson(const Field& field) {
    if (field.shape == Field::Shape::Value) {
        return valueJson(field.value);
    }
    if (field.shape == Field::Shape::Group) {
        QJsonObject object;
        for (const Field& member : field.children) {
            object.insert(qstr(member.name), toJson(member));
        }
        return object;
    }
    QJsonArray array;
    for (const Field& item : field.children) {
        array.append(toJson(item));
    }
    return array;
}

std::string toOutline(const Field& field) {
    std::string text;
    appendOutline(text, field, 0);
    return text;
}

double asWritten(float value) {
    return QByteArray::fromStdString(fmt::format("{}", value)).toDouble();
}

} // namespace ps
