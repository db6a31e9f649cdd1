#include "core/server/Dressing.h"

#include "core/dat/GameData.h"
#include "core/dat/records/CharGen.h"
#include "core/server/GameServer.h"
#include "tests/support/ClientRig.h"
#include "tests/support/DemoObjects.h"
#include "tests/support/TestSuite.h"
#include "tests/support/TestWorld.h"

namespace ps::test {

class DressingTest : public QObject {
    Q_OBJECT

    static constexpr LandblockId meadow{0x40, 0x40};
    static constexpr DataId usualBody{0x02000010};
    static constexpr DataId bonyBody{0x02000011};
    static constexpr DataId bodyPalette{0x04000001};
    static constexpr std::uint8_t headPart = 16;
    static constexpr std::uint8_t chestPart = 9;

    static DataId model(std::uint32_t number) { return DataId(0x01000000 + number); }
    static DataId palette(std::uint32_t number) { return DataId(0x04000000 + number); }
    static DataId texture(std::uint32_t number) { return DataId(0x05000000 + number); }

    static dat::ObjDesc onHead(std::uint32_t from, std::uint32_t to) {
        return {.textureSwaps = {{headPart, texture(from), texture(to)}}};
    }

    /// Heritage 3 has one sex, 2, with two of most things. Her only trousers have no clothing table.
    static void addTables(TestWorld& made) {
        const auto shades = [&](std::uint32_t first) {
            return made.factory().add(dat::PaletteSet{.palettes = {palette(first), palette(first + 1)}});
        };
        const dat::ClothingTable shirt{.fits = {{usualBody, {{chestPart, model(9), {{texture(90), texture(91)}}}}}},
                                       .dyes = {{.id = 4, .palettes = {{{{320, 64}}, shades(40)}}},
                                                {.id = 7, .palettes = {{{{320, 64}, {640, 16}}, shades(70)}}}}};
        const dat::ClothingTable hat{.fits = {{usualBody, {{headPart, model(3)}}}}};
        const dat::Gender woman{.id = 2,
                                .scalePercent = 90,
                                .setup = usualBody,
                                .soundTable = DataId(0x20000002),
                                .basePalette = bodyPalette,
                                .skinPaletteSet = shades(10),
                                .scriptTable = DataId(0x34000004),
                                .motionTable = DataId(0x09000002),
                                .hairColours = {shades(20), shades(22)},
                                .hairStyles = {{.appearance = {.partSwaps = {{headPart, model(1)}}}},
                                               {.bald = true,
                                                .alternateSetup = bonyBody,
                                                .appearance = {.partSwaps = {{headPart, model(2)}}}}},
                                .eyeColours = {palette(30), palette(31)},
                                .eyes = {{.appearance = onHead(1, 2), .baldAppearance = onHead(1, 3)}},
                                .noses = {{.appearance = onHead(4, 5)}, {.appearance = onHead(4, 6)}},
                                .mouths = {{.appearance = onHead(7, 8)}},
                                .headgear = {{.clothingTable = made.factory().add(hat)}},
                                .shirts = {{.clothingTable = made.factory().add(shirt)}},
                                .trousers = {{.clothingTable = DataId(0x1000DEAD)}}};
        made.factory().add(dat::CharGen{.heritages = {{.id = 3, .genders = {woman}}}});
    }

    static net::CreateObject dressed(const net::CharacterLooks& looks) {
        TestWorld made;
        addTables(made);
        net::CreateObject character;
        server::dress(character, made.assets()->data(), {.heritage = 3, .sex = 2, .looks = looks});
        return character;
    }

private slots:
    void theChoicesGiveABodyAFaceColoursAndClothes() {
        const net::CreateObject character = dressed({.nose = 1,
                                                     .hairColour = 1,
                                                     .eyeColour = 1,
                                                     .shirtColour = 7,
                                                     .skinShade = 0.5,
                                                     .hairShade = 1,
                                                     .shirtShade = 0.6});
        QVERIFY(character.physics == (net::PhysicsDescription{.motionTable = DataId(0x09000002),
                                                              .soundTable = DataId(0x20000002),
                                                              .effectTable = DataId(0x34000004),
                                                              .setup = usualBody,
                                                              .scale = 0.9F}));
        const net::Appearance expected{bodyPalette,
                                       {{palette(10), 0, 24},
                                        {palette(23), 24, 8},
                                        {palette(31), 32, 8},
                                        {palette(71), 40, 8},
                                        {palette(71), 80, 2}},
                                       {{headPart, texture(1), texture(2)},
                                        {headPart, texture(4), texture(6)},
                                        {headPart, texture(7), texture(8)},
                                        {chestPart, texture(90), texture(91)}},
                                       {{headPart, model(1)}, {chestPart, model(9)}}};
        QVERIFY(character.appearance == expected);
    }

