#include "core/demo/sounds/Sounds.h"

#include "core/demo/figures/Figures.h"
#include "core/demo/kit/RecordFactory.h"
#include "core/demo/sounds/EachSound.h"

#include <algorithm>
#include <array>

namespace ps::demo {

DataId sounds::tableOf(DataId setup) {
    constexpr std::array haveTheirOwn{figure::creature, figure::skeleton, figure::snuffer,  figure::crab,
                                      figure::moth,     figure::puffcap,  figure::goose,    figure::door,
                                      figure::chest,    figure::beacon,   figure::fireworks};
    if (setup == figure::avatar || (setup >= figure::reeve && setup <= figure::keeper)) {
        return personTable;
    }
    return std::ranges::count(haveTheirOwn, setup) != 0 ? ownTableOf(setup) : DataId();
}

void sounds::addTable(RecordFactory& factory, DataId id, const Cues& cues) {
    dat::SoundTable table{.id = id, .defaults = {{.priority = 0, .probability = 0, .volume = 0}}};
    for (const auto& [number, wave] : cues) {
        table.cues.push_back({number, {{wave}}});
    }
    factory.add(std::move(table));
}

void addSounds(RecordFactory& factory) {
    sounds::WaveWriter waves(factory);
    addLandWaves(waves);
    addBirdWaves(waves);
    addFixtureWaves(waves);
    addMagicWaves(waves);
    addFigureSounds(factory, waves);
    addMechanismSounds(factory, waves);
    addInterfaceSounds(factory, waves);
}

} // namespace ps::demo
