#include "core/net/layouts/Parts.h"

namespace ps::net {

void wireField(Archive& io, std::string_view name, bool& value) {
    io.fieldAs<std::uint32_t>(name, value);
}

void wireField(Archive& io, std::string_view name, std::string& value) {
    io.text(name, value);
}

void wireField(Archive& io, std::string_view name, Position& position) {
    io.group(name, [&] {
        io.field("cell", position.cell);
        io.field("xyz", position.frame.origin);
        io.field("wxyz", position.frame.orientation);
    });
}

void textsField(Archive& io, std::string_view name, std::vector<std::string>& texts) {
    io.list<std::uint32_t>(name, texts, [&](std::string& text) { io.text({}, text); });
}

void showPacked(Archive& io, std::string_view name, std::int64_t value) {
    io.custom(name, [] {}, [&] { return value; });
}

void sequencesField(Archive& io, std::initializer_list<NamedSequence> sequences) {
    io.group("sequences", [&] {
        for (const NamedSequence& sequence : sequences) {
            io.field(sequence.name, sequence.value);
        }
    });
}

} // namespace ps::net
