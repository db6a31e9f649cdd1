#include "views/shell/StatusBar.h"

#include "core/base/QtText.h"
#include "core/session/Session.h"
#include "views/workbench/PlayLayout.h"
#include "views/workbench/ViewState.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/Labels.h"

#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace ps::shell {
namespace {

using workbench::LabelStyle;
using workbench::plainLabel;
using workbench::Workbench;

QString placeText(const Position& place) {
    if (!place.cell) {
        return {};
    }
    const Vec3& at = place.frame.origin;
    return qformat("{} [{:.2f} {:.2f} {:.2f}] heading {:.0f}  {}", place.cell, at.x, at.y, at.z, place.frame.heading(),
                   mapCoordinates(place).value_or(""));
}

} // namespace

StatusBar::StatusBar(Workbench& bench, const std::vector<QWidget*>& extras)
    : m_bench(bench),
      m_location(plainLabel()),
      m_activityText(plainLabel()),
      m_progress(new QProgressBar),
      m_cancel(new QToolButton),
      m_silence(plainLabel()),
      m_source(plainLabel({}, LabelStyle::Muted)),
      m_frameTime(plainLabel({}, LabelStyle::Muted)) {
    setSizeGripEnabled(false);
    m_location->setObjectName("location");
    m_location->setFont(workbench::fixedFont());
    m_location->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_frameTime->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QWidget* const location = workbench::heldSteady(m_location);
    location->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QWidget* const frameTime = workbench::heldSteady(m_frameTime);
    frameTime->setFixedWidth(fontMetrics().horizontalAdvance("000.0 ms · 000 fps · 00% scale") + 16);
    m_silence->setObjectName("silence");
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(140);
    m_cancel->setText("Cancel");
    m_cancel->setMaximumHeight(fontMetrics().height() + 4); // or the bar would grow
    for (QLabel* label : {m_location, m_silence, m_source, m_frameTime}) {
        label->setContentsMargins(6, 0, 6, 0);
    }
    addPermanentWidget(location, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_activityText, m_progress, m_cancel}) {
        addPermanentWidget(widget);
    }
    for (QWidget* extra : extras) {
        addPermanentWidget(extra);
    }
    addPermanentWidget(m_silence);
    addPermanentWidget(m_source);
    addPermanentWidget(frameTime);
    setActivity({}, {});
    followSession();

    m_due.setSingleShot(true);
    m_due.setInterval(std::chrono::milliseconds(250));
    connect(&m_due, &QTimer::timeout, this, [this] { m_bench.refreshes().add(*this, [this] { refresh(); }); });
    connect(&bench, &Workbench::sessionChanged, this, &StatusBar::followSession);
    connect(&bench, &Workbench::controlsChanged, this, &StatusBar::invalidate);
    connect(&bench, &Workbench::stateChanged, this, &StatusBar::invalidate);
    connect(&bench, &Workbench::activityChanged, this, &StatusBar::setActivity);
    connect(&bench.view(), &workbench::ViewState::frameDrawn, this, &StatusBar::countFrame);
    connect(m_cancel, &QToolButton::clicked, this, [this] {
        const auto cancel = m_activities.begin()->second.cancel; // it may end the activity
        cancel();
    });
}

void StatusBar::invalidate() {
    if (!m_due.isActive() && !window()->isMinimized()) {
        m_due.start();
    }
}

void StatusBar::followSession() {
    if (const session::Session* session = m_bench.session()) {
        connect(&session->source(), &session::Source::figuresChanged, this, &StatusBar::showSilence,
                Qt::UniqueConnection);
    }
    showSilence();
    refresh();
}

void StatusBar::showSilence() {
    const session::Session* session = m_bench.session();
    const std::optional<net::LinkFigures> link = session ? session->source().figures() : std::nullopt;
    const QString text = link ? qstr(describeSilence(*link)) : QString();
    m_silence->setVisible(!text.isEmpty());
    if (text != m_silence->text()) {
        m_silence->setText(text);
        workbench::setTone(*m_silence, workbench::Tone::Warning);
        m_bench.view().requestFrame(); // The viewport counts down too, and draws nothing by itself while paused.
    }
}

void StatusBar::countFrame() {
    const workbench::FrameReport& frame = m_bench.view().lastFrame();
    ++m_frames;
    m_work += frame.total;
    m_intervals += frame.interval.count() > 0 ? 1 : 0;
    m_elapsed += frame.interval;
    invalidate();
}

void StatusBar::refresh() {
    const session::Session* session = m_bench.session();
    const workbench::FrameReport& frame = m_bench.view().lastFrame();
    const bool free = m_bench.view().cameraMode() == workbench::CameraMode::Free;
    const bool forPlayer = viewedAsPlayer(m_bench);
    m_location->setText(session && !forPlayer ? placeText(free ? frame.camera.eye : session->state().position())
                                              : QString());
    m_frameTime->parentWidget()->setVisible(!forPlayer);
    m_source->setText(session ? qstr(session->source().name()) + (session->paused() ? " · paused" : "") : QString());
    if (m_frames == 0 || !session) {
        return;
    }
    using Seconds = std::chrono::duration<double>;
    QString text = qformat("{:.1f} ms", 1000 * Seconds(m_work).count() / m_frames);
    if (m_intervals > 0) {
        text += qformat(" · {:.0f} fps", m_intervals / Seconds(m_elapsed).count());
    }
    if (frame.renderScale < 1) {
        text += qformat(" · {:.0f}% scale", frame.renderScale * 100);
    }
    m_frameTime->setText(text);
    m_frames = m_intervals = 0;
    m_work = m_elapsed = {};
}

void StatusBar::setActivity(const QString& name, const std::optional<workbench::Activity>& activity) {
    if (activity) {
        m_activities[name] = *activity;
    } else {
        m_activities.erase(name);
    }
    const workbench::Activity* shown = m_activities.empty() ? nullptr : &m_activities.begin()->second;
    m_activityText->setVisible(shown != nullptr);
    m_progress->setVisible(shown != nullptr);
    m_cancel->setVisible(shown && shown->cancel);
    if (shown) {
        m_activityText->setText(shown->text);
        m_progress->setRange(0, shown->fraction < 0 ? 0 : 1000);
        workbench::showValue(*m_progress, qRound(shown->fraction * 1000));
    }
}

} // namespace ps::shell
