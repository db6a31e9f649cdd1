#include "views/panels/replay/ReplayBar.h"

#include "core/base/QtText.h"
#include "core/client/travel/TeleportHistory.h"
#include "core/session/Journal.h"
#include "core/session/Session.h"
#include "views/panels/teleport/TeleportTrail.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/Item.h"
#include "views/workbench/widgets/Labels.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QSlider>
#include <QStyle>
#include <QToolButton>
#include <QToolTip>

namespace ps::panels {
namespace {

using workbench::Workbench;

/// The slider counts in these, which reach beyond half a year.
using ReplaySteps = std::chrono::duration<int, std::centi>;

int replaySliderValue(client::Time time) {
    return std::chrono::ceil<ReplaySteps>(std::min<client::Time>(time, ReplaySteps::max())).count();
}

QString replayClockText(client::Time time) {
    using namespace std::chrono_literals;
    return qformat("{}:{:02}.{}", time / 1min, time % 1min / 1s, time % 1s / 100ms);
}

/// Has a pointer over each teleport. A press goes straight to the place, or to the teleport under it.
class ReplaySlider : public QSlider {
public:
    explicit ReplaySlider(Workbench& bench) : QSlider(Qt::Horizontal), m_bench(bench) {
        setMinimumHeight(26);
        setSingleStep(replaySliderValue(std::chrono::seconds(1)));
        setPageStep(10 * singleStep());
        setFocusPolicy(Qt::TabFocus);
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QSlider::paintEvent(event);
        if (!m_bench.session()) {
            return;
        }
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        for (const client::Teleport* teleport : client::teleportsIn(m_bench.session()->present())) {
            const qreal x = placeOf(*teleport);
            painter.setBrush(workbench::colourOf(teleportTone(*teleport)));
            painter.drawPolygon(QPolygonF{QPointF(x - 4.5, 0), QPointF(x + 4.5, 0), QPointF(x, 8)});
        }
    }

    bool event(QEvent* event) override {
        if (event->type() == QEvent::ToolTip) {
            const auto* help = static_cast<QHelpEvent*>(event);
            const client::Teleport* under = teleportAt(help->pos().x());
            QToolTip::showText(
                help->globalPos(),
                under ? qformat("Teleport {}: {}", under->number, outcomeText(*under, m_bench.session()->fullyRead()))
                      : QString(),
                this);
            return true;
        }
        return QSlider::event(event);
    }

    void mousePressEvent(QMouseEvent* event) override {
        const client::Teleport* under = teleportAt(event->pos().x());
        if (under && event->pos().y() < height() / 3) {
            m_bench.session()->seek(under->mark(client::Stage::Announced).event);
        } else {
            setSliderDown(true);
            mouseMoveEvent(event);
        }
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        if (isSliderDown()) {
            setValue(QStyle::sliderValueFromPosition(0, maximum(), event->pos().x() - margin, width() - 2 * margin));
        }
    }

    void mouseReleaseEvent(QMouseEvent* /*event*/) override { setSliderDown(false); }

private:
    static constexpr int margin = 6; ///< Half the handle.

    int placeOf(const client::Teleport& teleport) const {
        const int value = std::min(maximum(), replaySliderValue(teleport.mark(client::Stage::Announced).time));
        return margin + QStyle::sliderPositionFromValue(0, maximum(), value, width() - 2 * margin);
    }

    const client::Teleport* teleportAt(int x) const {
        const std::vector<const client::Teleport*> all = client::teleportsIn(m_bench.session()->present());
        const auto away = [&](const client::Teleport* one) { return std::abs(placeOf(*one) - x); };
        const auto nearest = std::ranges::min_element(all, {}, away);
        return nearest != all.end() && away(*nearest) <= margin ? *nearest : nullptr;
    }

    Workbench& m_bench;
};

} // namespace

ReplayBar::ReplayBar(Workbench& bench)
    : m_bench(bench),
      m_slider(new ReplaySlider(bench)),
      m_time(workbench::plainLabel({}, workbench::LabelStyle::Muted)),
      m_speed(new QComboBox),
      m_warnings(workbench::plainLabel()) {
    auto* play = new QToolButton;
    play->setDefaultAction(bench.actions().find("debug.pause"));
    play->setFocusPolicy(Qt::TabFocus);
    m_slider->setObjectName("replayPosition");
    m_speed->setObjectName("replaySpeed");
    m_speed->setToolTip("Speed");
    m_speed->setFocusPolicy(Qt::TabFocus);
    for (const float speed : {0.1F, 0.25F, 0.5F, 1.0F, 2.0F, 4.0F, 8.0F, 16.0F}) {
        m_speed->addItem(qformat("{}×", speed), speed);
    }
    m_time->setFont(workbench::fixedFont());
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 3, 6, 3);
    row->addWidget(play);
    row->addWidget(m_slider, 1);
    row->addWidget(m_time);
    row->addWidget(m_speed);
    row->addWidget(m_warnings);

    connect(m_speed, &QComboBox::activated, this,
            [this] { m_bench.session()->setSpeed(m_speed->currentData().toFloat()); });
    connect(m_slider, &QSlider::valueChanged, this, &ReplayBar::seekTo);
    connect(m_slider, &QSlider::sliderPressed, this, [this] { m_playedBeforeDrag = !m_bench.session()->paused(); });
    connect(m_slider, &QSlider::sliderReleased, this, [this] {
        if (m_playedBeforeDrag && m_bench.session() && m_bench.session()->lookingBack()) {
            m_bench.session()->resume();
        }
    });
    connect(&bench, &Workbench::sessionChanged, this, &ReplayBar::followSession);
    connect(&bench, &Workbench::announced, this, &ReplayBar::followSession); // a drift is found while reading
    connect(&bench, &Workbench::stateChanged, this, &ReplayBar::followTime);
    hide();
}

void ReplayBar::followSession() {
    const session::Session* session = m_bench.session();
    setVisible(session && session->source().hasEnd());
    if (isHidden()) {
        return;
    }
    const std::vector<std::string> warnings = session->source().warnings();
    m_warnings->setVisible(!warnings.empty());
    m_warnings->setText("⚠ " + qstr(counted(std::ssize(warnings), "warning")));
    m_warnings->setToolTip(workbench::plainToolTip(qformat("{}", fmt::join(warnings, "\n\n"))));
    m_speed->setCurrentIndex(m_speed->findData(session->speed()));
    followTime();
}

void ReplayBar::followTime() {
    if (isHidden()) {
        return;
    }
    const session::Session& session = *m_bench.session();
    const QSignalBlocker blocker(m_slider);
    m_slider->setMaximum(replaySliderValue(session.present().time));
    if (!m_slider->isSliderDown()) {
        m_slider->setValue(replaySliderValue(session.state().time));
    }
    m_slider->update();
    const QString end = session.fullyRead() ? replayClockText(session.present().time)
                                            : qformat("{:.0f}% read", 100 * session.source().progress());
    m_time->setText(replayClockText(session.state().time) + " / " + end);
}

void ReplayBar::seekTo(int position) {
    session::Session& session = *m_bench.session();
    session.seek(session.journal().numberAt(ReplaySteps(position)));
}

} // namespace ps::panels
