#include "views/panels/assets/models/PlaybackBar.h"

#include "core/base/QtText.h"
#include "views/workbench/look/Icons.h"
#include "views/workbench/widgets/Labels.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QSlider>
#include <QStyleOptionSlider>
#include <QToolButton>

namespace ps::panels::models {

/// Jumps to where it is pressed, and has a notch over each marked frame.
class FrameSlider : public QSlider {
public:
    FrameSlider() : QSlider(Qt::Horizontal) { setMinimumSize(60, 26); }

    void setMarks(std::vector<int> marks) {
        m_marks = std::move(marks);
        update();
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QSlider::paintEvent(event);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(workbench::colourOf(workbench::Tone::Pending));
        const int handle = handleWidth();
        for (const int frame : m_marks) {
            const double x = handle / 2.0 + QStyle::sliderPositionFromValue(0, maximum(), frame, width() - handle);
            painter.drawPolygon(QPolygonF({{x - 3.5, 0.0}, {x + 3.5, 0.0}, {x, 6.0}}));
        }
    }

    void mousePressEvent(QMouseEvent* event) override {
        setSliderDown(true);
        mouseMoveEvent(event);
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        if (isSliderDown()) {
            const int handle = handleWidth();
            setValue(QStyle::sliderValueFromPosition(0, maximum(), event->pos().x() - handle / 2, width() - handle));
        }
    }

    void mouseReleaseEvent(QMouseEvent* /*event*/) override { setSliderDown(false); }

private:
    int handleWidth() const {
        QStyleOptionSlider option;
        initStyleOption(&option);
        return style()->subControlRect(QStyle::CC_Slider, &option, QStyle::SC_SliderHandle, this).width();
    }

    std::vector<int> m_marks;
};

PlaybackBar::PlaybackBar()
    : m_play(new QToolButton), m_slider(new FrameSlider), m_counter(workbench::plainLabel()), m_speed(new QComboBox) {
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
