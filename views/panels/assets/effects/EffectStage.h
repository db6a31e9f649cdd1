#pragma once

#include "core/effects/SeekableEffect.h"
#include "views/audio/Mixer.h"

#include <QPointer>
#include <QWidget>

#include <map>

class QLabel;
class QToolButton;

namespace ps::viewport {
class Turntable;
}

namespace ps::workbench {
class Workbench;
}

namespace ps::world {
struct Model;
}

namespace ps::panels {

class MarkedSlider;

/// Plays an emitter or a script over and over on a turntable, with its sounds and a scrubber.
class EffectStage : public QWidget {
    Q_OBJECT

public:
    struct Subject {
        DataId emitter;
        DataId script;
        DataId model; ///< What it plays on. With none, a point.
        effects::Owner owner;
        std::vector<double> marks; ///< Seconds, in order.
        QString note;
    };

    explicit EffectStage(workbench::Workbench& bench);
    ~EffectStage() override;

    const effects::EffectLibrary& library() const { return *m_library; }

    /// From the start.
    void play(Subject subject);

    /// Pauses there.
    void seek(double seconds);

signals:
    void timeChanged(double seconds);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    effects::SeekableEffect makeEffect(bool circling) const;
    void restage();
    void setPlaying(bool playing);
    void advance(float seconds);
    void showPresent();
    void silence();

    std::shared_ptr<const effects::EffectLibrary> m_library;
    Subject m_subject;
    std::shared_ptr<const world::Model> m_model;
    std::optional<effects::SeekableEffect> m_effect;
    std::uint64_t m_seed = 0;
    double m_length = 0; ///< Seconds.
    bool m_playing = false;

    /// The particles' models with only their nearest level, so that none vanishes when the camera stands back.
    std::map<DataId, std::shared_ptr<const world::PartShape>> m_closeUps;

    QPointer<audio::Mixer> m_mixer; ///< The workbench may end first.
    std::vector<audio::VoiceId> m_voices;

    viewport::Turntable* m_turntable;
    QToolButton* m_play;
    MarkedSlider* m_scrubber;
    QLabel* m_clock;
    QWidget* m_volume;
    QLabel* m_note;
};

} // namespace ps::panels
