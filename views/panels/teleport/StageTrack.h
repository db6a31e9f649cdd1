#pragma once

#include "core/client/travel/Teleport.h"
#include "core/session/TeleportRecord.h"
#include "views/workbench/look/Theme.h"

#include <QWidget>

#include <functional>

namespace ps::client {
struct ClientState;
}

namespace ps::panels {

/// One stage as it stands at the moment on show.
struct StageLine {
    enum class Status { Ahead, Done, Current, Skipped };

    Status status = Status::Ahead;
    client::Time start{};  ///< From the announcement.
    client::Time length{}; ///< Until the next stage, or so far, without pauses.
    QString note;
    client::EventNumber event = 0; ///< Where a click leads; zero while that is not known.
    QString remark;                ///< Stands in place of the bar and the length.
    bool reRun = false;            ///< Ours, in a session of another client.
    bool failed = false;           ///< It was passed without a landblock that it should have had.

    bool operator==(const StageLine&) const = default;
};

/// A teleport's ten stages down the page, each with a bar for the time spent in it, and then the server's unhiding of
/// the player. Of another client, only what the wire showed has a time.
class StageTrack : public QWidget {
public:
    explicit StageTrack(std::function<void(client::EventNumber)> visit);

    /// Shows the state's teleport. `ending` is the same teleport in the present, if that still has it: it says where
    /// the stages ahead lie.
    void setTeleport(const client::ClientState& state, const client::Teleport* ending, const session::WireRecord& wire,
                     const session::Pauses& pauses);

    /// Whether a line that rests on a message would be another at that moment.
    bool changesAt(client::EventNumber moment) const;

    const StageLine& line(client::Stage stage) const { return m_lines[static_cast<std::size_t>(stage)]; }
    const StageLine& unhiding() const { return m_lines.back(); }
    QRect areaOf(client::Stage stage) const { return areaOfRow(static_cast<std::size_t>(stage)); }

    /// What the stage in that row is for, what it did this time, and where a click leads.
    QString explanation(std::size_t row) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    void setOwnStages(const client::Teleport& teleport, const session::StageTimes& times,
                      const client::Teleport* ending);
    void markObserved(const client::ClientState& state, const session::WireRecord& wire);
    QRect areaOfRow(std::size_t row) const;
    std::optional<std::size_t> rowAt(const QPoint& point) const;
    void paintMark(QPainter& painter, std::size_t row) const;
    void paintDetail(QPainter& painter, std::size_t row, const QRect& area) const;

    std::function<void(client::EventNumber)> m_visit;
    std::array<StageLine, client::allStages.size() + 1> m_lines;
    client::EventNumber m_onShow = 0;
    client::Time m_total{};
    workbench::Tone m_tone = workbench::Tone::Pending;
};

} // namespace ps::panels
