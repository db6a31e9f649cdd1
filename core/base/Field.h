#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

class QJsonValue;

namespace ps {

/// A number that reads best in hex. An inspector can follow it when it names something.
struct HexValue {
    enum class Names { Nothing, Record, Cell, Object };

    std::uint64_t value = 0;
    int digits = 8;
    Names names = Names::Nothing;

    bool operator==(const HexValue&) const = default;
};

using FieldValue = std::variant<std::monostate, bool, std::int64_t, float, double, HexValue, std::string>;

/// One node of a decoded record or message, for showing to people.
struct Field {
    enum class Shape {
        Value,
        Group, ///< Named children.
        List,  ///< Children in order.
        Tuple, ///< A list short enough for one line, such as a vector.
    };

    std::string name;
    Shape shape = Shape::Value;
    FieldValue value;
    std::vector<Field> children;
    std::size_t offset = 0; ///< Where its bytes begin.
    std::size_t size = 0;

    const Field* child(std::string_view childName) const;

    /// The value on one line; for a list, how long it is.
    std::string summary() const;
};

QJsonValue toJson(const Field& field);

/// The children as indented lines.
std::string toOutline(const Field& field);

/// The double that prints as the float does: 0.1, not 0.10000000149.
double asWritten(float value);

} // namespace ps
