#include "core/dat/records/CharGen.h"
#include "core/demo/effects/Effects.h"
#include "core/demo/figures/Figures.h"
#include "core/demo/figures/Folk.h"
#include "core/demo/sounds/Sounds.h"
#include "core/demo/tables/Tables.h"

namespace ps::demo {
namespace {

/// Makes the records of the choices of looks.
class Tailor {
public:
    explicit Tailor(RecordFactory& factory) : m_factory(factory), m_wear(avatarWardrobe(factory)) {}

    dat::Gender man() {
        const std::vector<DataId> tunics = dyes({{0x2F6A3A, 0x44864A},
                                                 {0x8A2428, 0xA63432},
                                                 {0xB88A2C, 0xD4A840},
                                                 {0x54388A, 0x6C4CA8},
                                                 {0x2A2A32, 0x40404A},
                                                 {0xC8C0AC, 0xE4DCC8}});
        const Biped plain = folkBody(m_wear, {.cloak = false, .skirt = true});
        return {.id = 1,
                .name = "Male",
                .setup = figure::avatar,
                .soundTable = sounds::tableOf(figure::avatar),
                .icon = idOf(Icon::Person),
                .basePalette = dye::bodyPalette,
                .skinPaletteSet = skinTones(),
                .scriptTable = scriptTableOf(figure::avatar).value(),
                .motionTable = figure::avatarMotions,
                .combatTable = avatarCombatTable,
                .hairColours =
                    dyes({{0x14121A, 0x30282C}, {0xB88C3C, 0xE4C470}, {0x8C3414, 0xC4602C}, {0x9C9C9C, 0xE0E0DC}}),
                .hairStyles = {{},
                               hairStyle({.beard = true}),
                               hairStyle({.hair = Hair::Bald, .beard = true}),
                               hairStyle({.hair = Hair::Long}),
                               hairStyle({.hair = Hair::Bun}),
                               hairStyle({.hair = Hair::Plaits})},
                .headgear = {garment("Feathered cap", {head({.hat = Hat::Feathered})}, {}, {}),
                             garment("Pointed hat", {head({.hat = Hat::Pointed})}, {}, {})},
                .shirts = {garment("Tunic and cloak", {}, {dye::tunic, dye::cloak}, tunics),
                           garment("Tunic", {part(chestPart, plain.chest), part(trailPart, plain.trail)},
                                   {dye::tunic, dye::cloak}, tunics)},
                .trousers = {garment("Breeches", {}, {dye::breeches}, tunics),
                             garment("Long skirt", {part(hipsPart, plain.hips)}, {dye::breeches}, tunics)},
                .clothingDyes = {dyeTemplates.begin(), dyeTemplates.end()}};
    }

private:
    /// The game's numbers for blue, green, red, yellow, purple, black and white.
    static constexpr std::array<std::uint32_t, 7> dyeTemplates{2, 8, 14, 17, 13, 39, 61};
    static constexpr std::uint8_t hipsPart = 0;
    static constexpr std::uint8_t chestPart = 1;
    static constexpr std::uint8_t headPart = 2;
    static constexpr std::uint8_t trailPart = 3;

    /// A PaletteSet for the body's own colour, and then one for each of these.
    std::vector<DataId> dyes(const std::vector<Shades>& colours) {
        std::vector<DataId> sets{m_factory.add(dat::PaletteSet{.palettes = {dye::bodyPalette}})};
        for (const Shades& shades : colours) {
            sets.push_back(m_factory.add(dat::PaletteSet{.palettes = {m_factory.add(paletteOf(shades))}}));
        }
        return sets;
    }

    DataId skinTones() {
        dat::PaletteSet tones{.palettes = {dye::bodyPalette}};
        for (const std::uint32_t tone : {0xD09C70U, 0xB88054U, 0x96623EU, 0x70482EU, 0x523422U}) {
            tones.palettes.push_back(m_factory.add(paletteOf({tone, tone})));
        }
        return m_factory.add(std::move(tones));
    }

