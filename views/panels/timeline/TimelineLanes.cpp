#include "views/panels/timeline/TimelineLanes.h"

#include "core/base/QtText.h"
#include "core/client/travel/TeleportHistory.h"
#include "core/session/Journal.h"
#include "core/session/Session.h"
#include "core/streaming/Streamer.h"
#include "views/panels/debugger/Stepping.h"
#include "views/panels/teleport/TeleportTrail.h"
#include "views/panels/timeline/TimelineEvents.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/Item.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace ps::panels {
namespace {

using client::Time;
using workbench::colourOf;
using workbench::Tone;

Time scaledTime(Time time, double factor) {
    return std::chrono::duration_cast<Time>(time * factor);
}

Time journalTimeOf(const session::Journal& journal, client::EventNumber event) {
    event = std::max(event, journal.earliest() + 1);
    return journal.holds(event) ? journal[event].event.applied : Time();
}

/// One, two or five times a power of ten.
Time rulerStepOfAtLeast(Time least) {
    for (Time power(1);; power *= 10) {
        for (const int factor : {1, 2, 5}) {
            if (power * factor >= least) {
                return power * factor;
            }
        }
    }
}

Tone jobFateTone(JobSpan::Fate fate) {
    constexpr std::array tones{Tone::Pending, Tone::Muted, Tone::Good, Tone::Warning};
    return tones[static_cast<std::size_t>(fate)];
}

QString jobSpanText(const JobSpan& span) {
    constexpr std::array fates{"outstanding", "cancelled", "committed", "discarded"};
    QString text =
        qformat("Job {}, {}: {}", span.job.id, span.job.landblock, fates[static_cast<std::size_t>(span.fate)]);
    if (span.fate != JobSpan::Fate::Outstanding) {
        text += qformat(" {} after its request", client::durationText(span.ended - span.requested));
    }
    if (span.worker) {
        text += qformat("\nWaited {} for a worker, built in {}", client::durationText(span.waited),
                        client::durationText(span.took));
    }
    return text;
}

} // namespace

TimelineLanes::TimelineLanes(workbench::Workbench& bench, const TimelineIndex& index) : m_bench(bench), m_index(index) {
    constexpr int mostLanesAtFullHeight = 8;
    const int lanes = std::min(FirstWorkerLane + streaming::Streamer::usualWorkers(), mostLanesAtFullHeight);
    setMinimumSize(160, (lanes + 1) * (fontMetrics().height() + 1) + 4);
    setAccessibleName("Lanes of the timeline");
    measureMargins();
}

void TimelineLanes::follow() {
    const session::Session& session = *m_bench.session();
    const Time shown = session.state().time;
    const bool moved = std::exchange(m_followed, session.state().event) != session.state().event;
    if (m_fitsAll) {
        fitAll();
    } else if (moved && (shown < m_start || shown > m_start + m_length)) {
        showRange(shown - m_length / 3, m_length);
    }
    update();
}

void TimelineLanes::fitAll() {
    if (const session::Session* session = m_bench.session()) {
        const Time start = journalTimeOf(session->journal(), 0);
        showRange(start, scaledTime(std::max<Time>(session->present().time - start, std::chrono::seconds(1)), 1.02));
    }
    m_fitsAll = true;
}

void TimelineLanes::fitTeleport() {
    const session::Session& session = *m_bench.session();
    const auto& shown = session.state().teleport;
    if (const client::Teleport* whole = shown ? client::teleportNumbered(session.present(), shown->number) : nullptr) {
        const Time start = whole->mark(client::Stage::Announced).time;
        const Time length = std::max<Time>(journalTimeOf(session.journal(), lastEventOf(*whole, session)) - start,
                                           std::chrono::milliseconds(100));
        showRange(start - length / 20, length + length / 10);
    }
}

void TimelineLanes::showRange(Time start, Time length) {
    using namespace std::chrono_literals;
    const Time end = m_bench.session()->present().time;
    m_length = std::clamp<Time>(length, 200us, 2 * end + 2s);
    m_start = std::clamp(start, -m_length / 20, std::max(Time(), end));
    m_fitsAll = false;
    update();
}

