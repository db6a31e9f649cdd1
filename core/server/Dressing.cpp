#include "core/server/Dressing.h"

#include "core/dat/records/CharGen.h"
#include "core/world/Clothing.h"
#include "core/world/assets/Records.h"

#include <algorithm>

namespace ps::server {
namespace {

// Where a body's palette keeps these.
constexpr dat::ColourRange skinColours{0, 192};
constexpr dat::ColourRange hairColours{192, 64};
constexpr dat::ColourRange eyeColours{256, 64};

/// Null only if there are no options.
template <class T>
const T* optionAt(const std::vector<T>& options, std::uint32_t place) {
    return options.empty() ? nullptr : &options[place < options.size() ? place : 0];
}

template <class T>
const T* optionWithId(const std::vector<T>& options, std::uint32_t id) {
    const T* const found = dat::findById(options, id);
    return found != nullptr ? found : optionAt(options, 0);
}

std::optional<DataId> idIfSet(DataId id) {
    return id ? std::optional(id) : std::nullopt;
}

/// Builds an appearance in layers, each over those before it.
class Dresser {
public:
    Dresser(net::CreateObject& character, const dat::GameData& data, const dat::Gender& gender,
            world::Problems& problems)
        : m_physics(character.physics),
          m_appearance(character.appearance),
          m_data(data),
          m_gender(gender),
          m_problems(problems) {}

    void dress(const net::CharacterLooks& looks) {
        const dat::HairStyle* const hair = optionAt(m_gender.hairStyles, looks.hairStyle);
        chooseBody(hair);
        addFace(looks, hair);
        addColours(looks);
        wear(m_gender.trousers, looks.trousersStyle, looks.trousersColour, looks.trousersShade);
        wear(m_gender.shirts, looks.shirtStyle, looks.shirtColour, looks.shirtShade);
        wear(m_gender.footwear, looks.footwearStyle, looks.footwearColour, looks.footwearShade);
        if (looks.headgearStyle != net::CharacterLooks::noHeadgear) {
            wear(m_gender.headgear, looks.headgearStyle, looks.headgearColour, looks.headgearShade);
        }
        // Dyes that all come from the body's own palette change nothing.
        if (std::ranges::all_of(m_appearance.palettes,
                                [&](const net::PaletteSwap& swap) { return swap.palette == m_gender.basePalette; })) {
            m_appearance.palettes.clear();
        }
        m_appearance.basePalette = m_appearance.palettes.empty() ? DataId() : m_gender.basePalette;
    }

private:
    /// For some heritages the hair style is a whole other body.
    void chooseBody(const dat::HairStyle* hair) {
        m_physics.setup = hair != nullptr && hair->alternateSetup ? hair->alternateSetup : m_gender.setup;
        m_physics.motionTable = idIfSet(m_gender.motionTable);
        m_physics.soundTable = idIfSet(m_gender.soundTable);
        m_physics.effectTable = idIfSet(m_gender.scriptTable);
        if (m_gender.scalePercent != 100 && m_gender.scalePercent != 0) {
            m_physics.scale = static_cast<float>(m_gender.scalePercent) / 100;
        }
        add(m_gender.appearance);
    }

    void addFace(const net::CharacterLooks& looks, const dat::HairStyle* hair) {
        if (hair != nullptr) {
            add(hair->appearance);
        }
        if (const dat::EyeStyle* const eyes = optionAt(m_gender.eyes, looks.eyes)) {
            add(hair != nullptr && hair->bald ? eyes->baldAppearance : eyes->appearance);
        }
        for (const auto* const style : {optionAt(m_gender.noses, looks.nose), optionAt(m_gender.mouths, looks.mouth)}) {
            if (style != nullptr) {
                add(style->appearance);
            }
        }
    }

