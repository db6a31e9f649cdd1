#include "views/panels/assets/sounds/Waveform.h"

#include "views/workbench/look/Theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>

namespace ps::panels {

Waveform::Waveform() {
    setMinimumHeight(48);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setCursor(Qt::IBeamCursor);
    setAccessibleName("Waveform");
}

void Waveform::setSound(dat::Sound sound) {
    m_sound = std::move(sound);
    m_peaks.clear();
    setPlayhead(0);
}

void Waveform::setPlayhead(double seconds) {
    m_playhead = seconds;
    update();
}

void Waveform::measurePeaks() {
    const auto columns = static_cast<std::size_t>(width());
    const auto channels = static_cast<std::size_t>(m_sound.channels);
    if (m_peaks.size() == columns * channels) {
        return;
    }
    m_peaks.clear();
    const std::size_t steps = m_sound.frames() - 1;
    for (std::size_t column = 0; column < columns; ++column) {
        // Neighbours share a frame, which joins them up.
        const std::size_t first = column * steps / columns;
        const std::size_t last = (column + 1) * steps / columns;
        for (std::size_t channel = 0; channel < channels; ++channel) {
            std::int16_t low = m_sound.samples[first * channels + channel];
            std::int16_t high = low;
            for (std::size_t frame = first + 1; frame <= last; ++frame) {
                low = std::min(low, m_sound.samples[frame * channels + channel]);
                high = std::max(high, m_sound.samples[frame * channels + channel]);
            }
            m_peaks.emplace_back(low, high);
        }
    }
}

void Waveform::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QColor background = palette().color(QPalette::Base);
    painter.fillRect(rect(), background);
    if (m_sound.frames() == 0) {
        return;
    }
    measurePeaks();
    const QColor played = workbench::colourOf(workbench::Tone::Info);
    const QColor ahead = workbench::blend(played, background, 0.35F);
    const QColor muted = workbench::colourOf(workbench::Tone::Muted);
    const int head = std::min(qRound(m_playhead / m_sound.seconds() * width()), width() - 1);
    const int lane = height() / m_sound.channels;
    const double scale = (lane - 8) / 65536.0;
    for (int channel = 0; channel < m_sound.channels; ++channel) {
        const int middle = lane * channel + lane / 2;
        painter.fillRect(0, middle, width(), 1, workbench::blend(muted, background, 0.6F));
        for (int x = 0; x < width(); ++x) {
            const int peak = x * m_sound.channels + channel;
            const auto [low, high] = m_peaks[static_cast<std::size_t>(peak)];
            const int top = middle - qRound(high * scale);
            painter.fillRect(x, top, 1, middle - qRound(low * scale) - top + 1, x < head ? played : ahead);
        }
        if (m_sound.channels == 2) {
            painter.setPen(muted);
            painter.drawText(QRect(0, lane * channel, width() - 4, lane), Qt::AlignRight, channel == 0 ? "L" : "R");
        }
    }
    painter.fillRect(head, 0, 1, height(), palette().color(QPalette::Text));
}

void Waveform::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void Waveform::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton)) {
        emit seekRequested(std::clamp(event->position().x(), 0.0, width() - 1.0) / width() * m_sound.seconds());
    }
}

} // namespace ps::panels
