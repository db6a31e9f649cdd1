#pragma once

#include "core/dat/records/Common.h"

namespace ps::dat {

struct WeenieMenu {
    std::string name;
    std::uint32_t weenie = 0;
    std::vector<WeenieMenu> children;
};

/// The menu from which the game's staff created objects.
struct ObjectHierarchy {
    static constexpr RecordType type = RecordType::ObjectHierarchy;
    static constexpr DataId usualId{0x0E00000D};

    DataId id = usualId;
    WeenieMenu root;
};

struct BadWeenie {
    std::uint32_t id = 0;
    std::uint32_t value = 1;
};

/// Weenie classes that should not exist.
struct BadData {
    static constexpr RecordType type = RecordType::BadData;
    static constexpr DataId usualId{0x0E00001A};

    DataId id = usualId;
    std::uint16_t buckets = 32;
    std::vector<BadWeenie> weenies;
};

void layout(Archive& io, ObjectHierarchy& hierarchy);
void layout(Archive& io, BadData& table);

} // namespace ps::dat
