#include "views/panels/assets/models/PlaybackBar.h"

#include "core/base/QtText.h"
#include "views/panels/assets/effects/MarkedSlider.h"
#include "views/workbench/look/Icons.h"
#include "views/workbench/widgets/Labels.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace ps::panels::models {

PlaybackBar::PlaybackBar()
    : m_play(new QToolButton), m_slider(new MarkedSlider), m_counter(workbench::plainLabel()), m_speed(new QComboBox) {
    for (const auto& [control, name] :
         {std::pair<QWidget*, const char*>{m_play, "Play"}, {m_slider, "Frame"}, {m_speed, "Speed"}}) {
        control->setObjectName(name);
        control->setAccessibleName(name);
    }
    m_play->setCheckable(true);
    m_play->setChecked(true);
    m_counter->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_counter->setToolTip("This frame and the last, counted from 0");
    m_speed->setToolTip("Speed");
    for (const float factor : {0.1F, 0.25F, 0.5F, 1.0F, 2.0F, 4.0F}) {
        m_speed->addItem(qformat("{:g}×", factor), factor);
    }
    m_speed->setCurrentText("1×");
    auto* const row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(m_play);
    row->addWidget(m_slider, 1);
    row->addWidget(m_counter);
    row->addWidget(m_speed);
    connect(m_play, &QToolButton::toggled, this, &PlaybackBar::showPlaying);
    connect(m_slider, &QSlider::sliderPressed, this, [this] { scrubTo(m_slider->value()); });
    connect(m_slider, &QSlider::valueChanged, this, &PlaybackBar::scrubTo);
    setFrames(0, {});
}

void PlaybackBar::setFrames(int count, std::vector<int> marked) {
    const QSignalBlocker quiet(m_slider);
    setEnabled(count > 0);
    m_slider->setMaximum(std::max(count - 1, 0));
    m_slider->setMarks(std::move(marked));
    m_counter->setMinimumWidth(fontMetrics().horizontalAdvance(qformat("{0} / {0}", m_slider->maximum())) + 4);
    showFrame(0);
    showPlaying();
}

void PlaybackBar::showFrame(int frame) {
    const QSignalBlocker quiet(m_slider);
    m_slider->setValue(frame);
    m_counter->setText(qformat("{} / {}", frame, m_slider->maximum()));
}

void PlaybackBar::scrubTo(int frame) {
    m_play->setChecked(false);
    showFrame(frame);
    emit scrubbed(frame);
}

bool PlaybackBar::playing() const {
    return m_play->isChecked() && m_slider->maximum() > 0;
}

float PlaybackBar::speed() const {
    return m_speed->currentData().toFloat();
}

void PlaybackBar::showPlaying() {
    m_play->setIcon(workbench::iconOf(m_play->isChecked() ? workbench::icons::pause : workbench::icons::play));
    m_play->setToolTip(m_play->isChecked() ? "Pause" : "Play");
    emit playingChanged();
}

} // namespace ps::panels::models
