#include "views/panels/hud/PanelButtons.h"

#include "core/base/QtText.h"
#include "views/panels/Extensions.h"
#include "views/panels/hud/HudLook.h"
#include "views/viewport/Viewport.h"
#include "views/workbench/Workbench.h"

#include <QAbstractButton>
#include <QAction>
#include <QBoxLayout>
#include <QDockWidget>
#include <QPainter>

namespace ps::panels {
namespace {

struct PlayersPanel {
    const char* id;
    const char* title;
    const char* key;
    workbench::IconShape icon;
};

constexpr std::array playersPanels{
    PlayersPanel{"inventory",
                 "Inventory",
                 "I",
                 {"M 5 20.5 L 5 12 Q 5 6.5 12 6.5 19 6.5 19 12 L 19 20.5 Z M 9 6.5 Q 9 3 12 3 15 3 15 6.5 "
                  "M 5 12.5 Q 12 15.5 19 12.5",
                  "R 10.6 12.5 2.8 4"}},
    PlayersPanel{"character",
                 "Character",
                 "K",
                 {"M 5 20 L 5 11 Q 5 3.5 12 3.5 19 3.5 19 11 L 19 20 14 21 14 14 17 13 17 11 7 11 7 13 10 14 10 21 Z "
                  "M 12 3.5 L 12 11"}},
    PlayersPanel{"spells",
                 "Spells",
                 "G",
                 {"M 4 20 L 12 12", "M 15.5 2 L 17.2 6.8 22 8.5 17.2 10.2 15.5 15 13.8 10.2 9 8.5 13.8 6.8 Z "
                                    "O 6 6 1.2 O 18.5 18 1.2"}},
    PlayersPanel{"people",
                 "People",
                 "P",
                 {"O 9 8.5 3.2 M 3 20 Q 3 14.5 9 14.5 15 14.5 15 20 O 16.8 7.5 2.5 M 17 13 Q 21.5 13.3 21.5 18"}},
    PlayersPanel{"map",
                 "Map",
                 "M",
                 {"M 3 6.5 L 9 4 15 6.5 21 4 21 17.5 15 20 9 17.5 3 20 Z M 9 4 L 9 17.5 "
                  "M 15 6.5 L 15 20"}}};

/// Null until the window has made its docks.
QDockWidget* dockNamed(const QWidget& viewport, const QString& id) {
    return viewport.window()->findChild<QDockWidget*>(id);
}

/// The keyboard stays with the viewport, so that the player can go on moving.
void togglePanel(workbench::Workbench& bench, QWidget& viewport, const QString& id) {
    if (QDockWidget* dock = dockNamed(viewport, id); dock && !dock->visibleRegion().isEmpty()) {
        dock->close();
    } else {
        bench.showPanel(id);
    }
    viewport.setFocus();
}

/// Lit while its panel is in front.
class PanelButton : public QAbstractButton {
public:
    PanelButton(const PlayersPanel& panel, QAction& action) : m_panel(panel), m_action(action) {
        setObjectName(QString("button.") + panel.id);
        setAccessibleName(panel.title);
        setFocusPolicy(Qt::NoFocus);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setFixedSize(40, 42);
        setToolTip(panel.title);
        connect(this, &QAbstractButton::clicked, &action, &QAction::trigger);
        connect(&action, &QAction::changed, this, qOverload<>(&QWidget::update));
    }

protected:
    void showEvent(QShowEvent* /*event*/) override {
        if (const QDockWidget* dock = dockNamed(*this, m_panel.id)) {
            connect(dock, &QDockWidget::visibilityChanged, this, &PanelButton::setLit, Qt::UniqueConnection);
            setLit(!dock->visibleRegion().isEmpty());
        }
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter canvas(this);
        canvas.setRenderHint(QPainter::Antialiasing);
        hud::drawPlate(canvas, rect());
        if (m_lit || underMouse()) {
            canvas.setPen(m_lit ? hud::gold : hud::faintInk);
            canvas.setBrush(QColor(255, 225, 160, isDown() ? 70 : 32));
            canvas.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7);
        }
        QPixmap picture = workbench::iconOf(m_panel.icon).pixmap({24, 24}, devicePixelRatioF());
        QPainter tint(&picture);
        tint.setCompositionMode(QPainter::CompositionMode_SourceIn);
        tint.fillRect(picture.rect(), m_lit || underMouse() ? hud::gold.lighter(115) : hud::gold);
        tint.end();
        canvas.drawPixmap(QRect(8, 4, 24, 24), picture);

        QFont letters = hud::boldened(font());
        letters.setPixelSize(10);
        canvas.setFont(letters);
        canvas.setPen(hud::faintInk);
        canvas.drawText(rect().adjusted(0, 0, 0, -2), Qt::AlignHCenter | Qt::AlignBottom,
                        m_action.shortcut().toString(QKeySequence::NativeText));
    }

private:
    void setLit(bool lit) {
        m_lit = lit;
        update();
    }

    const PlayersPanel& m_panel;
    QAction& m_action;
    bool m_lit = false;
};

} // namespace

void addPanelButtons(Extensions& extensions) {
    workbench::Workbench& bench = extensions.bench;
    auto* buttons = new QWidget;
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins({});
    row->setSpacing(3);
    for (const PlayersPanel& panel : playersPanels) {
        QAction* action = bench.actions().add(
            {.id = QString("play.panel.") + panel.id,
             .text = qformat("Open or Close {}", panel.title),
             .menu = "Play/Panels",
             .group = 70,
             .icon = panel.icon,
             .keys = {panel.key},
             .scope = workbench::KeyScope::Viewport},
            [&bench, &viewport = extensions.viewport, &panel] { togglePanel(bench, viewport, panel.id); });
        row->addWidget(new PanelButton(panel, *action));
    }
    extensions.hudWidgets.push_back({HudPlace::BottomRight, 90, buttons});
}

} // namespace ps::panels
