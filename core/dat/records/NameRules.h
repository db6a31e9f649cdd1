#pragma once

#include "core/dat/records/Common.h"

namespace ps::dat {

struct TabooList {
    std::uint32_t id = 0;
    std::vector<std::string> patterns; ///< In lower case, with * for any letters.
};

struct TabooAudience {
    std::uint32_t id = 0;
    std::uint8_t buckets = 1;
    std::vector<TabooList> lists;
};

/// The words that chat hides and that names may not hold.
struct TabooTable {
    static constexpr RecordType type = RecordType::TabooTable;
    static constexpr DataId usualId{0x0E00001E};

    DataId id = usualId;
    std::uint8_t buckets = 1;
    std::vector<TabooAudience> audiences;
};

struct NameFilter {
    std::uint32_t id = 0; ///< The language: 1 is English.
    std::uint32_t mostRepeats = 0;
    std::uint32_t mostVowelsInARow = 0;
    std::uint32_t firstVowelWithin = 0;
    std::uint32_t nextVowelWithin = 0;
    std::string otherCharacters; ///< Allowed besides letters.
    std::vector<std::string> compoundLetters;
};

/// What makes a name pronounceable.
struct NameFilterTable {
    static constexpr RecordType type = RecordType::NameFilterTable;
    static constexpr DataId usualId{0x0E000020};

    DataId id = usualId;
    std::uint8_t buckets = 1;
    std::vector<NameFilter> languages;
};

void layout(Archive& io, TabooTable& table);
void layout(Archive& io, NameFilterTable& table);

} // namespace ps::dat
