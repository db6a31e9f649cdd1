#include "views/panels/sound/WorldSoundPlayer.h"

#include "core/effects/EffectLibrary.h"
#include "core/session/Session.h"
#include "views/workbench/ViewState.h"
#include "views/workbench/WindowMixer.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/WorldSounds.h"

#include <cstdlib>
#include <utility>

namespace ps::panels {

WorldSoundPlayer::WorldSoundPlayer(workbench::Workbench& bench, QObject* parent)
    : QObject(parent), m_bench(bench), m_mixer(workbench::mixerOf(bench)), m_voices(m_mixer) {
    using workbench::Workbench;
    connect(&bench, &Workbench::shown, this, &WorldSoundPlayer::hear);
    connect(&bench, &Workbench::controlsChanged, this, &WorldSoundPlayer::followPlayhead);
    connect(&bench, &Workbench::sessionChanged, this, [this] {
        forget();
        m_drawnAt.reset();
        findDevice();
    });
    connect(&bench, &Workbench::dataChanged, this, [this] {
        forget();
        m_library.reset();
    });
    connect(&bench.view(), &workbench::ViewState::frameDrawn, this,
            [this] { m_drawnAt = m_bench.state() != nullptr ? std::optional(m_bench.state()->ticks) : std::nullopt; });
    connect(&m_mixer, &audio::Mixer::prepared, this, [this] {
        if (m_playing) {
            m_voices.startWaiting();
        }
    });
    connect(&workbench::worldSoundsOf(bench), &workbench::WorldSounds::made, this,
            [this](const effects::PlacedSound& sound) {
                if (followPlayhead()) {
                    play({.placed = sound});
                }
            });
}

bool WorldSoundPlayer::canBeHeard() const {
    using Phase = client::Login::Phase;
    const session::Session* const session = m_bench.session();
    if (session == nullptr || m_mixer.muted() || !m_mixer.hasDevice()) {
        return false;
    }
    const Phase phase = session->state().login.phase;
    return session->speed() <= fastestSpeed && phase != Phase::ChoosingCharacter && phase != Phase::Closed;
}

/// The camera, as in the game. One that follows the player stays behind while nothing is drawn.
Position WorldSoundPlayer::listener() const {
    const client::ClientState& state = *m_bench.state();
    const Position& camera = m_bench.view().lastFrame().camera.eye;
    const bool current = m_drawnAt && std::abs(state.ticks - *m_drawnAt) <= physics::ticksPerSecond;
    const bool free = m_bench.view().cameraMode() == workbench::CameraMode::Free;
    return camera.cell && (current || free) ? camera : state.position();
}

bool WorldSoundPlayer::followPlayhead() {
    if (!canBeHeard()) {
        forget();
        return false;
    }
    const session::Session& session = *m_bench.session();
    const bool playing = !session.paused();
    // Whatever makes a sound may learn of the next entry before hear() does.
    if (const client::EventNumber ahead = session.state().event - m_heard; ahead < 0 || ahead > (playing ? 1 : 0)) {
        forget();
        m_heard = session.state().event;
    }
    if (std::exchange(m_playing, playing) != playing) {
        playing ? m_voices.startWaiting() : m_voices.hold();
    }
    return playing;
}

void WorldSoundPlayer::hear(const session::Entry& entry) {
    const bool tick = entry.event.as<client::event::Tick>() != nullptr;
    if (tick) {
        findDevice();
    }
    if (m_playing && entry.event.number == m_heard + 1) {
        m_heard = entry.event.number; // also if a breakpoint has paused at it
    }
    if (!followPlayhead()) {
        return;
    }
    m_heard = entry.event.number;
    m_catchingUp = !tick && entry.event.applied - entry.event.arrived > std::chrono::seconds(1);

    const client::ClientState& state = *m_bench.state();
    if (!m_library) {
        m_library = std::make_shared<const effects::EffectLibrary>(m_bench.data().assets);
    }
    if (!m_soundscape) {
        m_soundscape.emplace(m_library, static_cast<std::uint64_t>(state.ticks));
    }
    for (const presentation::BackgroundSound& sound : m_soundscape->hear(entry, state)) {
        play(sound);
    }
    if (tick) {
        // Waves play at their own pace, so they must repeat at it too.
        const float seconds = physics::tickSeconds / m_bench.session()->speed();
        const Position ears = listener();
        for (const presentation::BackgroundSound& sound : m_soundscape->advance(seconds, state, ears)) {
            play(sound);
        }
        m_voices.advance(seconds, ears, *m_soundscape);
    }
}

void WorldSoundPlayer::play(const presentation::BackgroundSound& sound) {
    if (!m_catchingUp || sound.looping) {
        m_voices.add(sound, listener());
    }
}

/// Once, and again if the device is unplugged.
void WorldSoundPlayer::findDevice() {
    if (m_bench.session() != nullptr && !m_mixer.muted() && !m_mixer.lacksDevice()) {
        m_mixer.findDevice();
    }
}

void WorldSoundPlayer::forget() {
    m_voices.clear();
    m_soundscape.reset();
    m_playing = false;
    m_catchingUp = false;
}

} // namespace ps::panels
