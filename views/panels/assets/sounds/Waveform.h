#pragma once

#include "core/dat/sound/Sound.h"

#include <QWidget>

namespace ps::panels {

/// A sound's samples at full scale, a lane for each channel, with a playhead that a click or a drag asks to move.
class Waveform : public QWidget {
    Q_OBJECT

public:
    Waveform();

    void setSound(dat::Sound sound);
    const dat::Sound& sound() const { return m_sound; }

    void setPlayhead(double seconds);
    double playhead() const { return m_playhead; }

    QSize sizeHint() const override { return {320, 110}; }

signals:
    void seekRequested(double seconds);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void measurePeaks();

    dat::Sound m_sound;
    double m_playhead = 0;

    /// The lowest and highest sample under each column of pixels, by column and then channel.
    std::vector<std::pair<std::int16_t, std::int16_t>> m_peaks;
};

} // namespace ps::panels
