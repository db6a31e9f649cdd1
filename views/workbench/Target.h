#pragma once

#include "core/base/Field.h"
#include "core/effects/EmitterId.h"

#include <QMetaType>

#include <variant>

namespace ps::workbench {

using effects::EmitterId;
using world::StaticId;

/// Anything that can be selected or linked to.
using Target = std::variant<std::monostate, CellId, LandblockId, DataId, StaticId, ObjectId, EmitterId>;

inline bool isNothing(const Target& target) {
    return std::holds_alternative<std::monostate>(target);
}

Target targetOf(const effects::OwnerId& owner);

/// Its id as people write it; empty for nothing.
QString idText(const Target& target);

/// What a decoded field's value names, if anything.
Target targetOf(const FieldValue& value);

} // namespace ps::workbench

Q_DECLARE_METATYPE(ps::workbench::Target)
