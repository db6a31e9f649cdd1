#include "core/dat/records/Language.h"

#include "core/dat/records/Encodings.h"
#include "core/dat/records/StringHash.h"

namespace ps::dat {

void layout(Archive& io, TableString& string) {
    io.hex("id", string.id);
    io.field("table", string.table);
    wideTexts(io, "texts", string.texts);
    io.list<std::uint32_t>("variables", string.variables, [&io](std::uint32_t& hash) { io.hex({}, hash); });
    if (storedFlag(io, string.variableNames)) {
        wideTexts(io, "variableNames", *string.variableNames);
    }
}

void layout(Archive& io, StringTable& table) {
    io.field("id", table.id);
    io.field("version", table.version);
    packedTable(io, "strings", table.strings, table.buckets);
}

void layout(Archive& io, LanguageString& string) {
    io.field("id", string.id);
    packedText(io, "text", string.text);
}

void layout(Archive& io, LanguageInfo& info) {
    io.field("version", info.version);
    io.field("base", info.base);
    io.field("decimalDigits", info.decimalDigits);
    io.fieldAs<std::uint8_t>("leadingZero", info.leadingZero);
    io.field("groupSize", info.groupSize);
    wideText(io, "numerals", info.numerals);
    wideText(io, "decimalSeparator", info.decimalSeparator);
    wideText(io, "groupSeparator", info.groupSeparator);
    wideText(io, "negativeFormat", info.negativeFormat);
    io.fieldAs<std::uint8_t>("zeroIsSingular", info.zeroIsSingular);
    io.fieldAs<std::uint8_t>("oneIsSingular", info.oneIsSingular);
    io.fieldAs<std::uint8_t>("minusOneIsSingular", info.minusOneIsSingular);
    io.fieldAs<std::uint8_t>("moreIsSingular", info.moreIsSingular);
    io.fieldAs<std::uint8_t>("lessIsSingular", info.lessIsSingular);
    io.align();
    wideText(io, "treasurePrefixLetters", info.treasurePrefixLetters);
    wideText(io, "treasureMiddleLetters", info.treasureMiddleLetters);
    wideText(io, "treasureSuffixLetters", info.treasureSuffixLetters);
    wideText(io, "maleLetters", info.maleLetters);
    wideText(io, "femaleLetters", info.femaleLetters);
    io.field("inputMethod", info.inputMethod);
    io.field("wrapsAtSpaces", info.wrapsAtSpaces);
    wideText(io, "otherSettings", info.otherSettings);
    io.hex("otherFlags", info.otherFlags);
}

void layout(Archive& io, Glyph& glyph) {
    io.hex("id", glyph.id);
    io.field("x", glyph.x);
    io.field("y", glyph.y);
    io.field("width", glyph.width);
    io.field("height", glyph.height);
    io.field("spaceBefore", glyph.spaceBefore);
    io.field("spaceAfter", glyph.spaceAfter);
    io.field("spaceAbove", glyph.spaceAbove);
}

void layout(Archive& io, Font& font) {
    io.field("id", font.id);
    io.field("maxHeight", font.maxHeight);
    io.field("maxWidth", font.maxWidth);
    io.list<std::uint32_t>("glyphs", font.glyphs);
    io.field("horizontalBorder", font.horizontalBorder);
    io.field("verticalBorder", font.verticalBorder);
    io.field("baseline", font.baseline);
    io.field("foreground", font.foreground);
    io.field("background", font.background);
}

const TableString* StringTable::findNamed(std::string_view name) const {
    return find(stringHash(name));
}

} // namespace ps::dat
