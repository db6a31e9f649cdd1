#include "views/panels/teleport/StageTrack.h"

#include "core/base/QtText.h"
#include "views/panels/teleport/TeleportTrail.h"
#include "views/workbench/widgets/Item.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <ranges>

namespace ps::panels {

using client::Stage;
using workbench::colourOf;
using workbench::Tone;

StageTrack::StageTrack(std::function<void(client::EventNumber)> visit) : m_visit(std::move(visit)) {
    setFixedHeight(areaOf(Stage::Acknowledged).bottom() + 1);
    setMouseTracking(true);
    setAccessibleName("Stages of the teleport");
}

void StageTrack::setTeleport(const client::Teleport& teleport, client::Time now, const client::Teleport* ending) {
    const client::Time begun = teleport.mark(Stage::Announced).time;
    client::Time until = teleport.reached(Stage::Acknowledged) ? teleport.mark(Stage::Acknowledged).time : now;
    m_total = until - begun;
    m_tone = teleportTone(teleport);
    for (const Stage stage : client::allStages | std::views::reverse) {
        const client::StageMark& mark = teleport.mark(stage);
        StageLine line{.note = qstr(mark.note), .event = mark.event};
        if (teleport.reached(stage)) {
            line.status = stage == teleport.stage() ? StageLine::Status::Current : StageLine::Status::Done;
            line.start = mark.time - begun;
            line.length = std::exchange(until, mark.time) - mark.time;
        } else if (mark.status == client::StageMark::Status::Skipped) {
            line.status = StageLine::Status::Skipped;
        } else if (ending) {
            line.event = ending->mark(stage).event;
        }
        m_lines[static_cast<std::size_t>(stage)] = line;
    }
    update();
}

QRect StageTrack::areaOf(Stage stage) const {
    const int pitch = fontMetrics().height() + 4;
    return {0, static_cast<int>(stage) * pitch, width(), pitch};
}

const StageLine* StageTrack::lineAt(const QPoint& point) const {
    const auto found = std::ranges::find_if(client::allStages, [&](Stage one) { return areaOf(one).contains(point); });
    return found == client::allStages.end() ? nullptr : &line(*found);
}

void StageTrack::paintEvent(QPaintEvent* /*event*/) {
    constexpr int nameLeft = 28;
    const int detailLeft = nameLeft + fontMetrics().horizontalAdvance(qstr(Stage::DestinationReceived)) + 8;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor ground = palette().color(QPalette::Window);
    for (const Stage stage : client::allStages) {
        const QRect area = areaOf(stage);
        const StageLine::Status status = line(stage).status;
        if (status == StageLine::Status::Current) {
            painter.fillRect(area, workbench::blend(ground, colourOf(m_tone), 0.16F));
        }
        paintMark(painter, stage);
        const bool reached = status == StageLine::Status::Done || status == StageLine::Status::Current;
        painter.setPen(colourOf(reached ? Tone::Plain : Tone::Muted));
        painter.drawText(area.adjusted(nameLeft, 0, 0, 0), Qt::AlignVCenter, qstr(stage));
        const int skippedLeft = nameLeft + fontMetrics().horizontalAdvance(qstr(Stage::Committed)) + 12;
        paintDetail(painter, stage, area.adjusted(reached ? detailLeft : skippedLeft, 0, -10, 0));
    }
}

/// A disc for a stage that was reached, a ring for one ahead and a dash for one skipped, on a thread.
void StageTrack::paintMark(QPainter& painter, Stage stage) const {
    constexpr qreal radius = 4;
    const QRectF area = areaOf(stage);
    const QPointF centre(15.5, area.center().y());
    painter.setPen(QPen(workbench::blend(palette().color(QPalette::Window), colourOf(Tone::Muted), 0.5F), 1));
    painter.drawLine(QPointF(centre.x(), stage == Stage::Announced ? centre.y() : area.top()),
                     centre - QPointF(0, stage == Stage::Announced ? 0 : radius));
    if (stage != Stage::Acknowledged) {
        painter.drawLine(centre + QPointF(0, radius), QPointF(centre.x(), area.bottom()));
    }
    const StageLine::Status status = line(stage).status;
    painter.setPen(QPen(colourOf(Tone::Muted), 1.3));
    painter.setBrush(Qt::NoBrush);
    if (status == StageLine::Status::Skipped) {
        painter.drawLine(centre - QPointF(radius, 0), centre + QPointF(radius, 0));
        return;
    }
    if (status != StageLine::Status::Ahead) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colourOf(status == StageLine::Status::Current ? m_tone : Tone::Good));
    }
    painter.drawEllipse(centre, radius, radius);
}

void StageTrack::paintDetail(QPainter& painter, Stage stage, const QRect& area) const {
    const StageLine& shown = line(stage);
    painter.setPen(colourOf(Tone::Muted));
    if (shown.status == StageLine::Status::Skipped) {
        painter.drawText(area, Qt::AlignVCenter | Qt::AlignRight,
                         fontMetrics().elidedText(shown.note, Qt::ElideRight, area.width()));
    }
    if (shown.status == StageLine::Status::Skipped || shown.status == StageLine::Status::Ahead) {
        return;
    }
    if (stage != Stage::Acknowledged) {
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
        const StageLine* under = lineAt(help->pos());
        const QString tip =
            under && under->event > 0 ? qformat("{}\nClick to go to event {}.", under->note, under->event) : QString();
        QToolTip::showText(help->globalPos(), workbench::plainToolTip(tip.trimmed()), this);
        return true;
    }
    if (event->type() != QEvent::MouseMove && event->type() != QEvent::MouseButtonPress) {
        return QWidget::event(event);
    }
    const StageLine* under = lineAt(static_cast<QMouseEvent*>(event)->pos());
    const client::EventNumber target = under ? under->event : 0;
    setCursor(target > 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (target > 0 && event->type() == QEvent::MouseButtonPress) {
        m_visit(target);
    }
    return true;
}

} // namespace ps::panels
