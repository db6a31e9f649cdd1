#pragma once

#include "views/audio/Mixer.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QToolButton;

namespace ps::workbench {
class Workbench;
}

namespace ps::panels {

class Waveform;

/// One wave's format and waveform, with the controls that play it. It stops when it is hidden.
class WavePlayer : public QWidget {
public:
    explicit WavePlayer(workbench::Workbench& bench);
    ~WavePlayer() override;

    /// Throws, and is left empty, if the wave is absent or cannot be decoded.
    void load(DataId wave, float volume = 1);

    /// Holds no wave, and says why.
    void clear(const QString& reason = {});

    /// From the start.
    void play() { playFrom(0); }

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void playFrom(double seconds);
    void stop();
    void seek(double seconds);
    void followVoice();
    void showState(double playhead);

    workbench::Workbench& m_bench;
    audio::Mixer& m_mixer;
    DataId m_wave;
    float m_volume = 1;
    audio::VoiceId m_voice = audio::VoiceId::None;
    QTimer m_frames;

    Waveform* m_waveform;
    QLabel* m_format;
    QLabel* m_time;
    QLabel* m_noDevice;
    QToolButton* m_play;
    QToolButton* m_loop;
};

} // namespace ps::panels
