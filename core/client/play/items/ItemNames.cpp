#include "core/client/play/items/ItemNames.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/dat/GameData.h"
#include "core/dat/records/CharGen.h"
#include "core/dat/records/Skills.h"
#include "core/net/messages/Objects.h"
#include "core/world/Assets.h"

#include <QRegularExpression>

namespace ps::client {
namespace {

/// A damaged table costs only its names.
template <class Record>
Record namesTable(const world::Assets& assets, DataId id) {
    try {
        return assets.data().find<Record>(id).value_or(Record());
    } catch (const Error&) {
        return {};
    }
}

/// "Green_Garnet" and "GreenGarnet" are both "Green Garnet".
std::string spacedName(const std::string& identifier) {
    static const QRegularExpression joint("_|(?<=[a-z])(?=[A-Z])");
    return qstr(identifier).replace(joint, " ").toStdString();
}

std::string pluralNameOf(const net::GameDescription& item) {
    const std::string& name = item.name;
    if (item.pluralName && !item.pluralName->empty()) {
        return *item.pluralName;
    }
    if (name.ends_with("ss") || name.ends_with("ch") || name.ends_with("sh") || name.ends_with('x')) {
        return name + "es";
    }
    return name.ends_with('s') ? name : name + 's';
}

} // namespace

ItemNames::ItemNames(const world::Assets& assets)
    : m_materials(namesTable<dat::DualDidMapper>(assets, dat::DualDidMapper::materialsId).names),
      m_creatureTypes(namesTable<dat::EnumMapper>(assets, DataId{0x2200000E}).names),
      m_spells(namesTable<dat::SpellTable>(assets, dat::SpellTable::usualId)) {
    for (const dat::Skill& each : namesTable<dat::SkillTable>(assets, dat::SkillTable::usualId).skills) {
        m_skills[each.id] = each.name;
    }
    for (const auto& each : namesTable<dat::CharGen>(assets, dat::CharGen::usualId).heritages) {
        m_heritages[each.id] = each.name;
    }
}

std::string ItemNames::material(std::uint32_t id) const {
    return id == 0 ? "" : spacedName(m_materials.valueOf(id));
}

std::string ItemNames::creatureType(std::uint32_t id) const {
    return id == 0 ? "" : spacedName(m_creatureTypes.valueOf(id));
}

std::string ItemNames::heritage(std::uint32_t id) const {
    const auto found = m_heritages.find(id);
    return found == m_heritages.end() ? "" : found->second;
}

std::string ItemNames::skill(std::uint32_t id) const {
    const auto found = m_skills.find(id);
    return found == m_skills.end() ? fmt::format("Skill {}", id) : found->second;
}

std::string fullName(const world::Assets& assets, const net::GameDescription& item) {
    const int count = item.stackSize.value_or(1);
    std::string name = count > 1 ? pluralNameOf(item) : item.name;
    const std::string material = item.material ? assets.shared<ItemNames>()->material(*item.material) : "";
    if (!material.empty() && name.find(material) == std::string::npos) {
        name = material + ' ' + name;
    }
    return count > 1 ? withThousands(count) + ' ' + name : name;
}

} // namespace ps::client
