#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace ps::content {

struct SqlToken {
    enum class Kind : std::uint8_t { Word, QuotedName, Variable, Number, String, Symbol, Unclosed, End };

    Kind kind = Kind::End;
    std::string_view text; ///< As written, with its quotes.
    int line = 1;

    /// Whether it is this keyword, given in lower case, or this symbol.
    bool is(std::string_view expected) const;

    /// Without quotes, in lower case.
    std::string name() const;

    /// What a string says, with its escapes undone.
    std::string string() const;
};

/// Cuts MySQL's dialect into tokens, and leaves out comments.
class SqlLexer {
public:
    /// The text must outlive it and its tokens.
    explicit SqlLexer(std::string_view text);

    const SqlToken& peek() const { return m_token; }
    SqlToken take();

    /// Takes the next token if it is that one.
    bool accept(std::string_view expected);

    /// Goes on from the first line after `token` that `resumes` accepts, given the text from its first visible
    /// character. Quotes and comments count for nothing, as a stray one is a likely cause of being lost.
    void resumeAfter(const SqlToken& token, bool (*resumes)(std::string_view rest));

private:
    void moveTo(std::size_t offset);
    bool skipSpace();
    std::size_t endOfQuoted(std::size_t start) const;
    std::size_t endOfWord(std::size_t start) const;
    void scan();

    std::string_view m_text;
    std::size_t m_lastCommentEnd;
    std::size_t m_at = 0;
    int m_line = 1;
    SqlToken m_token;
};

} // namespace ps::content
