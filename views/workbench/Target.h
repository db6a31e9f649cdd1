#pragma once

#include "core/base/Field.h"
#include "core/base/Ids.h"

#include <QMetaType>

#include <variant>

namespace ps::workbench {

/// A static, a piece of scenery or a building.
struct StaticId {
    LandblockId landblock;
    std::uint32_t index = 0; ///< Into that landblock's statics, or its buildings.
    bool building = false;

    bool operator==(const StaticId&) const = default;
};

/// Anything that can be selected or linked to.
using Target = std::variant<std::monostate, CellId, LandblockId, DataId, StaticId, ObjectId>;

inline bool isNothing(const Target& target) {
    return std::holds_alternative<std::monostate>(target);
}

/// Its id as people write it; empty for nothing.
QString idText(const Target& target);

/// What a decoded field's value names, if anything.
Target targetOf(const FieldValue& value);

} // namespace ps::workbench

Q_DECLARE_METATYPE(ps::workbench::Target)
