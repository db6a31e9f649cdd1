#pragma once

#include "core/client/Time.h"
#include "core/presentation/sound/Soundscape.h"
#include "views/panels/sound/WorldVoices.h"

#include <QObject>

namespace ps::workbench {
class Workbench;
}

namespace ps::panels {

/// Plays the world's sounds while the session plays forward, as the camera hears them. A pause holds them, and they end
/// if the playhead then moves. While it is muted, or there is no device, it does nothing.
class WorldSoundPlayer : public QObject {
public:
    /// A replay that runs faster is silent.
    static constexpr float fastestSpeed = 2;

    explicit WorldSoundPlayer(workbench::Workbench& bench, QObject* parent = nullptr);

private:
    bool canBeHeard() const;
    Position listener() const;

    /// Holds, resumes or ends the sounds, as the session and the mixer now stand. Whether they play.
    bool followPlayhead();
    void hear(const session::Entry& entry);
    void play(const presentation::BackgroundSound& sound);
    void findDevice();
    void forget();

    workbench::Workbench& m_bench;
    audio::Mixer& m_mixer;
    WorldVoices m_voices;
    std::shared_ptr<const effects::EffectLibrary> m_library;
    std::optional<presentation::Soundscape> m_soundscape;
    client::EventNumber m_heard = 0;       ///< The event that the sounds have come to.
    std::optional<std::int64_t> m_drawnAt; ///< The tick of the last picture.
    bool m_playing = false;
    bool m_catchingUp = false; ///< With what arrived in a pause.
};

} // namespace ps::panels
