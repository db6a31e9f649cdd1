#include "views/panels/teleport/StageTrack.h"

#include "core/base/QtText.h"
#include "core/client/ClientState.h"
#include "core/client/travel/Gate.h"
#include "core/session/Pauses.h"
#include "views/panels/teleport/TeleportTrail.h"
#include "views/workbench/widgets/Item.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace ps::panels {

using client::Stage;
using workbench::colourOf;
using workbench::Tone;

namespace {

/// In the order of the rows.
constexpr std::array<std::string_view, client::allStages.size() + 1> stagePurposes{
    "The server says that a teleport has begun, and the player enters portal space.",
    "The server says where to. That position stays pending until the gate opens.",
    "The client compares the landblocks of the two cell ids. Coordinates play no part.",
    "The landblock that the player is leaving is dropped.",
    "The window of landblocks to hold moves to the destination. Earlier builds become stale.",
    "The workers are asked to build the landblocks of that window.",
    "All that the gate needs are built and in the world: one indoors, the near window outdoors.",
    "Those landblocks are on the GPU too, so the player may arrive.",
    "The body is set down at the destination, and the tunnel fades.",
    "The client tells the server that it has arrived, with LoginComplete.",
    "The server's SetState shows the player again. The client does not wait for it.",
};

/// `begun` is when the teleport was announced.
StageLine wireLine(const std::optional<client::Moment>& seen, client::Time begun, client::EventNumber onShow,
                   const QString& note) {
    StageLine line{.note = note, .event = seen ? seen->event : 0};
    if (seen && seen->event <= onShow) {
        line.status = StageLine::Status::Done;
        line.start = seen->time - begun;
        line.remark = line.start > client::Time()
                          ? "+" + qstr(client::durationText(line.start))
                          : qformat("at {:.3f} s", std::chrono::duration<double>(seen->time).count());
        if (seen->frame != 0) {
            line.remark += qformat(" · frame {}", seen->frame);
        }
    }
    return line;
}

} // namespace

StageTrack::StageTrack(std::function<void(client::EventNumber)> visit) : m_visit(std::move(visit)) {
    setFixedHeight(areaOfRow(m_lines.size() - 1).bottom() + 1);
    setMouseTracking(true);
    setAccessibleName("Stages of the teleport");
}

void StageTrack::setTeleport(const client::ClientState& state, const client::Teleport* ending,
                             const session::WireRecord& wire, const session::Pauses& pauses) {
    const std::tuple before(m_lines, m_total, m_tone);
    m_onShow = state.event;
    setOwnStages(*state.teleport, session::stageTimesOf(*state.teleport, state.time, pauses), ending);
    if (client::gateOf(state)[client::GateCheck::Kind::Builds].failed > 0) {
        for (const Stage stage : {Stage::Committed, Stage::GateOpen}) {
            m_lines[static_cast<std::size_t>(stage)].failed = state.teleport->reached(stage);
        }
    }
    if (state.observing()) {
        markObserved(state, wire);
    }
    client::Time begun = state.teleport->announcedAt;
    if (wire.unhidden && !state.observing()) { // another client really waited through our pauses
        begun += pauses.pausedBetween(begun, wire.unhidden->time);
    }
    m_lines.back() = wireLine(wire.unhidden, begun, m_onShow, {});
    if (before != std::tie(m_lines, m_total, m_tone)) {
        update();
    }
}

bool StageTrack::changesAt(client::EventNumber moment) const {
    const auto crossed = [&](const StageLine& one) { return (one.event <= moment) != (one.event <= m_onShow); };
    return crossed(unhiding()) || crossed(line(Stage::Acknowledged));
}