void TimelineLanes::measureMargins() {
    m_margins = {fontMetrics().horizontalAdvance("Worker 00") + 12, fontMetrics().height() + 2, 4, 2};
}

QRectF TimelineLanes::plot() const {
    return rect().marginsRemoved(m_margins);
}

QRectF TimelineLanes::laneArea(int lane) const {
    const QRectF all = plot();
    const qreal pitch = std::min(all.height() / (FirstWorkerLane + m_index.workers()), 2.0 * (m_margins.top() - 2));
    return {all.left(), std::round(all.top() + lane * pitch), all.width(), std::max(1.0, std::floor(pitch) - 1)};
}

qreal TimelineLanes::xOf(Time time) const {
    const qreal share = static_cast<qreal>((time - m_start).count()) / static_cast<qreal>(m_length.count());
    return plot().left() + std::clamp(share, -1.0, 2.0) * plot().width();
}

Time TimelineLanes::timeAt(qreal x) const {
    return m_start + scaledTime(m_length, (x - plot().left()) / plot().width());
}

/// The worker's run; for a job that no worker delivered, its whole life.
QRectF TimelineLanes::jobArea(const JobSpan& span) const {
    const QRectF lane = laneArea(span.worker ? FirstWorkerLane + *span.worker : PendingLane);
    const Time start = span.requested + span.waited;
    const Time life = span.fate == JobSpan::Fate::Outstanding ? m_bench.session()->present().time : span.ended;
    const qreal left = xOf(start);
    return {left, lane.top() + 1, std::max(2.0, xOf(span.worker ? start + span.took : life) - left - 1),
            lane.height() * 0.6};
}

const JobSpan* TimelineLanes::jobAt(const QPointF& point) const {
    for (const auto& [id, span] : m_index.jobs()) {
        if (span.requested <= m_start + m_length && jobArea(span).adjusted(-1, -1, 1, 3).contains(point)) {
            return &span;
        }
    }
    return nullptr;
}

void TimelineLanes::paintEvent(QPaintEvent* /*event*/) {
    if (!m_bench.session()) {
        return;
    }
    using Track = TimelineIndex::Track;
    QPainter painter(this);
    paintNames(painter);
    painter.setClipRect(QRectF(plot().left(), 0, plot().width(), height()));
    paintRuler(painter);
    paintTeleports(painter);
    const QRectF network = laneArea(NetworkLane);
    paintTrack(painter, Track::Received, network.adjusted(0, 1, 0, -network.height() / 2));
    paintTrack(painter, Track::Sent, network.adjusted(0, network.height() / 2, 0, -1));
    paintTrack(painter, Track::Client, laneArea(ClientLane).adjusted(0, 2, 0, -2));
    paintTrack(painter, Track::Trouble, laneArea(ClientLane));
    paintJobs(painter);

    const qreal x = xOf(m_bench.state()->time);
    QColor veil = palette().color(QPalette::Window);
    veil.setAlpha(110); // over what has not happened yet
    painter.fillRect(QRectF(QPointF(x + 1, plot().top()), QPointF(3 * width(), height())), veil);
    painter.fillRect(QRectF(x - 0.5, plot().top() - 4, 1.5, height()), colourOf(Tone::Plain));
}

void TimelineLanes::paintNames(QPainter& painter) const {
    constexpr std::array names{"Teleports", "Network", "Client", "Pending"};
    painter.save();
    QFont small = font();
    small.setPixelSize(std::clamp(static_cast<int>(laneArea(0).height()), 7, std::max(7, fontInfo().pixelSize())));
    painter.setFont(small);
    painter.setPen(colourOf(Tone::Muted));
    for (int lane = 0; lane < FirstWorkerLane + m_index.workers(); ++lane) {
        const QRectF area = laneArea(lane);
        painter.fillRect(area, palette().color(QPalette::Base));
        painter.drawText(QRectF(6, area.top(), area.left(), area.height()), Qt::AlignVCenter | Qt::TextDontClip,
                         lane < FirstWorkerLane ? names[lane] : qformat("Worker {}", lane - FirstWorkerLane + 1));
    }
    painter.restore();
}

