#include "core/content/sql/SqlValue.h"

#include "core/base/QtText.h"

#include <charconv>
#include <cmath>
#include <limits>
#include <optional>

namespace ps::content {
namespace {

using ValueKind = SqlValue::Kind;
using TokenKind = SqlToken::Kind;

std::optional<double> wholeNumberIn(std::string_view digits, int base) {
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number, base);
    return error == std::errc() && end == digits.data() + digits.size() ? std::optional(static_cast<double>(number))
                                                                        : std::nullopt;
}

std::optional<double> decimalIn(std::string_view text) {
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() && std::isfinite(number) ? std::optional(number)
                                                                                             : std::nullopt;
}

std::string excerptOf(const SqlToken& token) {
    constexpr std::size_t longest = 30;
    return plainText(qstr(token.text.substr(0, longest)).toStdString()) + (token.text.size() > longest ? "…" : "");
}

class ExpressionReader {
public:
    ExpressionReader(SqlLexer& lexer, const SqlNames& names) : m_lexer(lexer), m_names(names) {}

    SqlValue sum() {
        SqlValue value = product();
        while (nextIsOneOf("+-|&")) {
            const char sign = m_lexer.take().text[0];
            value = combined(value, sign, product());
        }
        return value;
    }

private:
    bool nextIsOneOf(std::string_view signs) const {
        return m_lexer.peek().kind == TokenKind::Symbol && signs.find(m_lexer.peek().text[0]) != std::string_view::npos;
    }

    static SqlValue combined(const SqlValue& left, char sign, const SqlValue& right) {
        const double a = left.number;
        const double b = right.number;
        const bool known = left.kind == ValueKind::Number && right.kind == ValueKind::Number;
        double result = std::numeric_limits<double>::infinity();
        switch (sign) {
        case '+': result = a + b; break;
        case '-': result = a - b; break;
        case '*': result = a * b; break;
        case '/': result = b == 0 ? result : a / b; break;
        default: break;
        }
        return {known && std::isfinite(result) ? ValueKind::Number : ValueKind::Unknown, result, left.token};
    }

    SqlValue product() {
        SqlValue value = signedOperand();
        while (nextIsOneOf("*/%")) {
            const char sign = m_lexer.take().text[0];
            value = combined(value, sign, signedOperand());
        }
        return value;
    }

    SqlValue signedOperand() {
        bool negative = false;
        while (nextIsOneOf("+-")) {
            negative = negative != m_lexer.take().is("-");
        }
        const SqlValue value = operand();
        return negative ? combined({ValueKind::Number, 0, value.token}, '-', value) : value;
    }

    SqlValue operand() {
        const SqlToken token = m_lexer.peek();
        if (token.is("(")) {
            return bracketed();
        }
        if (token.kind == TokenKind::Symbol || token.kind == TokenKind::Unclosed || token.kind == TokenKind::End) {
            failAt(token, "a value");
        }
        m_lexer.take();
        if (token.kind == TokenKind::Number) {
            const bool hex = token.text.starts_with("0x");
            return numberFrom(hex ? wholeNumberIn(token.text.substr(2), 16) : decimalIn(token.text), token);
        }
        if (token.kind == TokenKind::String) {
            return {ValueKind::Text, 0, token};
        }
        return token.kind == TokenKind::Word ? word(token) : named(token);
    }

    static SqlValue numberFrom(std::optional<double> number, const SqlToken& token) {
        if (!number) {
            failAt(token, "a number");
        }
        return {ValueKind::Number, *number, token};
    }

    SqlValue word(const SqlToken& token) {
        if (token.is("null") || token.is("default")) {
            return {token.is("null") ? ValueKind::Null : ValueKind::Default, 0, token};
        }
        if (token.is("true") || token.is("false")) {
            return {ValueKind::Number, token.is("true") ? 1.0 : 0.0, token};
        }
        if (m_lexer.peek().kind == TokenKind::String) {
            if (token.is("b") || token.is("x")) {
                return numberFrom(wholeNumberIn(m_lexer.take().string(), token.is("b") ? 2 : 16), token);
            }
            if (token.is("n") || token.text.starts_with('_')) { // a character set
                return {ValueKind::Text, 0, m_lexer.take()};
            }
        }
        if (m_lexer.accept("(")) {
            skipToClosingBracket();
            return named(token);
        }
        // A bare word that names nothing, such as NaN, is no number.
        return m_names.contains(token.name()) ? named(token) : SqlValue{ValueKind::Text, 0, token};
    }

    SqlValue named(const SqlToken& token) const {
        const auto found = m_names.find(token.name());
        if (found != m_names.end()) {
            return found->second;
        }
        return {token.kind == TokenKind::Variable ? ValueKind::Null : ValueKind::Unknown, 0, token};
    }

    SqlValue bracketed() {
        constexpr int deepest = 32;
        const SqlToken opening = m_lexer.take();
        if (!m_lexer.peek().is("select") && m_depth < deepest) {
            ++m_depth;
            const SqlValue value = sum();
            --m_depth;
            if (m_lexer.accept(")")) {
                return value;
            }
        }
        skipToClosingBracket();
        return {ValueKind::Unknown, 0, opening};
    }

    void skipToClosingBracket() {
        for (int open = 1; open > 0;) {
            const SqlToken& token = m_lexer.peek();
            if (token.is(";") || token.kind == TokenKind::End || token.kind == TokenKind::Unclosed) {
                failAt(token, "a closing bracket");
            }
            open += (token.is("(") ? 1 : 0) - (token.is(")") ? 1 : 0);
            m_lexer.take();
        }
    }

    SqlLexer& m_lexer;
    const SqlNames& m_names;
    int m_depth = 0;
};

} // namespace

double SqlValue::toNumber(std::string_view column) const {
    if (kind == Kind::Number) {
        return number;
    }
    if (kind == Kind::Null || kind == Kind::Default) {
        return std::numeric_limits<double>::quiet_NaN();
    }
    if (kind == Kind::Unknown) {
        throw UnsupportedSql("the value of {} is an expression that only a database can work out", column);
    }
    const std::string text = token.kind == TokenKind::String ? token.string() : std::string();
    if (text.size() == 1 && (text[0] == 0 || text[0] == 1)) {
        return text[0];
    }
    if (const auto quoted = decimalIn(text)) {
        return *quoted;
    }
    failAt(token, fmt::format("a number for {}", column));
}

std::string SqlValue::toText(std::string_view column) const {
    if (kind == Kind::Text && token.kind == TokenKind::String) {
        return token.string();
    }
    if (kind == Kind::Text || kind == Kind::Null) {
        failAt(token, fmt::format("quoted text for {}", column));
    }
    return kind == Kind::Default ? std::string() : fmt::format("{}", toNumber(column));
}

SqlValue readSqlValue(SqlLexer& lexer, const SqlNames& names) {
    return ExpressionReader(lexer, names).sum();
}

void failAt(const SqlToken& found, std::string_view expected) {
    if (found.kind == TokenKind::Unclosed) {
        throw Error("the {} on line {} is never closed", found.text == "/*" ? "comment" : "quote", found.line);
    }
    throw Error("expected {}, but found {}", expected,
                found.kind == TokenKind::End ? "the end of the file" : fmt::format("“{}”", excerptOf(found)));
}

} // namespace ps::content
