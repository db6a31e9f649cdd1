#include "views/panels/welcome/Welcome.h"

#include "core/session/Session.h"
#include "views/panels/Extensions.h"
#include "views/panels/welcome/OfferButton.h"
#include "views/viewport/Viewport.h"
#include "views/workbench/ViewState.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/Labels.h"

#include <QAction>
#include <QCheckBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QStyle>
#include <QToolButton>

namespace ps::panels {

using workbench::Workbench;

Welcome::Welcome(Workbench& bench, QWidget& viewport)
    : QFrame(&viewport), m_bench(bench), m_atStart(new QCheckBox("Show this at the start")) {
    setAccessibleName("Welcome");
    setAttribute(Qt::WA_NoMousePropagation);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 16, 20, 10);
    column->setSpacing(12);
    column->addLayout(makeHeading());
    column->addLayout(makeOffers(), 1);
    column->addLayout(makeFooter());
    hide();

    viewport.installEventFilter(this);
    // Queued, since every action that is used dismisses the card.
    bench.actions().add({.id = "help.welcome", .text = "Welcome", .menu = "Help", .group = 5}, [this] {
        QMetaObject::invokeMethod(
            this,
            [this] {
                present();
                findChild<QAbstractButton*>("play")->setFocus();
            },
            Qt::QueuedConnection);
    });
    connect(&bench.actions(), &workbench::ActionRegistry::used, this, &Welcome::dismiss);
    connect(&bench, &Workbench::sessionEnding, this, &Welcome::dismiss);
    connect(&bench, &Workbench::stateChanged, this, &Welcome::followSession);
    connect(
        &bench, &Workbench::sessionChanged, this,
        [this] {
            if (m_bench.session() && !m_awaitingData.isEmpty()) {
                trigger(std::exchange(m_awaitingData, {}));
            }
        },
        Qt::QueuedConnection);
}

QLayout* Welcome::makeHeading() {
    QLabel* mark = workbench::plainLabel();
    mark->setPixmap(workbench::applicationIcon().pixmap(3 * fontMetrics().height()));
    QLabel* title = workbench::plainLabel("Portalscope");
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.7);
    large.setBold(true);
    title->setFont(large);
    QLabel* purpose = workbench::plainLabel("An Asheron's Call client that shows what it is doing, and why. It debugs "
                                            "teleports and dungeons, yours included.");
    purpose->setWordWrap(true);
    auto* shut = new QToolButton;
    shut->setObjectName("close");
    shut->setIcon(workbench::iconOf(workbench::icons::close));
    shut->setToolTip("Close  (Esc)");
    connect(shut, &QToolButton::clicked, this, &Welcome::dismiss);

    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(14);
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(1, 1);
    grid->addWidget(mark, 0, 0, 2, 1);
    grid->addWidget(title, 0, 1);
    grid->addWidget(shut, 0, 2, Qt::AlignTop);
    grid->addWidget(purpose, 1, 1, 1, 2);
    return grid;
}

QLayout* Welcome::makeOffers() {
    namespace icons = workbench::icons;
    auto* grid = new QGridLayout;
    grid->setSpacing(8);
    const auto offer = [&](const char* name, OfferButton* button, void (Welcome::*take)()) {
        button->setObjectName(name);
        grid->addWidget(button, grid->count() / 2, grid->count() % 2);
        connect(button, &QAbstractButton::clicked, this, [this, take] {
            dismiss();
            (this->*take)();
        });
    };
    offer("play",
          new OfferButton(icons::play, "Play the demo", "A short quest, from dungeon to feast. No game files needed."),
          &Welcome::playDemo);
    offer("teleport",
          new OfferButton(icons::portal, "Step through a teleport",
                          "Pause in portal space, and go on a stage at a time."),
          &Welcome::stepThroughTeleport);
    offer("capture",
          new OfferButton(icons::folder, "Open a capture", "Replay any client's pcap, and see what went wrong."),
          &Welcome::openCapture);
    offer("dungeons",
          new OfferButton(icons::cube, "Check my dungeons", "Find holes and broken portals in the open DAT files."),
          &Welcome::checkDungeons);
    return grid;
}