    void addColours(const net::CharacterLooks& looks) {
        dye(world::shadeOf(m_gender.skinPaletteSet, looks.skinShade, m_data, m_problems), skinColours);
        if (const DataId* const set = optionAt(m_gender.hairColours, looks.hairColour)) {
            dye(world::shadeOf(*set, looks.hairShade, m_data, m_problems), hairColours);
        }
        if (const DataId* const palette = optionAt(m_gender.eyeColours, looks.eyeColour)) {
            dye(*palette, eyeColours);
        }
    }

    /// `colour` is a dye's own number. A garment that is not made for this body is not worn.
    void wear(const std::vector<dat::Garment>& garments, std::uint32_t style, std::uint32_t colour, double shade) {
        const dat::Garment* const garment = optionAt(garments, style);
        const auto table = garment != nullptr ? read<dat::ClothingTable>(garment->clothingTable) : std::nullopt;
        const dat::ClothingFit* const fit = table ? fitOf(*table) : nullptr;
        if (fit != nullptr) {
            add(world::garmentOn(*fit, optionWithId(table->dyes, colour), shade, m_data, m_problems));
        }
    }

    /// The tables seldom list the other bodies of a heritage, which wear what fits the usual one.
    const dat::ClothingFit* fitOf(const dat::ClothingTable& table) const {
        const dat::ClothingFit* const own = dat::findById(table.fits, *m_physics.setup);
        return own != nullptr ? own : dat::findById(table.fits, m_gender.setup);
    }

    template <class T>
    std::optional<T> read(DataId id) {
        return id ? world::readRecord<T>(m_data, id, m_problems) : std::nullopt;
    }

    void add(const dat::ObjDesc& layer) {
        for (const dat::PartSwap& swap : layer.partSwaps) {
            swapPart(swap.part, swap.model);
        }
        for (const dat::TextureSwap& swap : layer.textureSwaps) {
            swapTexture(swap.part, swap.from, swap.to);
        }
        for (const dat::SubPalette& range : layer.subPalettes) {
            dye(range.palette, {range.first, range.count});
        }
    }

    void swapPart(std::uint8_t part, DataId model) {
        std::erase_if(m_appearance.parts, [&](const net::PartSwap& earlier) { return earlier.part == part; });
        if (model) {
            append(m_appearance.parts, {part, model});
        }
    }

    void swapTexture(std::uint8_t part, DataId from, DataId to) {
        std::erase_if(m_appearance.textures,
                      [&](const net::TextureSwap& earlier) { return earlier.part == part && earlier.from == from; });
        if (from && to) {
            append(m_appearance.textures, {part, from, to});
        }
    }

    /// Messages count colours in eights, and all 256 of those as 0.
    void dye(DataId palette, const dat::ColourRange& range) {
        if (palette && m_gender.basePalette && range.count >= 8) {
            append(m_appearance.palettes,
                   {palette, static_cast<std::uint8_t>(range.first / 8), static_cast<std::uint8_t>(range.count / 8)});
        }
    }

    /// A message counts each list in one byte, and the game drops what does not fit.
    template <class T>
    static void append(std::vector<T>& list, const T& entry) {
        if (list.size() < 255) {
            list.push_back(entry);
        }
    }

    net::PhysicsDescription& m_physics;
    net::Appearance& m_appearance;
    const dat::GameData& m_data;
    const dat::Gender& m_gender;
    world::Problems& m_problems;
};

} // namespace

world::Problems dress(net::CreateObject& character, const dat::GameData& data, const net::CharacterCreate& choices) {
    world::Problems problems;
    const auto table = world::readRecord<dat::CharGen>(data, dat::CharGen::usualId, problems);
    std::erase_if(problems,
                  [](const world::Problem& problem) { return problem.kind == world::Problem::Kind::Missing; });
    const dat::Heritage* const heritage = table ? optionWithId(table->heritages, choices.heritage) : nullptr;
    const dat::Gender* const gender = heritage != nullptr ? optionWithId(heritage->genders, choices.sex) : nullptr;
    if (gender != nullptr && gender->setup) {
        Dresser(character, data, *gender, problems).dress(choices.looks);
    }
    return problems;
}

} // namespace ps::server
