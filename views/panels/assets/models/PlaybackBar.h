#pragma once

#include <QWidget>

#include <vector>

class QComboBox;
class QLabel;
class QToolButton;

namespace ps::panels {
class MarkedSlider;
}

namespace ps::panels::models {

/// Play and pause, a scrubber by frame with marks on it, and the speed.
class PlaybackBar : public QWidget {
    Q_OBJECT

public:
    PlaybackBar();

    /// Goes back to frame 0.
    void setFrames(int count, std::vector<int> marked);

    /// Follows the playing, with no signal.
    void showFrame(int frame);

    /// Pauses there, as dragging does.
    void scrubTo(int frame);

    /// Never without frames.
    bool playing() const;
    float speed() const;

signals:
    void playingChanged();
    void scrubbed(int frame);

private:
    void showPlaying();

    QToolButton* m_play;
    MarkedSlider* m_slider;
    QLabel* m_counter;
    QComboBox* m_speed;
};

} // namespace ps::panels::models
