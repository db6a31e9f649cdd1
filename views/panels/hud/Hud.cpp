#include "views/panels/hud/Hud.h"

#include "core/client/play/items/Examination.h"
#include "core/client/play/vendors/Shop.h"
#include "core/session/Session.h"
#include "views/panels/Extensions.h"
#include "views/panels/hud/ChatBox.h"
#include "views/panels/hud/Gauges.h"
#include "views/panels/hud/PanelButtons.h"
#include "views/panels/play/ObjectActions.h"
#include "views/viewport/Viewport.h"
#include "views/workbench/PlayLayout.h"

#include <QAction>
#include <QPainter>

namespace ps::panels {

Hud::Hud(workbench::Workbench& bench, QWidget& viewport, const std::vector<HudWidget>& widgets)
    : m_bench(bench),
      m_chat(new hud::ChatBox(bench, viewport)),
      m_stacks(widgets, viewport, [&bench] { bench.view().requestFrame(); }) {
    addActions();
    connect(&bench.actions(), &workbench::ActionRegistry::keysChanged, this, [this] { m_keyHint.clear(); });
    connect(&bench.selection(), &workbench::Selection::changed, this, &Hud::dismissExamination);
    connect(bench.actions().find("play.deselect"), &QAction::triggered, this, &Hud::dismissExamination);
}

QAction* Hud::addSetting(const QString& id, const QString& text, const QStringList& keys, bool usual,
                         const QString& help) {
    return m_bench.actions().addToggle({.id = id,
                                        .text = text,
                                        .menu = "Play/Display",
                                        .group = 70,
                                        .keys = keys,
                                        .scope = workbench::KeyScope::Viewport,
                                        .help = help},
                                       m_bench.settings().value(id).toBool(usual),
                                       [this, id](bool on) { m_bench.settings().setValue(id, on); });
}

void Hud::addActions() {
    const auto addOpener = [this](const QString& id, const QString& text, const QStringList& keys,
                                  const QString& start) {
        m_bench.actions().add({.id = id,
                               .text = text,
                               .menu = "Play/Chat",
                               .group = 50,
                               .keys = keys,
                               .scope = workbench::KeyScope::Viewport},
                              [this, start] { m_chat->open(start); });
    };
    addOpener("play.chat", "Chat", {"Return", "Enter"}, {});
    addOpener("play.reply", "Reply to the Last Tell", {"Y"}, "@reply ");
    addOpener("play.command", "Server Command", {"@"}, "@");

    m_enabled = addSetting("hud.show", "Heads-Up Display", {"U"}, true, "Vitals, radar, target, names and chat.");
    m_everywhere = addSetting("hud.everywhere", "Whole Display in Every Layout", {}, false,
                              "Otherwise only the Play layout has vitals, radar and names.");
    m_namesWanted = addSetting("hud.names", "Name Labels", {"N"}, true, "Names over the objects in sight.");
    m_keysWanted = addSetting("hud.keys", "Key Hint", {"H"}, true, "A card with the main keys.");
}

bool Hud::showsEverything() const {
    return m_everywhere->isChecked() || viewedAsPlayer(m_bench);
}

bool Hud::isShown(const viewport::FrameContext& frame) const {
    const client::ClientState& state = *m_bench.state();
    return m_enabled->isChecked() && state.avatar() && state.position().cell && !frame.covered;
}

void Hud::paint(QPainter& painter, const viewport::FrameContext& frame) {
    m_labels.clear();
    m_examinationArea = m_keyHintArea = {};
    m_vitalsBottom = 0;
    m_stacks.setVisible(isShown(frame) && showsEverything());
    if (isShown(frame)) {
        paintParts(painter, frame);
    }
    if (m_chat->isVisible() || (m_enabled->isChecked() && showsEverything())) {
        const int top = std::max(hud::gap, m_stacks.areaOf(HudPlace::UnderVitals).bottom());
        const QRect room(hud::gap, top, m_chat->width(), frame.size.height() - hud::gap - top);
        m_chat->paintHeard(painter, m_sprites, m_stacks.aboveBottom(room));
    }
    m_sprites.dropUnused();
}

void Hud::paintSigns(QPainter& painter, const viewport::FrameContext& frame, viewport::SignColumn& column) {
    constexpr int roomForThreeAbreast = 680;
    if (column.width() < roomForThreeAbreast) {
        column.skipTo(m_vitalsBottom + hud::gap);
    }
    if (isShown(frame)) {
        hud::paintTarget(painter, m_sprites, column, m_bench);
        hud::paintRequestNotice(painter, m_sprites, column, hud::requestNotice(*m_bench.state()));
    }
}

void Hud::paintParts(QPainter& painter, const viewport::FrameContext& frame) {
    const client::ClientState& state = *m_bench.state();
    const QRect bounds = QRect({}, frame.size).adjusted(hud::gap, hud::gap, -hud::gap, -hud::gap);
    if (showsEverything()) {
        if (m_namesWanted->isChecked()) {
            m_labels.paint(painter, m_sprites, m_bench, frame);
        }
        const QRect vitals = hud::paintVitals(painter, m_sprites, bounds, state);
        m_vitalsBottom = vitals.bottom();
        m_stacks.arrange(bounds, vitals);
        const QRect radar = hud::paintRadar(painter, m_sprites, bounds, m_bench, frame.camera.eye.frame.heading());
        const int width = hud::examinationWidth(painter.fontMetrics());
        paintCards(painter, m_stacks.aboveBottom(
                                {QPoint(bounds.right() + 1 - width, radar.bottom() + hud::gap), bounds.bottomRight()}));
    } else if (!state.observing()) { // a captured client may examine all that it meets
        paintExamination(painter, bounds.adjusted(0, bounds.height() / 4, 0, -bounds.height() / 4));
    }
    hud::paintJumpCharge(painter, m_sprites, m_stacks.aboveBottom(bounds), state);
    hud::paintDeathSign(painter, m_sprites, bounds, state);
}

/// There is room for one.
void Hud::paintCards(QPainter& painter, const QRect& bounds) {
    paintExamination(painter, bounds);
    if (m_examinationArea.isEmpty() && m_keysWanted->isChecked() && takesOrders(m_bench)) {
        if (m_keyHint.empty()) {
            m_keyHint = hud::keyHintRows(m_bench.actions());
        }
        m_keyHintArea = hud::paintKeyHint(painter, m_sprites, bounds, m_keyHint);
    }
}

void Hud::paintExamination(QPainter& painter, const QRect& bounds) {
    const client::ClientState& state = *m_bench.state();
    const std::shared_ptr<const client::Examination> examination = state.slices.share<client::Examination>();
    const client::Object* object = state.object(examination->object);
    if (examination != m_dismissed && (object || state.slice<client::Shop>().stock(examination->object))) {
        m_examinationArea =
            hud::paintExamination(painter, m_sprites, bounds, *examination, object ? hud::colourOf(*object) : hud::ink);
    }
}

void Hud::dismissExamination() {
    const client::ClientState* state = m_bench.state();
    m_dismissed = state ? state->slices.share<client::Examination>() : nullptr;
    m_bench.view().requestFrame();
}

bool Hud::click(const viewport::Click& click, const viewport::FrameContext& /*frame*/) {
    if (m_examinationArea.contains(click.point.toPoint())) {
        dismissExamination();
        return true;
    }
    if (m_keyHintArea.contains(click.point.toPoint())) {
        m_keysWanted->setChecked(false);
        return true;
    }
    return false;
}

void addHud(Extensions& extensions) {
    addPanelButtons(extensions);
    extensions.viewport.addLayer<Hud>(extensions.bench, extensions.viewport, extensions.hudWidgets);
}

} // namespace ps::panels