QLayout* Welcome::makeFooter() {
    connect(m_atStart, &QCheckBox::clicked, this, [this](bool on) { m_bench.settings().setValue("welcome", on); });
    m_atStart->setFocusPolicy(Qt::TabFocus);
    m_atStart->setToolTip("Help > Welcome brings it back.");
    auto* manual = new QToolButton;
    manual->setDefaultAction(m_bench.actions().find("help.manual"));
    manual->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* row = new QHBoxLayout;
    row->addWidget(m_atStart);
    row->addStretch();
    row->addWidget(manual);
    return row;
}

void Welcome::greet() {
    if (m_bench.settings().value("welcome").toBool(true)) {
        present();
    }
}

void Welcome::present() {
    const client::ClientState* state = m_bench.state();
    m_teleportOnShow = state && state->teleport ? state->teleport->number : 1;
    m_atStart->setChecked(m_bench.settings().value("welcome").toBool(true));
    show();
    raise();
    place();
}

void Welcome::place() {
    const QRect room = parentWidget()->rect().adjusted(8, 8, -8, -8);
    const int across = std::min(sizeHint().width(), room.width());
    const QSize size(across, std::min(heightForWidth(across), room.height()));
    setGeometry(QStyle::alignedRect(layoutDirection(), Qt::AlignCenter, size, room));
}

void Welcome::dismiss() {
    if (isAncestorOf(window()->focusWidget())) {
        parentWidget()->setFocus();
    }
    hide();
}

/// A teleport from the console or the go-to box uses no action.
void Welcome::followSession() {
    if (const auto& teleport = m_bench.state()->teleport; teleport && teleport->number > m_teleportOnShow) {
        dismiss();
    }
}

bool Welcome::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize && !isHidden()) {
        place();
    } else if (event->type() == QEvent::MouseButtonPress) {
        dismiss();
    }
    return false;
}

void Welcome::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        dismiss();
    } else {
        QFrame::keyPressEvent(event);
    }
}

void Welcome::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette().color(QPalette::Mid));
    painter.setBrush(palette().window());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 10, 10);
}

void Welcome::trigger(const QString& actionId) {
    m_bench.actions().find(actionId)->trigger();
}

void Welcome::triggerWithData(const QString& actionId) {
    if (m_bench.session()) {
        trigger(actionId);
    } else {
        m_awaitingData = actionId;
        trigger("file.demo"); // in case its generation was cancelled
    }
}

void Welcome::playDemo() {
    const session::Session* session = m_bench.session();
    if (!session || !m_bench.data().demo || !session->source().isOwnServer() || session->paused() ||
        session->faults().any()) {
        trigger("file.demo");
    }
    m_bench.view().setCameraMode(workbench::CameraMode::ThirdPerson);
    m_bench.showLayout(workbench::Layout::Play);
    parentWidget()->setFocus();
}

void Welcome::stepThroughTeleport() {
    triggerWithData("scenario.crossing");
}

void Welcome::openCapture() {
    m_bench.showLayout(workbench::Layout::Teleport);
    trigger("file.open");
}

void Welcome::checkDungeons() {
    if (!m_bench.session() || m_bench.data().demo) {
        m_bench.announce({"These are the demo world's dungeons. To check your own, open their DAT files.",
                          workbench::Tone::Info, "Check a Data Folder…", [this] {
                              trigger("file.folder");
                              if (m_bench.session() && !m_bench.data().demo) {
                                  trigger("audit.all");
                              }
                          }});
    }
    triggerWithData("audit.all");
}

void addWelcome(Extensions& extensions) {
    new Welcome(extensions.bench, extensions.viewport);
}

} // namespace ps::panels
