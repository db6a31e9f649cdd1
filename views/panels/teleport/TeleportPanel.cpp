#include "views/panels/teleport/TeleportPanel.h"

#include "core/base/QtText.h"
#include "core/client/travel/Gate.h"
#include "core/client/travel/TeleportHistory.h"
#include "core/net/messages/Login.h"
#include "core/net/messages/Objects.h"
#include "core/session/Journal.h"
#include "core/session/Session.h"
#include "views/panels/Extensions.h"
#include "views/panels/debugger/Stepping.h"
#include "views/panels/teleport/StageTrack.h"
#include "views/panels/teleport/TeleportFacts.h"
#include "views/panels/teleport/TeleportNotice.h"
#include "views/panels/teleport/TeleportTrail.h"
#include "views/panels/teleport/TeleportView.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/ItemView.h"
#include "views/workbench/widgets/Labels.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace ps::panels {
namespace {

using workbench::Tone;

/// A destination or an acknowledgement that is merely on its way is no fault yet.
Tone diagnosisTone(const client::Diagnosis& diagnosis, const client::ClientState& state) {
    const client::Teleport& teleport = *state.teleport;
    if (!client::failureAtGate(state).empty()) {
        return Tone::Bad;
    }
    if (!diagnosis.isFault()) {
        return diagnosis.kind == client::Diagnosis::Kind::OtherData ? Tone::Info : Tone::Pending;
    }
    return teleport.underWay() && teleport.problem.empty() && !client::isStalled(teleport, state.time) ? Tone::Pending
                                                                                                       : Tone::Bad;
}

bool readToItsEnd(const session::Session& session) {
    return session.source().hasEnd() && session.fullyRead();
}

bool belongsToWireRecord(const session::Entry& entry) {
    const auto* received = entry.event.as<client::event::Message>();
    return received && (received->message.is<net::SetState>() || received->message.is<net::LoginComplete>());
}

/// Later than the moment on show, or to the queue of a paused session.
bool destinationHasCome(const session::Session& session) {
    const client::ClientState& present = session.present();
    const client::Teleport* ending = client::teleportNumbered(present, session.state().teleport->number);
    return (ending && ending->destination) || session.findWaiting([&present](const client::Event& event) {
        const auto* received = event.as<client::event::Message>();
        const auto* update = received ? received->message.as<net::UpdatePosition>() : nullptr;
        return update && update->object == present.player.id;
    });
}

QString countdownText(client::Time left) {
    using namespace std::chrono_literals;
    if (left == client::Time()) {
        return "The server's five minutes are up: ACE logs off a player who stays longer in portal space.";
    }
    return qformat("{}:{:02} left before ACE logs the player off.", left / 1min, left % 1min / 1s);
}

} // namespace

TeleportPanel::TeleportPanel(workbench::Workbench& bench)
    : Panel(bench),
      m_headline(workbench::plainLabel({}, workbench::LabelStyle::Heading)),
      m_diagnosis(new TeleportNotice),
      m_countdown(new TeleportNotice),
      m_toEnd(new QPushButton("This Teleport Goes Wrong: Show Why")),
      m_stages(new StageTrack([&bench](client::EventNumber event) { visitEvent(bench, event); })),
      m_facts(new workbench::FactSheet(bench.selection())),
      m_history(new workbench::RowModel(teleportColumns(), this)),
      m_list(new workbench::ItemView(m_history, bench.selection())) {
    QBoxLayout& bar = addBar();
    m_headline->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_headline->setWordWrap(true);
    m_headline->setIndent(4);
    bar.setSpacing(1);
    bar.addWidget(m_headline, 1);
    for (const char* const id : {"teleport.lift-cover", "teleport.source", "teleport.destination", "file.report"}) {
        auto* button = new QToolButton;
        button->setDefaultAction(bench.actions().find(id));
        button->setFocusPolicy(Qt::TabFocus);
        bar.addWidget(button);
    }
    body().addWidget(m_countdown);
    addSplit(Qt::Vertical, {{workbench::scrolling(makeDetails()), 82}, {m_list, 18}});

    m_list->setObjectName("teleports");
    m_list->setSelectionMode(QAbstractItemView::SingleSelection);
    connect(m_list, &QTreeView::clicked, this, &TeleportPanel::visitTeleport);
    connect(m_list, &QTreeView::activated, this, &TeleportPanel::visitTeleport);
    connect(m_toEnd, &QPushButton::clicked, this, [&bench] {
        session::Session& session = *bench.session();
        const auto& shown = session.state().teleport;
        if (const client::Teleport* ending =
                shown ? client::teleportNumbered(session.present(), shown->number) : nullptr) {
            session.seek(lastEventOf(*ending, session));
        }
    });

    m_clock.setSingleShot(true);
    m_clock.setInterval(std::chrono::milliseconds(250));
    watch(m_clock, &QTimer::timeout);
    watch(bench, &workbench::Workbench::controlsChanged);
    connect(&bench, &workbench::Workbench::sessionEnding, this, [this] { m_wire = {}; });
    watchState(session::Session::Teleporting | session::Session::Streaming);
    connect(&bench, &workbench::Workbench::stateChanged, this, [this, &bench] {
        if (m_stages->changesAt(bench.state()->event)) {
            invalidate();
        }
    });
    connect(&bench, &workbench::Workbench::applied, this, [this](const session::Entry& entry) {
        if (entry.find<client::effect::StageReached>() || entry.event.as<client::event::Disconnected>() ||
            entry.event.as<client::event::CaptureEnded>() || belongsToWireRecord(entry)) {
            invalidate(); // a replay is read ahead of the moment on show
        }
    });
}