void TimelineLanes::paintRuler(QPainter& painter) const {
    const Time step =
        rulerStepOfAtLeast(scaledTime(m_length, fontMetrics().horizontalAdvance("0000.000 s") / plot().width()));
    const QColor line = workbench::blend(palette().color(QPalette::Base), colourOf(Tone::Muted), 0.25F);
    painter.setPen(colourOf(Tone::Muted));
    for (Time time = step * std::max<qint64>(0, m_start / step); time < m_start + m_length; time += step) {
        painter.fillRect(QRectF(xOf(time), 2, 1, laneArea(FirstWorkerLane + m_index.workers()).top() - 3), line);
        painter.drawText(QPointF(xOf(time) + 4, fontMetrics().ascent() + 1),
                         qformat("{:.10g} s", std::chrono::duration<double>(time).count()));
    }
}

void TimelineLanes::paintTeleports(QPainter& painter) const {
    const session::Session& session = *m_bench.session();
    const QRectF lane = laneArea(TeleportLane).adjusted(0, 1, 0, -1);
    const QColor base = palette().color(QPalette::Base);
    for (const client::Teleport* teleport : client::teleportsIn(session.present())) {
        const client::EventNumber last = lastEventOf(*teleport, session);
        if (!session.journal().holds(last)) {
            continue;
        }
        const QColor colour = colourOf(teleportTone(*teleport));
        const qreal left = xOf(teleport->mark(client::Stage::Announced).time);
        const QRectF bar(left, lane.top(), xOf(journalTimeOf(session.journal(), last)) - left, lane.height());
        painter.fillRect(bar, workbench::blend(base, colour, 0.35F));
        const QString name = qformat("{} · {}", teleport->number, outcomeText(*teleport, session.fullyRead()));
        const QRectF visible = bar & lane;
        const bool named =
            visible.width() > fontMetrics().horizontalAdvance(name) + 12 && lane.height() >= fontMetrics().ascent();
        const qreal markHeight = named ? 3 : lane.height(); // under the name, not through it
        for (const client::Stage stage : client::allStages) {
            if (teleport->reached(stage)) {
                painter.fillRect(QRectF(xOf(teleport->mark(stage).time), lane.bottom() - markHeight, 2, markHeight),
                                 colour);
            }
        }
        if (named) {
            painter.setPen(colourOf(Tone::Plain));
            painter.drawText(visible, Qt::AlignCenter | Qt::TextDontClip, name);
        }
    }
}

/// One mark a pixel at most, found by bisection.
void TimelineLanes::paintTrack(QPainter& painter, TimelineIndex::Track track, const QRectF& area) const {
    const session::Journal& journal = m_bench.session()->journal();
    const std::deque<client::EventNumber>& events = m_index.events(track);
    for (auto next = events.begin(), end = events.end();;) {
        const Time from = next == events.begin() ? m_start : timeAt(xOf(journalTimeOf(journal, *std::prev(next))) + 1);
        next = std::upper_bound(next, end, journal.numberAt(from - Time(1)));
        if (next == end || journal[*next].event.applied > m_start + m_length) {
            return;
        }
        const session::Entry& entry = journal[*next++];
        Tone tone = timelineTone(entry);
        if (track == TimelineIndex::Track::Received || track == TimelineIndex::Track::Sent) {
            tone = track == TimelineIndex::Track::Sent ? Tone::Special : Tone::Info;
        }
        painter.fillRect(QRectF(xOf(entry.event.applied), area.top(), 2, area.height()), colourOf(tone));
    }
}

