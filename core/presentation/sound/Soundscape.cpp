#include "core/presentation/sound/Soundscape.h"

#include "core/client/ClientState.h"
#include "core/dat/GameData.h"
#include "core/effects/EffectLibrary.h"
#include "core/net/messages/Housekeeping.h"
#include "core/presentation/sound/TableSound.h"
#include "core/session/Entry.h"
#include "core/world/Assets.h"

namespace ps::presentation {
namespace {

constexpr std::uint32_t enterPortalCue = 0x6A;
constexpr std::uint32_t exitPortalCue = 0x6B;

/// From placement on, the world shows through.
bool inTunnel(const client::ClientState& state) {
    return state.inPortalSpace() && !state.teleport->reached(client::Stage::Placed);
}

std::optional<std::uint32_t> interfaceCueOf(const session::Entry& entry, const client::ClientState& state) {
    const auto reaches = [&](client::Stage stage) {
        return state.teleport && state.teleport->reached(stage) &&
               state.teleport->mark(stage).event == entry.event.number;
    };
    if (reaches(client::Stage::Announced)) {
        return enterPortalCue;
    }
    if (reaches(client::Stage::Placed)) {
        return exitPortalCue;
    }
    const auto* const received = entry.event.as<client::event::Message>();
    const auto* const order = received != nullptr ? received->message.as<net::ChangeEnvironment>() : nullptr;
    return order != nullptr && state.avatar() != nullptr ? environmentCue(order->change) : std::nullopt;
}

} // namespace

Soundscape::Soundscape(std::shared_ptr<const effects::EffectLibrary> library, std::uint64_t seed)
    : m_library(std::move(library)), m_random(seed), m_ambient(m_library, m_random.bits()) {}

std::vector<BackgroundSound> Soundscape::hear(const session::Entry& entry, const client::ClientState& state) {
    std::vector<BackgroundSound> begun;
    if (const std::optional<std::uint32_t> cue = interfaceCueOf(entry, state)) {
        if (const auto placed = rollTableSound(*m_library, interfaceTable, *cue, m_random)) {
            begun.push_back({.placed = *placed});
        }
    }
    if (inTunnel(state) && !m_humming && m_library->assets().data().contains<dat::Wave>(portalHum)) {
        begun.push_back({.placed = {.wave = portalHum, .volume = portalHumVolume},
                         .steady = SteadyId::PortalSpace,
                         .looping = true});
    }
    m_humming = inTunnel(state);
    return begun;
}

std::vector<BackgroundSound> Soundscape::advance(double seconds, const client::ClientState& state,
                                                 const Position& listener) {
    return m_ambient.advance(seconds, state.world, inTunnel(state) ? Position() : listener);
}

float Soundscape::volumeOf(SteadyId steady) const {
    if (steady == SteadyId::PortalSpace) {
        return m_humming ? portalHumVolume : 0;
    }
    return m_ambient.volumeOf(steady);
}

std::optional<std::uint32_t> environmentCue(std::uint32_t option) {
    constexpr std::uint32_t roar = 0x76;
    constexpr std::uint32_t squeal = 0x84;
    if (option >= 101 && option <= 114) {
        return roar + (option - 101);
    }
    if (option >= 117 && option <= 123) {
        return squeal + (option - 117);
    }
    return std::nullopt;
}

} // namespace ps::presentation
