#include "core/content/sql/SqlLexer.h"

#include <algorithm>

namespace ps::content {
namespace {

constexpr std::size_t notFound = std::string_view::npos;

char lowerCase(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool isSpace(char letter) {
    return letter == ' ' || (letter >= '\t' && letter <= '\r');
}

bool isWordLetter(char letter) {
    return isDigit(letter) || (lowerCase(letter) >= 'a' && lowerCase(letter) <= 'z') || letter == '_' ||
           letter == '$' || static_cast<unsigned char>(letter) >= 0x80;
}

char escaped(char letter) {
    constexpr std::string_view letters = "0bnrtZ";
    constexpr std::string_view meanings("\0\b\n\r\t\x1A", letters.size());
    const std::size_t index = letters.find(letter);
    return index == notFound ? letter : meanings[index];
}

} // namespace

bool SqlToken::is(std::string_view expected) const {
    return (kind == Kind::Word || kind == Kind::Symbol) && std::ranges::equal(text, expected, {}, lowerCase);
}

std::string SqlToken::name() const {
    std::string lower(kind == Kind::QuotedName || kind == Kind::String ? text.substr(1, text.size() - 2) : text);
    std::ranges::transform(lower, lower.begin(), lowerCase);
    return lower;
}

std::string SqlToken::string() const {
    std::string said;
    for (std::size_t i = 1; i + 1 < text.size(); ++i) {
        if (text[i] == '\\') {
            said += escaped(text[++i]);
        } else {
            said += text[i];
            i += text[i] == text[0] ? 1 : 0;
        }
    }
    return said;
}

SqlLexer::SqlLexer(std::string_view text) : m_text(text), m_lastCommentEnd(text.rfind("*/")) {
    scan();
}

SqlToken SqlLexer::take() {
    const SqlToken token = m_token;
    scan();
    return token;
}

bool SqlLexer::accept(std::string_view expected) {
    const bool found = m_token.is(expected);
    if (found) {
        scan();
    }
    return found;
}

void SqlLexer::resumeAfter(const SqlToken& token, bool (*resumes)(std::string_view rest)) {
    m_at = static_cast<std::size_t>(token.text.data() - m_text.data());
    m_line = token.line;
    do {
        moveTo(m_text.find_first_not_of(" \t\r\n", m_text.find_first_of("\r\n", m_at)));
    } while (m_at < m_text.size() && !resumes(m_text.substr(m_at)));
    scan();
}

void SqlLexer::moveTo(std::size_t offset) {
    for (const std::size_t end = std::min(offset, m_text.size()); m_at < end; ++m_at) {
        if (m_text[m_at] == '\n' || (m_text[m_at] == '\r' && !m_text.substr(m_at).starts_with("\r\n"))) {
            ++m_line;
        }
    }
}

/// False if it stops at a comment that never ends.
bool SqlLexer::skipSpace() {
    while (m_at < m_text.size()) {
        const std::string_view rest = m_text.substr(m_at);
        if (isSpace(rest[0])) {
            moveTo(m_at + 1);
        } else if (rest.starts_with("/*")) {
            if (m_lastCommentEnd == notFound || m_lastCommentEnd < m_at + 2) {
                return false;
            }
            moveTo(m_text.find("*/", m_at + 2) + 2);
        } else if (rest[0] == '#' || (rest.starts_with("--") && (rest.size() == 2 || !isDigit(rest[2])))) {
            moveTo(m_text.find_first_of("\r\n", m_at));
        } else if (rest.starts_with("\xEF\xBB\xBF") || rest.starts_with("\xC2\xA0")) {
            moveTo(m_at + (rest[0] == '\xEF' ? 3 : 2)); // the mark of a file that was joined on, or a no-break space
        } else {
            break;
        }
    }
    return true;
}

std::size_t SqlLexer::endOfQuoted(std::size_t start) const {
    const char quote = m_text[start];
    for (std::size_t i = start + 1; i < m_text.size(); ++i) {
        const bool doubled = m_text[i] == quote && i + 1 < m_text.size() && m_text[i + 1] == quote;
        if (doubled || (m_text[i] == '\\' && quote != '`')) {
            ++i;
        } else if (m_text[i] == quote) {
            return i + 1;
        }
    }
    return notFound;
}

std::size_t SqlLexer::endOfWord(std::size_t start) const {
    const bool decimal = m_token.kind == SqlToken::Kind::Number && !m_text.substr(start).starts_with("0x");
    std::size_t end = start + 1;
    for (; end < m_text.size(); ++end) {
        const char letter = m_text[end];
        const bool signsExponent = (letter == '-' || letter == '+') && lowerCase(m_text[end - 1]) == 'e';
        if (!isWordLetter(letter) && !(decimal && (letter == '.' || signsExponent))) {
            break;
        }
    }
    return end;
}

void SqlLexer::scan() {
    using enum SqlToken::Kind;
    const bool closed = skipSpace();
    const std::string_view rest = m_text.substr(m_at);
    std::size_t end = m_at + 1;
    if (rest.empty()) {
        m_token.kind = End;
    } else if (!closed) {
        m_token.kind = Unclosed;
        end = m_at + 2;
    } else if (rest[0] == '\'' || rest[0] == '"' || rest[0] == '`') {
        const std::size_t closing = endOfQuoted(m_at);
        const SqlToken::Kind quoted = rest[0] == '`' ? QuotedName : String;
        m_token.kind = closing == notFound ? Unclosed : quoted;
        end = closing == notFound ? end : closing;
    } else if (isDigit(rest[0]) || (rest[0] == '.' && rest.size() > 1 && isDigit(rest[1]))) {
        m_token.kind = Number;
        end = endOfWord(m_at);
    } else if (isWordLetter(rest[0]) || rest[0] == '@') {
        m_token.kind = rest[0] == '@' ? Variable : Word;
        end = endOfWord(m_at);
    } else {
        m_token.kind = Symbol;
        const std::string_view pair = rest.substr(0, 2);
        end += pair == "<=" || pair == ">=" || pair == "<>" || pair == "!=" || pair == ":=" ? 1 : 0;
    }
    m_token.text = rest.substr(0, end - m_at);
    m_token.line = m_line;
    moveTo(end);
}

} // namespace ps::content
