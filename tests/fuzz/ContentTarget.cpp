#include "core/base/Error.h"
#include "core/content/ContentLoader.h"
#include "tests/fuzz/Target.h"

#include <array>

namespace ps::fuzz {
namespace {

std::vector<Bytes> contentSeeds() {
    constexpr std::array<std::string_view, 4> texts{
        "DELETE FROM `landblock_instance` WHERE `landblock` = 0x0108;\n"
        "INSERT INTO landblock_instance VALUES (0x70108000, 7, 0x01080100, 1, -2E-1, 3, 1, 0, 0, 0, False); /* Door "
        "*/\n"
        "INSERT INTO landblock_instance_link (parent_GUID, child_GUID) VALUES (0x70108000, 2)\n, (0x70108000, 3);\n"
        "UPDATE landblock_instance SET origin_Z = (origin_Z + 1) * 2 WHERE guid BETWEEN 1 AND 0x7FFFFFFF;",
        "INSERT INTO weenie VALUES (7, 'it''s', 7, NOW());\n"
        "INSERT INTO weenie_properties_emote (object_Id) VALUES (7); SET @p = LAST_INSERT_ID();\n"
        "INSERT INTO weenie_properties_emote_action SET emote_Id = @p, `order` = 0, type = 99, obj_Cell_Id = 9, "
        "angles_W = 1;",
        R"({"wcid": 7, "weenieType": 7, "stringStats": [{"key": 1, "value": "a\n"}], "didStats": [{"key": 1, "value": 2}]})",
        R"({"key": 17301504, "value": {"links": [{"target": 1, "source": 2}], "weenies": [{"id": 1, "wcid": 7, )"
        R"("pos": {"objcell_id": 17301760, "frame": {"origin": {"x": 1}, "angles": {"w": 1}}}}]}})"};
    std::vector<Bytes> seeds;
    seeds.reserve(texts.size());
    for (const std::string_view text : texts) {
        seeds.emplace_back(text.begin(), text.end());
    }
    return seeds;
}

bool runContent(ByteView input) {
    content::Content read;
    try {
        read = content::loadContent({scratchFile("content.sql", input)});
    } catch (const Error&) {
        return false;
    }
    for (const auto& [landblock, instances] : read.instances) {
        for (const content::Instance& instance : instances) {
            require(isFinite(instance.position.frame), "an instance's position is finite");
            require(read.instance(instance.guid) == &instance, "an instance is found by its guid");
        }
    }
    return read.unreadable.empty();
}

} // namespace

Target contentTarget() {
    return {"content", contentSeeds, runContent};
}

} // namespace ps::fuzz
