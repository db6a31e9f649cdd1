#include "core/base/Archive.h"
#include "core/base/Overloaded.h"
#include "core/base/QtText.h"
#include "core/dat/GameData.h"
#include "core/dat/Verify.h"
#include "core/dat/records/Mappers.h"
#include "core/dat/records/Spells.h"
#include "tests/support/ConformanceKit.h"
#include "tests/support/TestSuite.h"

#include <QJsonArray>

namespace ps::test {
namespace {

/// Our names for the fields of ACE's tables, where the words differ.
constexpr std::string_view aceTableNames =
    " icon_id=icon icon_image=icon specialized_cost=specialisedCost chargen_use=offeredAtCreation"
    " min_level=leastTraining learn_mod=learningRate w=bonus x=firstWeight y=secondWeight z=divisor attr1=first"
    " attr2=second attribute_xp_list=attributes vital_xp_list=vitals trained_skill_xp_list=trainedSkills"
    " specialized_skill_xp_list=specialisedSkills character_level_xplist=levels"
    " character_level_skill_credit_list=skillCredits desc=description bitfield=flags base_mana=mana"
    " base_range_constant=baseRange base_range_mod=rangePerSkill spell_economy_mod=economy meta_spell_type=kind"
    " meta_spell_id=innerId non_component_target_type=targetTypes mana_mod=manaPerTarget type=kind"
    " time=gestureSeconds text=word cdm=lossFactor contract_id=innerId contract_name=name"
    " description_progress=progressText name_npcstart=startNpc name_npcend=endNpc questflag_stamped=stampedFlag"
    " questflag_started=startedFlag questflag_finished=finishedFlag questflag_progress=progressFlag"
    " questflag_timer=timerFlag questflag_repeat_time=repeatFlag location_npcstart=startPlace"
    " location_npcend=endPlace location_quest_area=questPlace obj_cell_id=cell maneuvers=manoeuvres style=stance"
    " attack_height=height min_skill_level=leastSkill starter_areas=startingAreas locations=places setup_id=setup"
    " environment_setup_id=backdropSetup primary_start_areas=primaryAreas secondary_start_areas=secondaryAreas"
    " skills=skillPrices skill_num=id normal_cost=trainedCost primary_cost=specialisedCost templates=professions"
    " strength=attributes/0 endurance=attributes/1 coordination=attributes/2 quickness=attributes/3"
    " focus=attributes/4 self=attributes/5 normal_skills_list=trainedSkills primary_skills_list=specialisedSkills"
    " scale=scalePercent skin_pal_set=skinPaletteSet physics_table=scriptTable base_obj_desc=appearance"
    " obj_desc=appearance obj_desc_bald=baldAppearance icon_image_bald=baldIcon palette_id=basePalette"
    " texture_changes=textureSwaps anim_part_changes=partSwaps part_index=part old_texture=from new_texture=to"
    " hair_color_list=hairColours hair_style_list=hairStyles eye_color_list=eyeColours eye_strip_list=eyes"
    " nose_strip_list=noses mouth_strip_list=mouths headgear_list=headgear shirt_list=shirts pants_list=trousers"
    " footwear_list=footwear weenie_default=weenie clothing_colors_list=clothingDyes ";

const Field* tableMember(const Field& parent, const QString& aceName) {
    if (parent.shape == Field::Shape::Tuple) {
        return &parent.children.at(QString(parent.children.size() == 4 ? "wxyz" : "xyz").indexOf(aceName));
    }
    if (aceName == "frame") {
        return &parent; // a level that we do without
    }
    if (aceName.front().isDigit()) {
        const auto item = std::ranges::find(parent.children, aceName.toStdString(),
                                            [](const Field& candidate) { return candidate.children.at(0).summary(); });
        return item != parent.children.end() ? &*item : nullptr;
    }
    QString path = aceName;
    if (const std::size_t at = aceTableNames.find(fmt::format(" {}=", aceName)); at != std::string_view::npos) {
        path = qstr(aceTableNames.substr(at + aceName.size() + 2, 40)).section(' ', 0, 0);
    }
    for (qsizetype at = path.indexOf('_'); at >= 0; at = path.indexOf('_')) {
        path.replace(at, 2, path.at(at + 1).toUpper());
    }
    const Field* member = &parent;
    for (const QString& name : path.split('/')) {
        member = member != nullptr ? member->child(name.toStdString()) : nullptr;
    }
    return member;
}

bool sameTableValue(const QJsonValue& theirs, const FieldValue& ours) {
    const double number = theirs.isString() ? theirs.toString().toUInt(nullptr, 0) : theirs.toVariant().toDouble();
    return std::visit(Overloaded{[](std::monostate) { return false; },
                                 [&](const std::string& text) { return theirs == qstr(text); },
                                 [&](const HexValue& hex) { return number == static_cast<double>(hex.value); },
                                 [&](float value) { return static_cast<float>(number) == value; },
                                 [&](auto value) { return number == static_cast<double>(value); }},
                      ours);
}

/// Where ACE's account differs from our description. It shows a field that is not stored as 0.
QStringList tableDifferences(const QJsonValue& theirs, const Field* ours, const QString& path) {
    if (ours == nullptr) {
        return theirs == 0 ? QStringList() : QStringList(path + " is missing");
    }
    QStringList differences;
    const QJsonArray items = theirs.toArray();
    const QJsonObject members = theirs.toObject();
    if (ours->shape == Field::Shape::Value) {
        if (!sameTableValue(theirs, ours->value)) {
            differences.append(qformat("{} is {}, not {}", path, ours->summary(), theirs.toVariant().toString()));
        }
    } else if (ours->shape != Field::Shape::Group && items.size() + members.size() != std::ssize(ours->children)) {
        differences.append(path + " has another length");
    } else {
        for (qsizetype i = 0; i < items.size(); ++i) {
            differences += tableDifferences(items[i], &ours->children.at(i), qformat("{}/{}", path, i));
        }
        for (const QString& name : members.keys()) {
            differences += tableDifferences(members[name], tableMember(*ours, name), path + '/' + name);
        }
    }
    return differences;
}

} // namespace

class TablesTest : public QObject {
    Q_OBJECT

