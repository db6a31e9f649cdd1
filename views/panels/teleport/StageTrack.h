#pragma once

#include "core/client/travel/Teleport.h"
#include "views/workbench/look/Theme.h"

#include <QWidget>

#include <functional>

namespace ps::panels {

/// One stage as it stands at the moment on show.
struct StageLine {
    enum class Status { Ahead, Done, Current, Skipped };

    Status status = Status::Ahead;
    client::Time start{};  ///< From the announcement.
    client::Time length{}; ///< Until the next stage, or so far.
    QString note;
    client::EventNumber event = 0; ///< Where a click leads; zero while that is not known.
};

/// A teleport's ten stages down the page, each with a bar for the time spent in it.
class StageTrack : public QWidget {
public:
    explicit StageTrack(std::function<void(client::EventNumber)> visit);

    /// `ending` is the same teleport in the present, if that still has it: it says where the stages ahead lie.
    void setTeleport(const client::Teleport& teleport, client::Time now, const client::Teleport* ending);

    const StageLine& line(client::Stage stage) const { return m_lines[static_cast<std::size_t>(stage)]; }
    QRect areaOf(client::Stage stage) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    const StageLine* lineAt(const QPoint& point) const;
    void paintMark(QPainter& painter, client::Stage stage) const;
    void paintDetail(QPainter& painter, client::Stage stage, const QRect& area) const;

    std::function<void(client::EventNumber)> m_visit;
    std::array<StageLine, client::allStages.size()> m_lines;
    client::Time m_total{};
    workbench::Tone m_tone = workbench::Tone::Pending;
};

} // namespace ps::panels