void StageTrack::markObserved(const client::ClientState& state, const session::WireRecord& wire) {
    for (StageLine& each : m_lines) {
        each.reRun = true;
        each.remark = each.status == StageLine::Status::Skipped ? "our re-run skips it" : "our re-run";
        each.note = "Our own client's step on the same messages. The wire does not show the other's.\n" + each.note;
    }
    for (const auto& [stage, seen] :
         {std::pair(Stage::Announced, wire.announced), std::pair(Stage::DestinationReceived, wire.destination),
          std::pair(Stage::Acknowledged, wire.acknowledged)}) {
        StageLine shown = wireLine(seen, state.teleport->announcedAt, m_onShow, "Seen on the wire.");
        if (!seen && state.teleport->reached(stage)) {
            shown = {.status = StageLine::Status::Skipped, .remark = "not seen on the wire"};
        } else if (shown.status == StageLine::Status::Done && stage == state.teleport->stage()) {
            shown.status = StageLine::Status::Current;
        }
        m_lines[static_cast<std::size_t>(stage)] = shown;
    }
}

void StageTrack::setOwnStages(const client::Teleport& teleport, const session::StageTimes& times,
                              const client::Teleport* ending) {
    m_total = times.total;
    m_tone = teleportTone(teleport);
    for (const Stage stage : client::allStages) {
        const client::StageMark& mark = teleport.mark(stage);
        StageLine line{.note = qstr(mark.note), .event = mark.event};
        if (teleport.reached(stage)) {
            line.status = stage == teleport.stage() ? StageLine::Status::Current : StageLine::Status::Done;
            line.start = times[stage].start;
            line.length = times[stage].length;
        } else if (mark.status == client::StageMark::Status::Skipped) {
            line.status = StageLine::Status::Skipped;
        } else if (ending) {
            line.event = ending->mark(stage).event;
        }
        m_lines[static_cast<std::size_t>(stage)] = line;
    }
}

QRect StageTrack::areaOfRow(std::size_t row) const {
    const int pitch = fontMetrics().height() + 4;
    return {0, static_cast<int>(row) * pitch, width(), pitch};
}

QString StageTrack::explanation(std::size_t row) const {
    const StageLine& shown = m_lines.at(row);
    QStringList parts{qstr(stagePurposes.at(row))};
    if (const QString note = shown.note.trimmed(); !note.isEmpty()) {
        parts.append((shown.status == StageLine::Status::Skipped ? "Skipped: " : "This time: ") + note);
    }
    if (shown.event > 0) {
        parts.append(qformat("Click to go to event {}.", shown.event));
    }
    return parts.join("\n\n");
}

std::optional<std::size_t> StageTrack::rowAt(const QPoint& point) const {
    for (std::size_t row = 0; row < m_lines.size(); ++row) {
        if (areaOfRow(row).contains(point)) {
            return row;
        }
    }
    return std::nullopt;
}

void StageTrack::paintEvent(QPaintEvent* /*event*/) {
    constexpr int nameLeft = 28;
    const int detailLeft = nameLeft + fontMetrics().horizontalAdvance(qstr(Stage::DestinationReceived)) + 8;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor ground = palette().color(QPalette::Window);
    for (std::size_t row = 0; row < m_lines.size(); ++row) {
        const QRect area = areaOfRow(row);
        const StageLine::Status status = m_lines[row].status;
        if (status == StageLine::Status::Current) {
            painter.fillRect(area, workbench::blend(ground, colourOf(m_tone), 0.16F));
        }
        paintMark(painter, row);
        const bool reached = status == StageLine::Status::Done || status == StageLine::Status::Current;
        painter.setPen(colourOf(reached && !m_lines[row].reRun ? Tone::Plain : Tone::Muted));
        painter.drawText(area.adjusted(nameLeft, 0, 0, 0), Qt::AlignVCenter,
                         row < client::allStages.size() ? qstr(client::allStages[row]) : QString("unhidden"));
        const int skippedLeft = nameLeft + fontMetrics().horizontalAdvance(qstr(Stage::Committed)) + 12;
        paintDetail(painter, row, area.adjusted(reached ? detailLeft : skippedLeft, 0, -10, 0));
    }
}