/// A bar for the worker's run, over a thread from the request to a tick at the commit or discard.
void TimelineLanes::paintJobs(QPainter& painter) const {
    // Zoomed out, the many jobs of one teleport fall on the same pixels.
    using Look = std::tuple<JobSpan::Fate, QRect, int, int>;
    std::map<qreal, Look> lastInLane;
    for (const auto& [id, span] : m_index.jobs()) {
        const Time last = std::max(span.ended, span.requested + span.waited + span.took);
        if (span.requested > m_start + m_length || (span.fate != JobSpan::Fate::Outstanding && last < m_start)) {
            continue;
        }
        const QRectF run = jobArea(span);
        const Look look{span.fate, run.toRect(), qRound(xOf(span.requested)), qRound(xOf(span.ended))};
        if (std::exchange(lastInLane[run.top()], look) == look) {
            continue;
        }
        const QColor colour = colourOf(jobFateTone(span.fate));
        const QColor faint = workbench::blend(palette().color(QPalette::Base), colour, 0.55F);
        painter.fillRect(run, span.worker ? colour : faint);
        if (span.worker) {
            const qreal floor = laneArea(FirstWorkerLane + *span.worker).bottom() - 2;
            painter.fillRect(QRectF(xOf(span.requested), floor, xOf(span.ended) - xOf(span.requested), 1), faint);
            painter.fillRect(QRectF(xOf(span.ended), run.bottom() + 1, 1, floor - run.bottom()), colour);
        }
    }
}

QString TimelineLanes::tipAt(const QPointF& point) const {
    if (const JobSpan* span = jobAt(point)) {
        return jobSpanText(*span);
    }
    const session::Journal& journal = m_bench.session()->journal();
    const bool lower = point.y() > laneArea(NetworkLane).center().y();
    const TimelineIndex::Track half = lower ? TimelineIndex::Track::Sent : TimelineIndex::Track::Received;
    const auto& events = m_index.events(laneArea(NetworkLane).contains(point) ? half : TimelineIndex::Track::Client);
    const auto nearest = std::ranges::upper_bound(events, journal.numberAt(timeAt(point.x() - 4)));
    if (point.y() < laneArea(PendingLane).top() && nearest != events.end() &&
        xOf(journal[*nearest].event.applied) < point.x() + 3) {
        return qformat("{}: {}", *nearest, timelineText(journal[*nearest]).left(200));
    }
    return "Drag to scrub, scroll to zoom, drag with the right button to pan.";
}

void TimelineLanes::wheelEvent(QWheelEvent* event) {
    const QPointF notches = QPointF(event->angleDelta()) / int{QWheelEvent::DefaultDeltasPerStep};
    if (notches.x() != 0 || event->modifiers().testFlag(Qt::ShiftModifier)) {
        showRange(m_start - scaledTime(m_length, (notches.x() + notches.y()) / 8), m_length);
        return;
    }
    const Time pivot = timeAt(event->position().x());
    const Time length = std::max(scaledTime(m_length, std::pow(0.7, notches.y())), Time(200));
    const double factor = static_cast<double>(length.count()) / static_cast<double>(m_length.count());
    showRange(pivot - scaledTime(pivot - m_start, factor), length);
}

void TimelineLanes::mousePressEvent(QMouseEvent* event) {
    m_dragX = event->position().x();
    const JobSpan* span = event->button() == Qt::LeftButton ? jobAt(event->position()) : nullptr;
    if (span) {
        visitEvent(m_bench, span->event);
    } else if (m_dragX >= plot().left()) {
        mouseMoveEvent(event);
    }
}

void TimelineLanes::mouseMoveEvent(QMouseEvent* event) {
    const qreal x = event->position().x();
    if (event->buttons() == Qt::LeftButton && !event->modifiers().testFlag(Qt::ShiftModifier)) {
        m_bench.session()->seek(
            m_bench.session()->journal().numberAt(timeAt(std::clamp(x, plot().left(), plot().right()))));
    } else {
        showRange(m_start + timeAt(std::exchange(m_dragX, x)) - timeAt(x), m_length);
    }
}

bool TimelineLanes::event(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        measureMargins();
    }
    if (event->type() == QEvent::ToolTip && m_bench.session()) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), workbench::plainToolTip(tipAt(help->pos())), this);
        return true;
    }
    return QWidget::event(event);
}

} // namespace ps::panels
