#include "views/panels/assets/sounds/WavePlayer.h"

#include "core/base/QtText.h"
#include "core/dat/GameData.h"
#include "core/world/Assets.h"
#include "views/panels/assets/sounds/Waveform.h"
#include "views/panels/sound/VolumeControl.h"
#include "views/workbench/WindowMixer.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/look/Icons.h"
#include "views/workbench/widgets/Labels.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

#include <limits>
#include <utility>

namespace ps::panels {
namespace {

constexpr workbench::IconShape stopWaveIcon{"", "R 6 6 12 12"};
constexpr workbench::IconShape loopWaveIcon{"M 4 12 Q 4 7 9 7 L 19 7 M 16 4 L 19 7 16 10 "
                                            "M 20 12 Q 20 17 15 17 L 5 17 M 8 14 L 5 17 8 20"};

} // namespace

WavePlayer::WavePlayer(workbench::Workbench& bench)
    : m_bench(bench),
      m_mixer(workbench::mixerOf(bench)),
      m_waveform(new Waveform),
      m_format(workbench::plainLabel({}, workbench::LabelStyle::Muted)),
      m_time(workbench::plainLabel()),
      m_noDevice(workbench::plainLabel("No sound device was found, so nothing can be heard.")),
      m_play(new QToolButton),
      m_loop(new QToolButton) {
    m_format->setWordWrap(true);
    m_noDevice->setWordWrap(true);
    m_play->setObjectName("play");
    m_play->setAutoRaise(true);
    m_loop->setObjectName("loop");
    m_loop->setAutoRaise(true);
    m_loop->setCheckable(true);
    m_loop->setText("Loop");
    m_loop->setToolTip("Loop");
    m_loop->setIcon(workbench::iconOf(loopWaveIcon));

    auto* bar = new QHBoxLayout;
    bar->addWidget(m_play);
    bar->addWidget(m_loop);
    bar->addWidget(m_time, 1);
    bar->addWidget(volumeControl(m_mixer));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 6, 4);
    column->setSpacing(4);
    column->addWidget(m_format);
    column->addWidget(m_waveform, 1);
    column->addLayout(bar);
    column->addWidget(m_noDevice);

    m_frames.setInterval(30);
    connect(&m_frames, &QTimer::timeout, this, &WavePlayer::followVoice);
    connect(m_waveform, &Waveform::seekRequested, this, &WavePlayer::seek);
    connect(m_loop, &QToolButton::toggled, this, [this](bool looping) { m_mixer.setLooping(m_voice, looping); });
    connect(m_play, &QToolButton::clicked, this, [this] {
        if (m_frames.isActive()) {
            stop();
        } else {
            playFrom(m_waveform->playhead());
        }
    });
    clear();
}

WavePlayer::~WavePlayer() {
    m_mixer.stop(m_voice);
}

void WavePlayer::load(DataId wave, float volume) {
    clear();
    const auto record = m_bench.data().assets->data().read<dat::Wave>(wave);
    m_waveform->setSound(dat::decodeWave(record));
    m_wave = wave;
    m_volume = volume;
    const dat::Sound& sound = m_waveform->sound();
    dat::WaveFormat format = dat::formatOf(record);
    format.channels = static_cast<std::uint16_t>(sound.channels);
    format.rate = static_cast<std::uint32_t>(sound.rate);
    m_format->setText(qformat("{}{}", format, sound.samples.empty() ? ", with no samples" : ""));
    showState(0);
}

void WavePlayer::clear(const QString& reason) {
    m_waveform->setSound({});
    m_format->setText(reason);
    stop();
}

void WavePlayer::playFrom(double seconds) {
    m_mixer.stop(std::exchange(m_voice, audio::VoiceId::None));
    if (m_waveform->sound().frames() != 0 && m_mixer.open()) {
        m_voice = m_mixer.play(m_wave, {.gains = audio::Gains::of(m_volume),
                                        .priority = std::numeric_limits<float>::max(),
                                        .looping = m_loop->isChecked(),
                                        .startSeconds = seconds});
    }
    showState(seconds);
}

void WavePlayer::stop() {
    m_mixer.stop(std::exchange(m_voice, audio::VoiceId::None));
    showState(0);
}

void WavePlayer::seek(double seconds) {
    if (m_frames.isActive()) {
        playFrom(seconds);
    } else {
        showState(seconds);
    }
}

void WavePlayer::followVoice() {
    if (const std::optional<double> position = m_mixer.position(m_voice)) {
        showState(*position);
    } else {
        stop();
    }
}

void WavePlayer::showState(double playhead) {
    const bool playing = m_voice != audio::VoiceId::None;
    if (!playing) {
        m_frames.stop();
    } else if (!m_frames.isActive()) {
        m_frames.start();
    }
    if (const QString action = playing ? "Stop" : "Play"; action != m_play->text()) {
        m_play->setText(action);
        m_play->setToolTip(action);
        m_play->setIcon(workbench::iconOf(playing ? stopWaveIcon : workbench::icons::play));
    }
    m_play->setEnabled(m_waveform->sound().frames() != 0);
    m_waveform->setPlayhead(playhead);
    m_time->setText(m_play->isEnabled() ? qformat("{:.2f} / {:.2f} s", playhead, m_waveform->sound().seconds())
                                        : QString());
    m_noDevice->setVisible(m_mixer.lacksDevice());
}

void WavePlayer::hideEvent(QHideEvent* event) {
    QWidget::hideEvent(event);
    stop();
}

} // namespace ps::panels
