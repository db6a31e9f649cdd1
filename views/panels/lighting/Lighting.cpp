#include "views/panels/lighting/Lighting.h"

#include "views/panels/Extensions.h"
#include "views/viewport/Viewport.h"
#include "views/workbench/Workbench.h"

#include <QAction>

namespace ps::panels {
namespace {

/// One of the DrawOptions as an item of the View menu, which is ticked only while it is drawn.
class LightingSwitch : public viewport::ViewportLayer {
public:
    using Option = bool render::DrawOptions::*;

    LightingSwitch(workbench::Workbench& bench, Option option, const QString& setting,
                   const workbench::ActionSpec& spec)
        : m_bench(bench), m_option(option), m_wanted(bench.settings().value(setting).toBool(true)) {
        m_action = bench.actions().add(spec, [this, setting] {
            m_wanted = m_action->isChecked();
            m_bench.settings().setValue(setting, m_wanted);
        });
        m_action->setCheckable(true);
        m_action->setChecked(m_wanted);
        // The layouts are made after the features.
        QMetaObject::invokeMethod(this, [this] { followLayout(); }, Qt::QueuedConnection);
    }

    void addToScene(render::Scene& scene, const viewport::FrameContext& /*frame*/) override {
        scene.options.*m_option = m_action->isChecked();
    }

private:
    /// The Visibility layout shows only what the game would.
    void followLayout() {
        const auto show = [this](bool asTheGame) {
            m_action->setEnabled(!asTheGame);
            m_action->setChecked(m_wanted && !asTheGame);
        };
        if (const QAction* layout = m_bench.actions().find("layout.visibility")) {
            connect(layout, &QAction::toggled, this, show);
            show(layout->isChecked());
        }
    }

    workbench::Workbench& m_bench;
    Option m_option;
    bool m_wanted;
    QAction* m_action = nullptr;
};

} // namespace

void addLighting(Extensions& extensions) {
    const auto add = [&extensions](LightingSwitch::Option option, const QString& setting, const QString& id,
                                   const QString& text, const QString& help) {
        const workbench::ActionSpec spec{.id = id,
                                         .text = text,
                                         .menu = "View/Added Lighting",
                                         .group = 40,
                                         .help = help + " The game has none, so the Visibility layout has none."};
        extensions.viewport.addLayer<LightingSwitch>(extensions.bench, option, setting, spec);
    };
    add(&render::DrawOptions::shadows, "shadows", "view.shadows", "Shadows Under Figures",
        "Draw soft shadows under players and creatures.");
    add(&render::DrawOptions::lampPools, "lampPools", "view.lamp-pools", "Lamplight Outdoors",
        "Draw pools of light round lamps at night.");
}

} // namespace ps::panels
