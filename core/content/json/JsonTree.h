#pragma once

#include "core/base/Error.h"

#include <vector>

namespace ps::content {

/// A JSON value that knows its line, which those of Qt do not.
struct JsonNode {
    enum class Kind : std::uint8_t { Null, Number, Text, Array, Object };

    Kind kind = Kind::Null;
    int line = 0;
    double number = 0; ///< True is 1, and false 0.
    std::string text;
    std::string key; ///< Its name in the object that holds it.
    std::vector<JsonNode> items;

    /// A null node if it has no such member.
    const JsonNode& operator[](std::string_view name) const;
    explicit operator bool() const { return kind != Kind::Null; }
};

class JsonError : public Error {
public:
    JsonError(int where, std::string_view cause) : Error("{}", cause), line(where) {}

    int line;
};

/// Throws a JsonError.
JsonNode parseJson(std::string_view text);

} // namespace ps::content
