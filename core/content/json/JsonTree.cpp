#include "core/content/json/JsonTree.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace ps::content {
namespace {

class JsonParser {
public:
    explicit JsonParser(std::string_view text) : m_rest(text) {}

    JsonNode document() {
        JsonNode root = value(0);
        skipBlanks();
        if (!m_rest.empty()) {
            fail("the end of the file");
        }
        return root;
    }

private:
    [[noreturn]] void fail(std::string_view expected) const {
        throw JsonError(m_line, fmt::format("it is not JSON: expected {}{}", expected,
                                            m_rest.empty() ? ", but the file ends" : ""));
    }

    void skipBlanks() {
        for (; !m_rest.empty() && std::string_view(" \t\r\n").find(m_rest[0]) != std::string_view::npos;
             m_rest.remove_prefix(1)) {
            m_line += m_rest[0] == '\n' || (m_rest[0] == '\r' && !m_rest.starts_with("\r\n")) ? 1 : 0;
        }
    }

    bool accept(std::string_view word) {
        skipBlanks();
        const bool found = m_rest.starts_with(word);
        m_rest.remove_prefix(found ? word.size() : 0);
        return found;
    }

    JsonNode value(int depth) {
        constexpr int deepest = 64;
        skipBlanks();
        JsonNode node{.kind = JsonNode::Kind::Number, .line = m_line};
        if (depth > deepest) {
            fail("less nesting");
        }
        if (accept("{")) {
            node.kind = JsonNode::Kind::Object;
            readItems(node, "}", depth);
        } else if (accept("[")) {
            node.kind = JsonNode::Kind::Array;
            readItems(node, "]", depth);
        } else if (m_rest.starts_with('"')) {
            node.kind = JsonNode::Kind::Text;
            node.text = string();
        } else if (accept("null")) {
            node.kind = JsonNode::Kind::Null;
        } else if (accept("true")) {
            node.number = 1;
        } else if (!accept("false")) {
            const auto [end, error] = std::from_chars(m_rest.data(), m_rest.data() + m_rest.size(), node.number);
            if (error != std::errc() || !std::isfinite(node.number)) {
                fail("a value");
            }
            m_rest.remove_prefix(static_cast<std::size_t>(end - m_rest.data()));
        }
        return node;
    }

    void readItems(JsonNode& node, std::string_view closing, int depth) {
        for (bool first = true; !accept(closing); first = false) {
            if (!first && !accept(",")) {
                fail(fmt::format("a comma or {}", closing));
            }
            std::string key;
            if (node.kind == JsonNode::Kind::Object) {
                key = string();
                if (!accept(":")) {
                    fail("a colon");
                }
            }
            node.items.push_back(value(depth + 1));
            node.items.back().key = std::move(key);
        }
    }

    std::string string() {
        if (!accept("\"")) {
            fail("a name in double quotes");
        }
        std::size_t end = 0;
        while (end < m_rest.size() && m_rest[end] != '"' && m_rest[end] != '\n') {
            end += m_rest[end] == '\\' ? 2 : 1;
        }
        if (end >= m_rest.size() || m_rest[end] != '"') {
            fail("a closing quote");
        }
        const std::string_view written = m_rest.substr(0, end);
        m_rest.remove_prefix(end + 1);
        if (written.find('\\') == std::string_view::npos) {
            return std::string(written);
        }
        const QByteArray alone = QByteArray::fromStdString(fmt::format("[\"{}\"]", written));
        return QJsonDocument::fromJson(alone).array().at(0).toString().toStdString();
    }

    std::string_view m_rest;
    int m_line = 1;
};

} // namespace

const JsonNode& JsonNode::operator[](std::string_view name) const {
    static const JsonNode none;
    const auto found = std::ranges::find(items, name, &JsonNode::key);
    return found == items.end() ? none : *found;
}

JsonNode parseJson(std::string_view text) {
    return JsonParser(text).document();
}

} // namespace ps::content
