#pragma once

#include <QWidget>

class QComboBox;
class QLabel;
class QSlider;

namespace ps::workbench {
class Workbench;
}

namespace ps::panels {

/// Play, pause, speed and seek, under the viewport while a capture or recording is open.
class ReplayBar : public QWidget {
public:
    explicit ReplayBar(workbench::Workbench& bench);

private:
    void followSession();
    void followTime();
    void seekTo(int position);

    workbench::Workbench& m_bench;
    QSlider* m_slider;
    QLabel* m_time;
    QComboBox* m_speed;
    QLabel* m_warnings;
    bool m_playedBeforeDrag = false;
};

} // namespace ps::panels
