#include "core/dat/records/NameRules.h"

#include "core/dat/records/Encodings.h"

namespace ps::dat {

void layout(Archive& io, TabooList& list) {
    io.field("id", list.id);
    io.list<std::uint32_t>("patterns", list.patterns, [&io](std::string& text) { packedText(io, {}, text); });
}

void layout(Archive& io, TabooAudience& audience) {
    io.field("id", audience.id);
    packedTable(io, "lists", audience.lists, audience.buckets);
}

void layout(Archive& io, TabooTable& table) {
    io.field("id", table.id);
    packedTable(io, "audiences", table.audiences, table.buckets);
}

void layout(Archive& io, NameFilter& filter) {
    io.field("id", filter.id);
    io.field("mostRepeats", filter.mostRepeats);
    io.field("mostVowelsInARow", filter.mostVowelsInARow);
    io.field("firstVowelWithin", filter.firstVowelWithin);
    io.field("nextVowelWithin", filter.nextVowelWithin);
    wideText(io, "otherCharacters", filter.otherCharacters);
    wideTexts(io, "compoundLetters", filter.compoundLetters);
}

void layout(Archive& io, NameFilterTable& table) {
    io.field("id", table.id);
    packedTable(io, "languages", table.languages, table.buckets);
}

} // namespace ps::dat
