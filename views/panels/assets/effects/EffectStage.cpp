#include "views/panels/assets/effects/EffectStage.h"

#include "core/base/QtText.h"
#include "core/world/Assets.h"
#include "views/panels/assets/effects/MarkedSlider.h"
#include "views/panels/sound/VolumeControl.h"
#include "views/viewport/Turntable.h"
#include "views/workbench/WindowMixer.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/look/Icons.h"
#include "views/workbench/widgets/Labels.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace ps::panels {
namespace {

constexpr workbench::IconShape dieIcon{"R 4 4 16 16", "O 8.5 8.5 1.4 O 12 12 1.4 O 15.5 15.5 1.4"};

int scrubberValue(double seconds) {
    return qRound(seconds * 1000);
}

/// What playing an effect through once shows of it.
struct Rehearsal {
    double seconds = 0;
    Box bounds{Vec3(-0.1F), Vec3(0.1F)};
    std::size_t mostParticles = 0;
    bool ends = false;
    bool sounds = false;
    bool needsMotion = false;
    world::Problems problems;
};

Rehearsal rehearse(effects::SeekableEffect effect, const Box& model, double lastStep) {
    constexpr std::size_t mostWork = 1'000'000; // particles, so that an absurd record does not hold up the window
    const int tenths = static_cast<int>(10 * std::min(lastStep + 15, 120.0));
    Rehearsal found;
    effects::Particles particles;
    std::size_t work = 0;
    for (int tenth = 0; tenth <= tenths && work < mostWork && !found.ends; ++tenth) {
        found.seconds = tenth / 10.0;
        found.sounds = !effect.seek(found.seconds).sounds.empty() || found.sounds;
        particles.clear();
        effect.show(particles);
        for (const effects::ParticleGroup& group : particles.groups) {
            found.bounds.extend(group.bounds);
        }
        if (!model.empty()) {
            const float scale = effect.look().scale;
            found.bounds.extend(effect.position().frame.toParent(Box{model.min * scale, model.max * scale}));
        }
        for (const effects::Emitter& emitter : effect.player().emitters()) {
            found.needsMotion = found.needsMotion || emitter.design().info.kind == dat::EmitterKind::PerMetre;
        }
        found.mostParticles = std::max(found.mostParticles, particles.looks.size());
        found.ends = effect.player().isIdle(found.seconds);
        work += effect.player().alive();
    }
    constexpr float widest = 200;
    found.bounds = {glm::max(found.bounds.min, -widest), glm::min(found.bounds.max, widest)};
    found.problems = effect.player().problems();
    return found;
}

QString noteOn(const Rehearsal& rehearsal, const QString& given) {
    QStringList sentences{given};
    if (rehearsal.mostParticles > 0) {
        sentences << qformat("Up to {}.", counted(static_cast<long long>(rehearsal.mostParticles), "particle"));
    }
    if (!rehearsal.ends) {
        sentences << qformat("It goes on past the {:.0f} s shown.", rehearsal.seconds);
    }
    if (rehearsal.needsMotion) {
        sentences << "It emits by distance, so it is carried in a circle.";
    }
    for (const world::Problem& problem :
         std::span(rehearsal.problems).first(std::min<std::size_t>(rehearsal.problems.size(), 3))) {
        sentences << qstr(problem.message) + '.';
    }
    return sentences.join(' ').trimmed();
}

} // namespace

EffectStage::EffectStage(workbench::Workbench& bench)
    : m_library(std::make_shared<effects::EffectLibrary>(bench.data().assets)),
      m_mixer(&workbench::mixerOf(bench)),
      m_turntable(new viewport::Turntable(bench.data().assets)),
      m_play(new QToolButton),
      m_scrubber(new MarkedSlider),
      m_clock(workbench::plainLabel()),
      m_volume(volumeControl(*m_mixer)),
      m_note(workbench::plainLabel({}, workbench::LabelStyle::Muted)) {
    auto* const vary = new QToolButton;
    vary->setIcon(workbench::iconOf(dieIcon));
    vary->setText("Vary");
    vary->setToolTip("Play it with other random numbers");
    vary->setAutoRaise(true);
    m_play->setObjectName("play");
    m_play->setAutoRaise(true);
    m_scrubber->setObjectName("scrubber");
    m_scrubber->setAccessibleName("Time");
    m_scrubber->setSingleStep(scrubberValue(effects::updateInterval));
    m_scrubber->setPageStep(scrubberValue(1));
    m_scrubber->setMinimumWidth(60);
    m_note->setWordWrap(true);
    m_note->setContentsMargins(8, 0, 8, 4);
    m_note->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_turntable->setTurning(false);

    auto* const bar = new QHBoxLayout;
    bar->setContentsMargins(4, 2, 4, 2);
    bar->setSpacing(4);
    bar->addWidget(m_play);
    bar->addWidget(m_scrubber, 1);
    bar->addWidget(m_clock);
    bar->addWidget(vary);
    bar->addWidget(m_volume);
    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_turntable, 1);
    column->addLayout(bar);
    column->addWidget(m_note);

    connect(m_turntable, &viewport::Turntable::advanced, this, &EffectStage::advance);
    connect(m_play, &QToolButton::clicked, this, [this] { setPlaying(!m_playing); });
    connect(m_scrubber, &QSlider::valueChanged, this, [this](int value) { seek(value / 1000.0); });
    connect(m_scrubber, &QSlider::sliderPressed, this, [this] { setPlaying(false); });
    connect(vary, &QToolButton::clicked, this, [this] {
        ++m_seed;
        restage();
    });
}