    void anotherBodyWearsTheUsualOnesClothesAndAHatTakesTheHeadsPlace() {
        const net::CreateObject character = dressed({.hairStyle = 1, .headgearStyle = 0});
        QVERIFY(character.physics.setup == bonyBody);
        QVERIFY(character.appearance.textures.at(0).to == texture(3));
        QVERIFY(character.appearance.parts ==
                (std::vector<net::PartSwap>{{chestPart, model(9)}, {headPart, model(3)}}));
    }

    void whatTheTableDoesNotOfferBecomesItsFirst() {
        QVERIFY(dressed({.nose = 99, .hairStyle = 99, .shirtStyle = 99, .shirtColour = 99, .skinShade = -3}) ==
                dressed({.shirtColour = 4}));
    }

    void withoutATableAndInTheDemoTheCharacterStaysAsItIs() {
        TestWorld bare;
        for (const auto& assets : {bare.assets(), demoAssets()}) {
            const net::CreateObject plain = demoCharacter(ObjectId(1), "Ann", {});
            net::CreateObject character = plain;
            QVERIFY(server::dress(character, assets->data(), {}).empty());
            QVERIFY(character == plain);
        }
    }

    void everyChoiceOfTheDemoGivesALookOfItsOwn() {
        using Looks = net::CharacterLooks;
        std::vector<net::Appearance> seen{{}};
        for (const auto& [choice, last] : {std::pair(&Looks::hairStyle, 5U),
                                           {&Looks::hairColour, 4U},
                                           {&Looks::headgearStyle, 1U},
                                           {&Looks::shirtStyle, 1U},
                                           {&Looks::trousersStyle, 1U}}) {
            for (std::uint32_t option = 1; option <= last; ++option) {
                net::CharacterCreate choices;
                choices.looks.*choice = option;
                net::CreateObject character = demoCharacter(ObjectId(1), "Ann", {});
                QVERIFY(server::dress(character, demoAssets()->data(), choices).empty());
                QCOMPARE(std::ranges::count(seen, character.appearance), 0);
                seen.push_back(character.appearance);
            }
        }
    }

    void theServerSendsTheLookAndNamesWhatItCouldNotRead() {
        TestWorld made;
        addTables(made);
        made.addLand(meadow);
        std::optional<net::CreateObject> sent;
        std::string said;
        const auto hear = [&](net::SessionId, const net::Message& message) {
            if (const auto* const object = message.as<net::CreateObject>()) {
                sent = *object;
            } else if (const auto* const chat = message.as<net::SystemChat>()) {
                said += chat->text;
            }
        };
        server::GameServer game({made.assets(),
                                 std::make_shared<server::Population>(),
                                 {CellId::land(meadow, 0, 0), {{9, 9, TestWorld::landHeight}}}},
                                hear, hear);
        game.connect(net::SessionId(1), {"ann", "secret"});
        game.receive(net::SessionId(1), net::Message::from(net::EnterWorld{ObjectId(0x50000001)}));
        QVERIFY(sent && sent->physics.setup == usualBody);
        QVERIFY(sent->appearance == dressed({}).appearance);
        QVERIFY2(said.find("0x1000DEAD is missing") != std::string::npos, said.c_str());
    }
};

PS_TEST_SUITE(DressingTest)

} // namespace ps::test

#include "DressingTest.moc"