    dat::ClothingPart part(std::uint8_t number, const Mesh& mesh) {
        return {number, m_factory.model(mesh.as(Role::Drawn))};
    }

    dat::ClothingPart head(const Style& style) { return part(headPart, folkBody(m_wear, style).head); }

    dat::HairStyle hairStyle(const Style& style) {
        return {.appearance = {.partSwaps = {{headPart, head(style).model}}}};
    }

    /// Each further range takes a dye from further along, so that a cloak differs from its tunic.
    dat::Garment garment(const char* name, const std::vector<dat::ClothingPart>& parts,
                         const std::vector<std::uint32_t>& ranges, const std::vector<DataId>& sets) {
        dat::ClothingTable table{.fits = {{figure::avatar, parts}}};
        for (std::uint32_t number = 0; number < sets.size(); ++number) {
            dat::ClothingDye& dyed =
                table.dyes.emplace_back(dat::ClothingDye{dyeTemplates.at(number), idOf(Icon::Jerkin)});
            std::size_t set = number;
            for (const std::uint32_t first : ranges) {
                dyed.palettes.push_back({{{first, dye::shades}}, sets[set]});
                set = set == 0 ? 0 : 1 + (set + 1) % (sets.size() - 1);
            }
        }
        return {name, m_factory.add(std::move(table))};
    }

    RecordFactory& m_factory;
    Wardrobe m_wear;
};

dat::Heritage demoHeritage(std::uint32_t id, const std::string& name, const std::vector<dat::Gender>& genders) {
    using namespace skill;
    return {.id = id,
            .name = name,
            .icon = idOf(id == 1 ? Icon::OakCharm : Icon::ShellCharm),
            .setup = figure::avatar,
            .attributeCredits = 330,
            .skillCredits = 52,
            .primaryAreas = {0},
            .professions = {{.name = "Adventurer",
                             .icon = idOf(Icon::Satchel),
                             .attributes = {55, 55, 55, 55, 55, 55},
                             .trainedSkills = {jump, run, heavyWeapons, missileWeapons, meleeDefence, healing}},
                            {.name = "Scout",
                             .icon = idOf(Icon::Bow),
                             .attributes = {50, 50, 80, 100, 30, 20},
                             .trainedSkills = {jump, run, meleeDefence, missileDefence, healing, lockpick},
                             .specialisedSkills = {missileWeapons}},
                            {.name = "Soldier",
                             .icon = idOf(Icon::Sword),
                             .attributes = {100, 80, 70, 60, 10, 10},
                             .trainedSkills = {jump, run, missileWeapons, healing},
                             .specialisedSkills = {heavyWeapons, meleeDefence}},
                            {.name = "Hedge wizard",
                             .icon = idOf(Icon::Wand),
                             .attributes = {35, 50, 35, 40, 80, 90},
                             .trainedSkills = {jump, run, lifeMagic, creatureMagic, magicDefence},
                             .specialisedSkills = {warMagic}}},
            .genders = genders};
}

} // namespace

void addHeritages(RecordFactory& factory) {
    constexpr std::ptrdiff_t mensStyles = 3;
    const dat::Gender man = Tailor(factory).man();
    dat::Gender woman = man;
    woman.id = 2;
    woman.name = "Female";
    woman.hairStyles.erase(woman.hairStyles.begin(), woman.hairStyles.begin() + mensStyles);
    woman.hairStyles.emplace_back();

    const Position dungeon{CellId(0x8C0401AD), {{12.3F, -30.4F, 0.005F}}};
    factory.add(dat::CharGen{
        .startingAreas = {{"The dungeon", {dungeon}}},
        .heritages = {demoHeritage(1, "Dalefolk", {man, woman}), demoHeritage(2, "Islander", {man, woman})}});
}

} // namespace ps::demo
