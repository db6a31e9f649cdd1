#include "views/panels/combat/AttackBar.h"

#include "core/base/QtText.h"
#include "core/client/objects/Containment.h"
#include "core/client/play/character/Character.h"
#include "core/client/play/character/Options.h"
#include "core/client/play/combat/Combat.h"
#include "core/session/Session.h"
#include "views/panels/Extensions.h"
#include "views/panels/hud/HudLook.h"
#include "views/panels/hud/HudPlate.h"
#include "views/panels/play/ObjectActions.h"
#include "views/workbench/SliceWatch.h"
#include "views/workbench/Workbench.h"

#include <QBoxLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QToolButton>

#include <cmath>

namespace ps::panels {
namespace {

using workbench::Workbench;

constexpr std::array attackHeights{net::AttackHeight::High, net::AttackHeight::Medium, net::AttackHeight::Low};

/// Several keys can come before the client has applied the first, so each builds on what was last asked for.
class AimControl {
public:
    explicit AimControl(Workbench& bench) : m_bench(bench) {}

    void change(const std::function<void(client::Aim&)>& edit) {
        if (!takesOrders(m_bench)) {
            return;
        }
        const client::ClientState& present = m_bench.session()->present();
        const std::shared_ptr<const client::Aim> applied = present.slices.share<client::Aim>();
        const client::Aim before = std::exchange(m_applied, applied) == applied ? m_asked : *applied;
        m_asked = before;
        edit(m_asked);
        m_asked.power = std::round(std::clamp(m_asked.power, 0.0F, 1.0F) * 20) / 20;
        if (m_asked.height != before.height || m_asked.power != before.power) {
            m_bench.session()->post(client::command::SetAim{m_asked});
        }
    }

    /// For another session.
    void forget() { m_applied.reset(); }

private:
    Workbench& m_bench;
    std::shared_ptr<const client::Aim> m_applied; ///< When m_asked was asked for.
    client::Aim m_asked;
};

class PowerGauge : public QWidget {
public:
    PowerGauge(Workbench& bench, AimControl& control) : m_bench(bench), m_control(control) {
        setObjectName("attackPower");
        setMinimumSize(170, fontMetrics().height() + 2);
        setToolTip("Click or drag to set it. More is slower, and costs more stamina.");
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const client::ClientState* const state = m_bench.state();
        if (state == nullptr) {
            return;
        }
        const float power = state->slice<client::Aim>().power;
        const bool shoots = state->slice<client::Combat>().mode == net::CombatMode::Missile;
        const bool spent = state->slice<client::Character>().exhausted();
        const QString label = qformat("{} {:.0f}%", shoots ? "Accuracy" : "Power", power * 100);
        QPainter canvas(this);
        canvas.setRenderHint(QPainter::Antialiasing);
        hud::drawBar(canvas, rect(), power, spent ? QColor(110, 110, 118) : QColor(190, 96, 44),
                     spent ? "Exhausted" : label, shoots ? qformat("{} left", shotsLeft(*state)) : QString());
    }

    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }

    void mouseMoveEvent(QMouseEvent* event) override {
        m_control.change([&](client::Aim& aim) { aim.power = static_cast<float>(event->position().x() / width()); });
    }

private:
    Workbench& m_bench;
    AimControl& m_control;
};

class AttackBar : public hud::HudPlate {
public:
    explicit AttackBar(Workbench& bench)
        : m_bench(bench), m_control(bench), m_repeat(button("Repeat", "Go on attacking until one of you dies.")) {
        setObjectName("attackBar");
        auto* const row = new QHBoxLayout(this);
        row->setContentsMargins(6, 5, 6, 5);
        row->setSpacing(3);
        for (const net::AttackHeight aimedAt : attackHeights) {
            const QString name = qstr(client::heightName(aimedAt));
            QToolButton* const choice =
                m_heights.emplace_back(button(name.left(1).toUpper() + name.mid(1), "Aim " + name));
            row->addWidget(choice);
            connect(choice, &QToolButton::clicked, this, [this, aimedAt] {
                m_control.change([aimedAt](client::Aim& aim) { aim.height = aimedAt; });
                refresh();
            });
        }
        row->addWidget(new PowerGauge(bench, m_control));
        row->addWidget(m_repeat);
        connect(m_repeat, &QToolButton::clicked, this, [this](bool on) {
            if (takesOrders(m_bench)) {
                m_bench.session()->post(client::command::SetOption{client::CharacterOption::RepeatAttacks, on});
            }
            refresh();
        });
        watch<client::Combat, client::Aim, client::CharacterOptions, client::Character, client::Containment>();
        connect(&bench, &Workbench::sessionChanged, this, [this] { m_control.forget(); });
        hide();
    }

    AimControl& control() { return m_control; }

private:
    template <class... Slices>
    void watch() {
        (workbench::onSliceChange<Slices>(m_bench, *this, [this] { refresh(); }), ...);
    }

    void refresh() {
        const client::ClientState* const state = m_bench.state();
        if (state == nullptr) {
            return;
        }
        const net::CombatMode mode = state->slice<client::Combat>().mode;
        setVisible(mode == net::CombatMode::Melee || mode == net::CombatMode::Missile);
        for (std::size_t index = 0; index < attackHeights.size(); ++index) {
            m_heights[index]->setChecked(state->slice<client::Aim>().height == attackHeights[index]);
        }
        m_repeat->setChecked(state->slice<client::CharacterOptions>().isOn(client::CharacterOption::RepeatAttacks));
        update();
    }

    Workbench& m_bench;
    AimControl m_control;
    QToolButton* m_repeat;
    std::vector<QToolButton*> m_heights;
};

} // namespace

void addAttackBar(Extensions& extensions) {
    Workbench& bench = extensions.bench;
    auto* const bar = new AttackBar(bench);
    const auto add = [&bench, bar](const QString& id, const QString& text, const QString& key,
                                   void (*change)(client::Aim&)) {
        bench.actions().add({.id = id, .text = text, .keys = {key}, .scope = workbench::KeyScope::Viewport},
                            [bar, change] { bar->control().change(change); });
    };
    add("play.less-power", "Less Power or Accuracy", "Ins", [](client::Aim& aim) { aim.power -= 0.25F; });
    add("play.more-power", "More Power or Accuracy", "Home", [](client::Aim& aim) { aim.power += 0.25F; });
    add("play.next-height", "Next Attack Height", "Del", [](client::Aim& aim) {
        aim.height = attackHeights[static_cast<std::size_t>(aim.height) % attackHeights.size()];
    });
    extensions.hudWidgets.push_back({.place = HudPlace::Bottom, .order = 20, .widget = bar});
}

} // namespace ps::panels