/// A disc for a stage that was reached, a ring for one ahead and a dash for one skipped, on a thread. Our re-run's are
/// small.
void StageTrack::paintMark(QPainter& painter, std::size_t row) const {
    const StageLine& shown = m_lines[row];
    const qreal radius = shown.reRun ? 2.5 : 4;
    const QRectF area = areaOfRow(row);
    const QPointF centre(15.5, area.center().y());
    painter.setPen(QPen(workbench::blend(palette().color(QPalette::Window), colourOf(Tone::Muted), 0.5F), 1));
    painter.drawLine(QPointF(centre.x(), row == 0 ? centre.y() : area.top()),
                     centre - QPointF(0, row == 0 ? 0 : radius));
    if (row + 1 < m_lines.size()) {
        painter.drawLine(centre + QPointF(0, radius), QPointF(centre.x(), area.bottom()));
    }
    const StageLine::Status status = shown.status;
    painter.setPen(QPen(colourOf(Tone::Muted), 1.3));
    painter.setBrush(Qt::NoBrush);
    if (status == StageLine::Status::Skipped) {
        painter.drawLine(centre - QPointF(radius, 0), centre + QPointF(radius, 0));
        return;
    }
    if (status != StageLine::Status::Ahead) {
        painter.setPen(Qt::NoPen);
        const Tone done = shown.reRun ? Tone::Muted : Tone::Good;
        const Tone sound = status == StageLine::Status::Current ? m_tone : done;
        painter.setBrush(colourOf(shown.failed ? Tone::Bad : sound));
    }
    painter.drawEllipse(centre, radius, radius);
}

void StageTrack::paintDetail(QPainter& painter, std::size_t row, const QRect& area) const {
    const StageLine& shown = m_lines[row];
    painter.setPen(colourOf(Tone::Muted));
    if (!shown.remark.isEmpty()) {
        QFont letters = font();
        letters.setItalic(shown.reRun);
        painter.setFont(letters);
        painter.drawText(area, Qt::AlignVCenter | Qt::AlignRight | Qt::TextDontClip, shown.remark);
        painter.setFont(font());
        return;
    }
    if (shown.status == StageLine::Status::Skipped) {
        painter.drawText(area, Qt::AlignVCenter | Qt::AlignRight,
                         fontMetrics().elidedText(shown.note, Qt::ElideRight, area.width()));
    }
    if (shown.status == StageLine::Status::Skipped || shown.status == StageLine::Status::Ahead) {
        return;
    }
    if (client::allStages.at(row) != Stage::Acknowledged) {
        painter.drawText(area, Qt::AlignVCenter | Qt::AlignRight | Qt::TextDontClip,
                         qstr(client::durationText(shown.length)));
    }
    const int room = area.width() - fontMetrics().horizontalAdvance("000.0 ms") - 8;
    if (room <= 0) {
        return;
    }
    const auto across = [&](client::Time time) {
        return room * static_cast<qreal>(time.count()) / static_cast<qreal>(std::max<qint64>(1, m_total.count()));
    };
    const QRectF bar(area.left() + across(shown.start), area.center().y() - 3, std::max(2.0, across(shown.length)), 8);
    painter.fillRect(bar, colourOf(shown.status == StageLine::Status::Current ? m_tone : Tone::Info));
}

bool StageTrack::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const auto row = rowAt(help->pos());
        QToolTip::showText(help->globalPos(), workbench::plainToolTip(row ? explanation(*row) : QString()), this,
                           areaOfRow(row.value_or(0)));
        return true;
    }
    if (event->type() != QEvent::MouseMove && event->type() != QEvent::MouseButtonPress) {
        return QWidget::event(event);
    }
    const auto under = rowAt(static_cast<QMouseEvent*>(event)->pos());
    const client::EventNumber target = under ? m_lines[*under].event : 0;
    setCursor(target > 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (target > 0 && event->type() == QEvent::MouseButtonPress) {
        m_visit(target);
    }
    return true;
}

} // namespace ps::panels
