#include "core/dat/records/WeenieLists.h"

#include "core/dat/records/Encodings.h"

namespace ps::dat {

namespace {

void weenieMenu(Archive& io, std::string_view name, WeenieMenu& menu, int depth) {
    limitNesting(io, depth);
    io.group(name, [&] {
        obfuscatedText(io, "name", menu.name);
        io.field("weenie", menu.weenie);
        io.list<std::uint32_t>("children", menu.children,
                               [&](WeenieMenu& child) { weenieMenu(io, {}, child, depth + 1); });
    });
}

} // namespace

void layout(Archive& io, ObjectHierarchy& hierarchy) {
    io.field("id", hierarchy.id);
    weenieMenu(io, "root", hierarchy.root, 1);
}

void layout(Archive& io, BadWeenie& weenie) {
    io.field("id", weenie.id);
    io.field("value", weenie.value);
}

void layout(Archive& io, BadData& table) {
    io.field("id", table.id);
    hashTable(io, "weenies", table.weenies, table.buckets);
}

} // namespace ps::dat
