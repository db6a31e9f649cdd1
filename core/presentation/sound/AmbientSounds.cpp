#include "core/presentation/sound/AmbientSounds.h"

#include "core/base/Plausible.h"
#include "core/dat/records/Region.h"
#include "core/effects/EffectLibrary.h"
#include "core/presentation/sound/TableSound.h"
#include "core/world/Assets.h"

#include <algorithm>

namespace ps::presentation {
namespace {

constexpr auto firstAmbientId = static_cast<std::uint64_t>(SteadyId::FirstAmbient);

bool isSteady(const dat::AmbientSound& sound) {
    return sound.baseChance == 0;
}

float steadyVolume(const dat::AmbientSound& sound, float share) {
    constexpr float quietest = 0.03F;
    const float volume = plausibleOrZero(sound.volume) * share;
    return volume >= quietest ? volume : 0;
}

} // namespace

AmbientSounds::AmbientSounds(std::shared_ptr<const effects::EffectLibrary> library, std::uint64_t seed)
    : m_library(std::move(library)), m_random(seed) {}

std::vector<BackgroundSound> AmbientSounds::advance(double seconds, const world::World& world,
                                                    const Position& listener) {
    const dat::Region& region = m_library->assets().region();
    m_now += seconds;
    if (const int blocks = surroundingsLoaded(world, listener.landblock());
        listener.cell != m_weighedIn || blocks != m_weighedBlocks) {
        m_weighedIn = listener.cell;
        m_weighedBlocks = blocks;
        m_lands = weighSurroundings(region, world, listener);
    }

    std::vector<BackgroundSound> begun;
    for (const AmbientLand& land : m_lands) {
        const std::vector<dat::AmbientSound>& sounds = region.ambiences[land.ambience].sounds;
        for (std::size_t index = 0; index < std::min(sounds.size(), mostPerAmbience); ++index) {
            const dat::AmbientSound& sound = sounds[index];
            if (isSteady(sound) && steadyVolume(sound, land.share) == 0) {
                continue;
            }
            const auto id = static_cast<SteadyId>(firstAmbientId + land.ambience * mostPerAmbience + index);
            double& due = m_due.try_emplace(id, m_now).first->second;
            if (due <= m_now) {
                due += intervalOf(sound);
                if (const std::optional<BackgroundSound> made = roll(land, sound, id, listener)) {
                    begun.push_back(*made);
                }
            }
        }
    }
    // These came due out of hearing, so they will have their turn as soon as they are heard again.
    std::erase_if(m_due, [this](const auto& each) { return each.second <= m_now; });
    return begun;
}

float AmbientSounds::volumeOf(SteadyId steady) const {
    const std::uint64_t number = static_cast<std::uint64_t>(steady) - firstAmbientId;
    const auto land = std::ranges::find(m_lands, number / mostPerAmbience, &AmbientLand::ambience);
    if (land == m_lands.end()) {
        return 0;
    }
    const dat::Ambience& ambience = m_library->assets().region().ambiences[land->ambience];
    return steadyVolume(ambience.sounds.at(number % mostPerAmbience), land->share);
}

std::optional<BackgroundSound> AmbientSounds::roll(const AmbientLand& land, const dat::AmbientSound& sound, SteadyId id,
                                                   const Position& listener) {
    if (!isSteady(sound) && !(m_random.fraction() < sound.baseChance * land.share)) {
        return std::nullopt;
    }
    const DataId table = m_library->assets().region().ambiences[land.ambience].soundTable;
    std::optional<effects::PlacedSound> placed = rollTableSound(*m_library, table, sound.sound, m_random);
    if (!placed) {
        return std::nullopt;
    }
    if (isSteady(sound)) {
        placed->volume = steadyVolume(sound, land.share);
        return BackgroundSound{.placed = *placed, .steady = id};
    }
    placed->volume = sound.volume;
    placed->place = placeOn(land, listener);
    return BackgroundSound{.placed = *placed};
}

Position AmbientSounds::placeOn(const AmbientLand& land, const Position& listener) {
    std::size_t sector = 0;
    do {
        sector = m_random.bits() % land.sectors.size();
    } while (!land.sectors.at(sector));
    const AmbientLand::Reach& reach = *land.sectors.at(sector);
    const float heading = m_random.around(45 * static_cast<float>(sector), 11.25F);
    const float along = m_random.fraction(); // squared, so most are close
    const float distance = reach.least + along * along * (reach.most - reach.least);
    return {listener.cell, {listener.frame.origin + headingVector(heading) * distance}};
}

double AmbientSounds::intervalOf(const dat::AmbientSound& sound) {
    const float least = plausibleOrZero(sound.minInterval);
    return std::max(isSteady(sound) ? least : m_random.between(least, plausibleOrZero(sound.maxInterval)),
                    shortestInterval);
}

} // namespace ps::presentation
