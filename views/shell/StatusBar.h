#pragma once

#include "views/workbench/Announcement.h"

#include <QStatusBar>
#include <QTimer>

#include <map>

class QLabel;
class QProgressBar;
class QToolButton;

namespace ps::workbench {
class Workbench;
}

namespace ps::shell {

/// The player's place, long work under way, a silent server, the source and the frame time.
class StatusBar : public QStatusBar {
public:
    StatusBar(workbench::Workbench& bench, const std::vector<QWidget*>& extras);

private:
    void invalidate();
    void refresh();
    void followSession();
    void showSilence();
    void countFrame();
    void setActivity(const QString& name, const std::optional<workbench::Activity>& activity);

    workbench::Workbench& m_bench;
    QLabel* m_location;
    QLabel* m_activityText;
    QProgressBar* m_progress;
    QToolButton* m_cancel;
    QLabel* m_silence;
    QLabel* m_source;
    QLabel* m_frameTime;
    std::map<QString, workbench::Activity> m_activities;
    QTimer m_due;

    // Since the last refresh.
    int m_frames = 0;
    std::chrono::microseconds m_work{0};
    int m_intervals = 0;
    std::chrono::microseconds m_elapsed{0};
};

} // namespace ps::shell