EffectStage::~EffectStage() {
    silence();
}

void EffectStage::play(Subject subject) {
    m_subject = std::move(subject);
    m_model = m_subject.model ? m_library->assets().model(m_subject.model) : nullptr;
    m_seed = 0;
    m_closeUps.clear();
    restage();
}

void EffectStage::seek(double seconds) {
    setPlaying(false);
    if (m_effect) {
        m_effect->seek(seconds > 0 ? std::min(seconds, m_length) : 0);
        showPresent();
    }
}

void EffectStage::hideEvent(QHideEvent* event) {
    QWidget::hideEvent(event);
    silence();
}

effects::SeekableEffect EffectStage::makeEffect(bool circling) const {
    effects::EffectPlayer player(m_library, m_subject.owner, m_seed);
    player.play(m_subject.script, 0);
    effects::SeekableEffect::Staging staging{.position = viewport::Turntable::place()};
    if (m_subject.emitter) {
        staging.opening = {
            {.kind = dat::HookKind::CreateParticle, .detail = dat::CreateParticleHook{m_subject.emitter}}};
    }
    if (m_model) {
        std::ranges::transform(m_model->parts, std::back_inserter(staging.parts), &world::Part::frame);
    }
    if (circling) {
        staging.path = [](double time) { return Vec3(effects::cosine(2 * time), effects::sine(2 * time), 0) * 1.5F; };
    }
    return {std::move(player), std::move(staging)};
}

void EffectStage::restage() {
    constexpr double restBeforeRepeat = 0.5;
    silence();
    const Box model = m_model ? m_model->bounds : Box{};
    const double lastStep = m_subject.marks.empty() ? 0 : m_subject.marks.back();
    Rehearsal rehearsal = rehearse(makeEffect(false), model, lastStep);
    m_effect = makeEffect(rehearsal.needsMotion);
    if (rehearsal.needsMotion) {
        rehearsal = rehearse(*m_effect, model, lastStep);
    }
    if (m_model) {
        world::mergeProblems(rehearsal.problems, m_model->problems);
    }
    m_length = rehearsal.ends ? std::max(rehearsal.seconds + restBeforeRepeat, 2.0) : rehearsal.seconds;

    std::vector<int> marks;
    for (const double mark : m_subject.marks) {
        if (mark <= m_length) {
            marks.push_back(scrubberValue(mark));
        }
    }
    const QSignalBlocker quiet(m_scrubber);
    m_scrubber->setRange(0, scrubberValue(m_length));
    m_scrubber->setMarks(std::move(marks));
    m_clock->setMinimumWidth(m_clock->fontMetrics().horizontalAdvance(qformat("{0:.2f} / {0:.1f} s ", m_length)));
    m_volume->setVisible(rehearsal.sounds);
    m_note->setText(noteOn(rehearsal, m_subject.note));
    m_note->setVisible(!m_note->text().isEmpty());
    // The corners of an effect's bounds are empty, and its edges faint.
    const Vec3 margin = rehearsal.bounds.size() * 0.15F;
    Box view{rehearsal.bounds.min + margin, rehearsal.bounds.max - margin};
    view.extend(model);
    m_turntable->fit(view);
    setPlaying(true);
    showPresent();
}

void EffectStage::setPlaying(bool playing) {
    m_playing = playing;
    m_turntable->setPlaying(playing);
    m_play->setIcon(workbench::iconOf(playing ? workbench::icons::pause : workbench::icons::play));
    m_play->setText(playing ? "Pause" : "Play");
    m_play->setToolTip(m_play->text());
    if (!playing) {
        silence();
    }
}

void EffectStage::advance(float seconds) {
    if (!m_effect) {
        return;
    }
    double time = m_effect->time() + seconds;
    if (time > m_length) {
        m_effect->rewind();
        time = 0;
    }
    std::erase_if(m_voices, [this](audio::VoiceId voice) { return !m_mixer->position(voice); });
    for (const effects::Sound& sound : m_effect->seek(time).sounds) {
        m_voices.push_back(
            m_mixer->play(sound.wave, {.gains = audio::Gains::of(sound.volume), .priority = sound.priority}));
    }
    showPresent();
}

void EffectStage::showPresent() {
    render::Scene scene;
    if (effects::ObjectLook look = m_effect->look(); m_model && !look.hidden) {
        scene.objects.push_back({.model = m_model,
                                 .position = m_effect->position(),
                                 .scale = look.scale,
                                 .partLooks = std::move(look.parts)});
    }
    m_effect->show(scene.particles);
    for (effects::ParticleGroup& group : scene.particles.groups) {
        auto& closeUp = m_closeUps[group.shape->id];
        if (!closeUp) {
            world::PartShape shape = *group.shape;
            shape.levels.resize(std::min<std::size_t>(shape.levels.size(), 1));
            closeUp = std::make_shared<const world::PartShape>(std::move(shape));
        }
        group.shape = closeUp;
        group.range = std::numeric_limits<float>::infinity();
    }
    m_turntable->setScene(std::move(scene));

    const QSignalBlocker quiet(m_scrubber);
    m_scrubber->setValue(scrubberValue(m_effect->time()));
    m_clock->setText(qformat("{:.2f} / {:.1f} s", m_effect->time(), m_length));
    emit timeChanged(m_effect->time());
}

void EffectStage::silence() {
    for (const audio::VoiceId voice : std::exchange(m_voices, {})) {
        if (m_mixer) {
            m_mixer->stop(voice);
        }
    }
}

} // namespace ps::panels