    static DataId idOf(const QJsonObject& row) { return parseDataId(row["id"].toString().toStdString()); }

    std::optional<dat::GameData> m_data;
    std::vector<QJsonObject> m_rows;

private slots:
    void initTestCase() {
        PS_REQUIRE_CONFORMANCE_KIT()
        m_data.emplace(conformancePath("play/world"));
        m_rows = conformanceRows("play/tables.jsonl");
        QVERIFY(!m_rows.empty());
    }

    void everyRecordIsDecoded() {
        const dat::Verification result = dat::verify(*m_data);
        QCOMPARE(result.skipped + result.failures.size(), 0U);
    }

    void readsTheFieldsThatAceReads() {
        std::map<DataId, Field> tables;
        QStringList differences;
        for (const QJsonObject& row : m_rows) {
            const dat::Entry entry = m_data->locate(idOf(row)).value();
            QCOMPARE(qstr(entry.typeName()), row["table"].toString());
            if (entry.type() == dat::RecordType::DualDidMapper) {
                continue;
            }
            if (!tables.contains(entry.id)) {
                tables[entry.id] = m_data->describe(entry);
            }
            const Field* parent = &tables[entry.id];
            if (row["key"].isDouble()) { // a row of the table's main list
                parent = parent->child("heritages") != nullptr ? parent->child("heritages") : &parent->children.at(1);
            }
            QJsonValue theirs = row["value"];
            if (entry.type() == dat::RecordType::SpellTable) {
                QJsonObject spell = theirs.toObject();
                spell.remove("formula");
                spell.remove("words");
                theirs = spell;
            } else if (entry.type() == dat::RecordType::SecondaryAttributeTable) {
                theirs = row["value"]["formula"];
            }
            const QString key = row["key"].toVariant().toString();
            differences += tableDifferences(theirs, tableMember(*parent, key), qformat("{}/{}", entry.id, key));
        }
        QVERIFY2(differences.isEmpty(), qPrintable(differences.mid(0, 20).join('\n')));
    }

    void spellsHaveAcesFormulasAndWords() {
        const auto spells = m_data->read<dat::SpellTable>(dat::SpellTable::usualId);
        const auto components = m_data->read<dat::SpellComponentTable>(dat::SpellComponentTable::usualId);
        std::size_t compared = 0;
        for (const QJsonObject& row : m_rows) {
            if (row["table"] == "SpellTable") {
                const dat::Spell* const spell = spells.find(row["key"].toInt());
                QVERIFY(spell != nullptr);
                QJsonArray formula;
                for (const std::uint32_t component : spell->components()) {
                    formula.append(qint64{component});
                }
                QCOMPARE(formula, row["value"]["formula"].toArray());
                QCOMPARE(qstr(components.wordsOf(*spell)), row["value"]["words"].toString());
                ++compared;
            }
        }
        QCOMPARE(compared, spells.spells.size());
    }

    void mappersHaveAcesClassesAndNames() {
        for (const QJsonObject& row : m_rows) {
            if (row["table"] == "DualDidMapper") {
                const auto mapper = m_data->read<dat::DualDidMapper>(idOf(row));
                QCOMPARE(qint64{mapper.weenies.valueOf(row["key"].toInt())}, row["value"]["wcid"].toInteger());
                QCOMPARE(qstr(mapper.names.valueOf(row["key"].toInt())), row["value"]["name"].toString());
            }
        }
    }
};
PS_TEST_SUITE(TablesTest)

} // namespace ps::test

#include "TablesTest.moc"