QWidget* TeleportPanel::makeDetails() {
    auto* details = new QWidget;
    auto* column = new QVBoxLayout(details);
    column->setContentsMargins({});
    column->setSpacing(4);
    m_beside = new QBoxLayout(QBoxLayout::TopToBottom);
    m_beside->setSpacing(0);
    m_beside->addWidget(m_stages, 0, Qt::AlignTop);
    m_beside->addWidget(m_facts, 1);
    m_diagnosis->setMinimumHeight(2 * fontMetrics().height() + 12); // so that the stages stay put while stepping
    column->addWidget(m_diagnosis);
    column->addWidget(m_toEnd, 0, Qt::AlignHCenter);
    column->addLayout(m_beside, 1);
    return details;
}

void TeleportPanel::resizeEvent(QResizeEvent* /*event*/) {
    const bool wide = width() > 38 * fontMetrics().height();
    m_beside->setDirection(wide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_beside->setStretch(0, wide ? 1 : 0);
}

QString TeleportPanel::diagnosis() const {
    return m_diagnosis->text();
}

QString TeleportPanel::countdown() const {
    return m_countdown->text();
}

void TeleportPanel::refresh() {
    const session::Session* session = bench().session();
    if (!session || !session->present().teleport) {
        showEmpty("No teleport yet",
                  "Log in, go to a place, or choose one of the Scenarios. Each stage is shown here.");
        return;
    }
    const client::ClientState& state = session->state();
    const std::optional<client::Time> left = timeLeftOnServer(*session);
    m_countdown->tell(left ? countdownText(*left) : QString(), Tone::Warning);
    showDiagnosis(*session);
    showHistory(*session);
    m_stages->setVisible(state.teleport.has_value());
    if (const auto& teleport = state.teleport) {
        const QString kind = teleport->kind == client::Teleport::Kind::Server ? "" : qformat(" ({})", teleport->kind);
        const bool atEnd = readToItsEnd(*session) && !session->lookingBack();
        m_headline->setText(qformat("Teleport {}{} · {}", teleport->number, kind, outcomeText(*teleport, atEnd)));
        m_stages->setTeleport(state, client::teleportNumbered(session->present(), teleport->number),
                              m_wire.catchUp(*session), session->journal().pauses());
        m_facts->setFacts(teleportFacts(state));
    } else {
        m_headline->setText("Before the first teleport");
        m_facts->setFacts({{"Next", workbench::Item{"Pick a teleport from the list below.", Tone::Muted}}});
    }
    const bool live = session->source().isOutsideServer();
    if (session->paused() ? live : state.inPortalSpace()) {
        m_clock.start();
    }
}

void TeleportPanel::showDiagnosis(const session::Session& session) {
    const client::ClientState& state = session.state();
    std::optional<client::Diagnosis> found = client::diagnose(state);
    if (found && found->kind == client::Diagnosis::Kind::NoDestination && destinationHasCome(session)) {
        found = {client::Diagnosis::Kind::Loading, "The teleport is announced. Its destination is a few steps ahead."};
    }
    m_diagnosis->tell(found ? qstr(found->text) : QString(), found ? diagnosisTone(*found, state) : Tone::Plain);
    const client::Teleport* ending =
        state.teleport ? client::teleportNumbered(session.present(), state.teleport->number) : nullptr;
    const bool settled = ending && (!ending->underWay() || session.fullyRead());
    m_toEnd->setVisible(settled && client::wentWrong(*ending, session.present()) &&
                        state.event < lastEventOf(*ending, session));
}

void TeleportPanel::showHistory(const session::Session& session) {
    m_history->setRows(teleportRows(session.present(), readToItsEnd(session)));
    const auto& shown = session.state().teleport;
    const QModelIndex row =
        shown ? m_history->index(session.present().teleport->number - shown->number, 0) : QModelIndex();
    if (row != m_list->currentIndex().siblingAtColumn(0) && !(m_list->hasFocus() && session.paused())) {
        m_list->setCurrentIndex(row);
    }
}

void TeleportPanel::visitTeleport(const QModelIndex& index) {
    session::Session& session = *bench().session();
    if (const auto* teleport =
            client::teleportNumbered(session.present(), static_cast<int>(*m_history->rowAt(index).key))) {
        visitEvent(bench(), teleport->mark(client::Stage::Announced).event);
    }
}

void addTeleport(Extensions& extensions) {
    addTeleportView(extensions);
    extensions.panels.push_back({.id = "teleport",
                                 .title = "Teleport",
                                 .make = workbench::makerOf<TeleportPanel>(extensions.bench),
                                 .seats = {{workbench::Layout::Teleport, workbench::Side::Left, 0, 10}}});
}

} // namespace ps::panels
