#include "views/panels/people/FellowVitals.h"

#include "core/base/QtText.h"
#include "core/client/ClientState.h"
#include "core/client/play/people/Fellowship.h"
#include "views/panels/hud/HudLook.h"
#include "views/workbench/SliceWatch.h"
#include "views/workbench/Workbench.h"

#include <QMouseEvent>
#include <QPainter>

namespace ps::panels {
namespace {

constexpr int fellowPadding = 6;
constexpr int fellowThinBar = 3;

float fellowShare(std::uint32_t current, std::uint32_t most) {
    return static_cast<float>(current) / static_cast<float>(std::max(most, 1U));
}

} // namespace

FellowVitals::FellowVitals(workbench::Workbench& bench) : m_bench(bench) {
    setObjectName("fellowVitals");
    setAccessibleName("Fellows");
    setAttribute(Qt::WA_NoMousePropagation);
    hide();
    workbench::onSliceChange<client::Fellowship>(bench, *this, [this] { follow(); });
}

int FellowVitals::rowHeight() const {
    return fontMetrics().height() + fellowThinBar + 6;
}

void FellowVitals::follow() {
    constexpr std::size_t mostShown = 8;
    m_fellows.clear();
    if (const client::ClientState* const state = m_bench.state()) {
        const net::FellowshipRoster& roster = state->slice<client::Fellowship>().roster;
        m_leader = roster.leader;
        for (const net::Fellow& fellow : roster.fellows) {
            if (fellow.player != state->player.id && m_fellows.size() < mostShown) {
                m_fellows.push_back(fellow);
            }
        }
    }
    setFixedSize(12 * (fontMetrics().height() + 1),
                 static_cast<int>(m_fellows.size()) * rowHeight() + 2 * fellowPadding - 4);
    setVisible(!m_fellows.empty());
    update();
}

void FellowVitals::paintEvent(QPaintEvent* /*event*/) {
    QPainter canvas(this);
    canvas.setRenderHint(QPainter::Antialiasing);
    hud::drawPlate(canvas, rect());
    QRect bar(fellowPadding, fellowPadding, width() - 2 * fellowPadding, fontMetrics().height() + 1);
    for (const net::Fellow& fellow : m_fellows) {
        const QString health = QString::number(fellow.health);
        const QString name =
            fontMetrics().elidedText((fellow.player == m_leader ? "★ " : "") + qstr(fellow.name), Qt::ElideRight,
                                     bar.width() - fontMetrics().horizontalAdvance(health) - 18);
        hud::drawBar(canvas, bar, fellowShare(fellow.health, fellow.maxHealth), hud::healthRed, name, health);
        const QRect left(bar.left(), bar.bottom() + 2, bar.width() / 2 - 1, fellowThinBar);
        hud::drawBar(canvas, left, fellowShare(fellow.stamina, fellow.maxStamina), QColor(176, 128, 34));
        hud::drawBar(canvas, left.translated(bar.width() - left.width(), 0), fellowShare(fellow.mana, fellow.maxMana),
                     QColor(58, 112, 205));
        bar.translate(0, rowHeight());
    }
}

void FellowVitals::mousePressEvent(QMouseEvent* event) {
    const auto row = static_cast<std::size_t>(std::max(0, event->pos().y() - fellowPadding) / rowHeight());
    const client::ClientState* const state = m_bench.state();
    if (row < m_fellows.size() && state != nullptr && state->object(m_fellows[row].player) != nullptr) {
        m_bench.selection().select(m_fellows[row].player);
    }
}

} // namespace ps::panels
