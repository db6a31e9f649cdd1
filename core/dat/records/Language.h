#pragma once

#include "core/dat/records/Common.h"

namespace ps::dat {

struct TableString {
    std::uint32_t id = 0; ///< The stringHash() of its name.
    DataId table;
    std::vector<std::string> texts;
    std::vector<std::uint32_t> variables;
    std::optional<std::vector<std::string>> variableNames;
};

/// Some of the interface's text. It is in the language file.
struct StringTable {
    static constexpr RecordType type = RecordType::StringTable;

    DataId id;
    std::uint32_t version = 1;
    std::uint8_t buckets = 1;
    std::vector<TableString> strings;

    const TableString* find(std::uint32_t key) const { return findById(strings, key); }

    /// By a name such as "ID_CharacterTitle_Adventurer".
    const TableString* findNamed(std::string_view name) const;
};

/// A help text of character creation. It is in the portal file, and was never translated.
struct LanguageString {
    static constexpr RecordType type = RecordType::LanguageString;

    DataId id;
    std::string text;
};

/// How a language writes numbers and marks genders. It is in the language file.
struct LanguageInfo {
    static constexpr RecordType type = RecordType::LanguageInfo;
    static constexpr DataId usualId{0x41000000};

    DataId id = usualId; ///< Not stored.
    std::int32_t version = 0;
    std::uint16_t base = 10;
    std::uint16_t decimalDigits = 0;
    bool leadingZero = false;
    std::uint16_t groupSize = 3;
    std::string numerals;
    std::string decimalSeparator;
    std::string groupSeparator;
    std::string negativeFormat;
    bool zeroIsSingular = false;
    bool oneIsSingular = true;
    bool minusOneIsSingular = false;
    bool moreIsSingular = false;
    bool lessIsSingular = false;
    std::string treasurePrefixLetters;
    std::string treasureMiddleLetters;
    std::string treasureSuffixLetters;
    std::string maleLetters;
    std::string femaleLetters;
    std::array<std::uint32_t, 17> inputMethod{}; ///< The switches and colours of the input method's windows.
    std::int32_t wrapsAtSpaces = 1;
    std::string otherSettings;
    std::uint32_t otherFlags = 0;
};

/// All in pixels.
struct Glyph {
    std::uint16_t id = 0; ///< Its UTF-16 code unit.
    std::uint16_t x = 0;  ///< In the font's images.
    std::uint16_t y = 0;
    std::uint8_t width = 0;
    std::uint8_t height = 0;
    std::int8_t spaceBefore = 0;
    std::int8_t spaceAfter = 0;
    std::int8_t spaceAbove = 0;
};

struct Font {
    static constexpr RecordType type = RecordType::Font;

    DataId id;
    std::uint32_t maxHeight = 0;
    std::uint32_t maxWidth = 0;
    std::vector<Glyph> glyphs;
    std::uint32_t horizontalBorder = 0;
    std::uint32_t verticalBorder = 0;
    std::uint32_t baseline = 0;
    DataId foreground; ///< A RenderSurface, as is the next.
    DataId background;
};

void layout(Archive& io, StringTable& table);
void layout(Archive& io, LanguageString& string);
void layout(Archive& io, LanguageInfo& info);
void layout(Archive& io, Font& font);

} // namespace ps::dat
