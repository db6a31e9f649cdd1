#include "core/client/login/NewCharacter.h"

#include "core/dat/DatWriter.h"
#include "core/net/Message.h"
#include "tests/support/DemoData.h"
#include "tests/support/TestSuite.h"

#include <QTemporaryDir>

#include <set>

namespace ps::test {
namespace {

/// Skill 1 is free, 2 and 3 are ordinary, 4 is cheaper for this heritage, 5 is dear, and 6 is not in the table.
client::CreationTables sampleCreationTables() {
    const dat::Gender gender{.id = 2,
                             .hairColours = std::vector<DataId>(3),
                             .hairStyles = std::vector<dat::HairStyle>(5),
                             .eyes = std::vector<dat::EyeStyle>(2),
                             .shirts = std::vector<dat::Garment>(4),
                             .clothingDyes = {17, 85}};
    const dat::Heritage heritage{.id = 7,
                                 .attributeCredits = 330,
                                 .skillCredits = 20,
                                 .primaryAreas = {3},
                                 .skillPrices = {{4, 1, 2}},
                                 .professions = {{.attributes = {10, 10, 10, 10, 10, 10}},
                                                 {.attributes = {100, 90, 60, 50, 20, 10},
                                                  .trainedSkills = {5, 3, 6, 99},
                                                  .specialisedSkills = {2, 4}},
                                                 {.attributes = {500, 100, 100, 100, 0, 0}}},
                                 .genders = {gender}};
    const auto skill = [](std::uint32_t id, std::int32_t trained, std::int32_t specialised) {
        return dat::Skill{.id = id, .trainedCost = trained, .specialisedCost = specialised, .offeredAtCreation = true};
    };
    return {{.heritages = {heritage}},
            dat::SkillTable{
                .skills = {skill(1, 0, 4), skill(2, 6, 12), skill(3, 5, 9), skill(4, 8, 16), skill(5, 16, 28)}}};
}

net::CharacterCreate sampleCharacter(std::size_t profession, const std::string& name = "Ana", std::uint32_t seed = 1) {
    return client::newCharacter(sampleCreationTables(), {.profession = profession, .name = name}, seed);
}

QList<std::uint32_t> attributesAskedFor(const net::CharacterCreate& made) {
    return {made.strength, made.endurance, made.coordination, made.quickness, made.focus, made.self};
}

} // namespace

class NewCharacterTest : public QObject {
    Q_OBJECT

private slots:
    void namesTheTablesIdsAndNotPlacesInItsLists() {
        const net::CharacterCreate made = sampleCharacter(1);
        QCOMPARE(made.heritage, 7U);
        QCOMPARE(made.sex, 2U);
        QCOMPARE(made.templateIndex, 1);
        QCOMPARE(made.startArea, 3U);
    }

    void attributesAreTheTemplatesWithinTheCredits() {
        using Values = QList<std::uint32_t>;
        QCOMPARE(attributesAskedFor(sampleCharacter(1)), (Values{100, 90, 60, 50, 20, 10}));
        QCOMPARE(attributesAskedFor(sampleCharacter(0)), (Values{55, 55, 55, 55, 55, 55}));
        QCOMPARE(attributesAskedFor(sampleCharacter(2)), (Values{77, 77, 78, 78, 10, 10}));
    }

    void skillsAreThoseThatTheServerKnowsAndTheCreditsCover() {
        using enum net::Training;
        std::vector expected{Unusable, Trained, Specialised, Trained, Specialised, Untrained};
        expected.resize(55, Unusable);
        QVERIFY(sampleCharacter(1).skills == expected);
    }

    void ownChoicesAreTakenOnlyWithinTheRules() {
        client::CreationTables tables = sampleCreationTables();
        tables.choices.startingAreas.resize(5);
        tables.choices.heritages[0].secondaryAreas = {1, 3, 9};
        QVERIFY((client::startingAreasOf(tables, tables.choices.heritages[0]) == std::vector<std::uint32_t>{3, 1}));
        client::CharacterChoice choice{.name = "Ana",
                                       .attributes = {{100, 100, 100, 10, 10, 10}},
                                       .skills = sampleCharacter(0).skills,
                                       .looks = {{.hairStyle = 4}},
                                       .startArea = 1};
        const net::CharacterCreate made = client::newCharacter(tables, choice, 1);
        QVERIFY(made.coordination == 100 && made.looks.hairStyle == 4 && made.startArea == 1);

        choice.startArea = 2;
        PS_VERIFY_ERROR(client::newCharacter(tables, choice, 1), "no such starting town");
        std::vector<net::Training> skills = made.skills;
        skills[5] = net::Training::Specialised;
        choice.skills = skills;
        PS_VERIFY_ERROR(client::newCharacter(tables, choice, 1), "8 credits more");
        skills[6] = net::Training::Untrained;
        choice.skills = skills;
        PS_VERIFY_ERROR(client::newCharacter(tables, choice, 1), "no such skill");
        choice.attributes = {100, 100, 100, 11, 10, 10};
        PS_VERIFY_ERROR(client::newCharacter(tables, choice, 1), "come to 331");
    }

    void looksVaryWithinTheLists() {
        std::set<std::uint32_t> hairStyles;
        for (std::uint32_t seed = 0; seed < 100; ++seed) {
            const net::CharacterLooks looks = sampleCharacter(0, "Ana", seed).looks;
            hairStyles.insert(looks.hairStyle);
            QVERIFY(looks.hairColour < 3 && looks.eyes < 2 && looks.shirtStyle < 4 && looks.nose == 0);
            QVERIFY(looks.shirtColour == 17 || looks.shirtColour == 85);
            QVERIFY(looks.skinShade >= 0 && looks.skinShade < 1);
        }
        QVERIFY((hairStyles == std::set<std::uint32_t>{0, 1, 2, 3, 4}));
    }

    void namesAreTidiedOrRefused() {
        QCOMPARE(sampleCharacter(0, "  ana  al-Tar'a ").name, std::string("Ana al-Tar'a"));
        PS_VERIFY_ERROR(sampleCharacter(0, " "), "Give the character a name");
        for (const std::string& name : {std::string("+Admin"), std::string("R2"), std::string(33, 'a')}) {
            PS_VERIFY_ERROR(sampleCharacter(0, name), "begins with a letter");
        }
        PS_VERIFY_ERROR(sampleCharacter(3), "no such template");
    }

    void theDemoWorldsTableMakesARequestThatCanBeSent() {
        const auto made = client::newCharacter(client::readCreationTables(*demoData()), {.name = "Ana"}, 1);
        const net::Message message = net::Message::from(made);
        QVERIFY(message.is<net::CharacterCreate>());
        QCOMPARE(message.as<net::CharacterCreate>()->skills.size(), net::CharacterCreate::skillCount);
        QCOMPARE(std::ranges::count(made.skills, net::Training::Trained), 6);
    }

    void dataWithoutTheTableIsExplained() {
        const QTemporaryDir folder;
        dat::DataBuilder().write(folder.path());
        PS_VERIFY_ERROR(client::readCreationTables(dat::GameData(folder.path())), "has no CharGen table");
    }
};

PS_TEST_SUITE(NewCharacterTest)

} // namespace ps::test

#include "NewCharacterTest.moc"
