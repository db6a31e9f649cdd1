#include "views/workbench/Target.h"

#include "core/base/Overloaded.h"
#include "core/base/QtText.h"

namespace ps::workbench {

Target targetOf(const effects::OwnerId& owner) {
    return std::visit([](const auto& id) { return Target(id); }, owner);
}

QString idText(const Target& target) {
    return std::visit(Overloaded{[](std::monostate) { return QString(); },
                                 [](const StaticId& id) {
                                     return qformat("{} {} {}", id.landblock, id.building ? "building" : "static",
                                                    id.index);
                                 },
                                 [](const EmitterId& id) {
                                     return qformat("{} emitter {}", idText(targetOf(id.owner)), id.serial).trimmed();
                                 },
                                 [](const auto& id) { return qstr(id); }},
                      target);
}

Target targetOf(const FieldValue& value) {
    const auto* hex = std::get_if<HexValue>(&value);
    if (!hex || hex->value == 0) {
        return {};
    }
    const auto id = static_cast<std::uint32_t>(hex->value);
    switch (hex->names) {
    case HexValue::Names::Record: return DataId(id);
    case HexValue::Names::Cell: return CellId(id);
    case HexValue::Names::Object: return ObjectId(id);
    case HexValue::Names::Nothing: break;
    }
    return {};
}

} // namespace ps::workbench
