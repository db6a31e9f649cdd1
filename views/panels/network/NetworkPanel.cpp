#include "views/panels/network/NetworkPanel.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/net/capture/Capture.h"
#include "core/session/Session.h"
#include "views/panels/Extensions.h"
#include "views/panels/debugger/Stepping.h"
#include "views/panels/network/MessageDetail.h"
#include "views/viewport/Viewport.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/ColumnFitting.h"
#include "views/workbench/widgets/ItemView.h"
#include "views/workbench/widgets/Labels.h"
#include "views/workbench/widgets/LongList.h"
#include "views/workbench/widgets/SaveDialog.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTableView>
#include <QToolButton>

namespace ps::panels {
namespace {

constexpr const char* saveTrafficAction = "file.save-traffic";

QString linkSummary(const net::LinkFigures& link) {
    return qformat("ping {} · loss {:.1f}% in, {:.1f}% out",
                   link.roundTrip ? client::durationText(*link.roundTrip) : "not yet known", link.lossIn() * 100,
                   link.lossOut() * 100);
}

QString linkDetails(const net::LinkFigures& link) {
    const auto packets = [](std::uint64_t count) { return counted(static_cast<long long>(count), "packet"); };
    return qformat("In: {}, {}. {} asked for again, {} given up, {} duplicated, {} damaged.\nOut: {}, {}. {} resent.",
                   packets(link.packetsReceived), byteSize(link.bytesReceived), link.packetsMissed,
                   link.packetsAbandoned, link.duplicates, link.damaged, packets(link.packetsSent),
                   byteSize(link.bytesSent), link.packetsResent);
}

void askWhereToSaveTraffic(workbench::Workbench& bench, QWidget& parent) {
    const QString path = askWhereToSave(bench, parent, {"Save Traffic", "Captures", "traffic.pcap"});
    if (!path.isEmpty()) {
        saveTraffic(bench, path);
    }
}

} // namespace

NetworkPanel::NetworkPanel(workbench::Workbench& bench)
    : Panel(bench),
      m_messages(new MessageTable(this)),
      m_list(new QTableView),
      m_detail(new MessageDetail(bench.selection())),
      m_words(workbench::filterBox()),
      m_direction(new QComboBox),
      m_follow(new QCheckBox("Follow")),
      m_figures(workbench::plainLabel({}, workbench::LabelStyle::Muted)) {
    arrangeBar();
    arrangeList();
    addSplit(Qt::Horizontal, {{m_list, 49}, {m_detail, 51}});
    watchState(session::Session::History);
    connect(&bench, &workbench::Workbench::sessionChanged, this, &NetworkPanel::takeUpSession);
    takeUpSession();
}

void NetworkPanel::arrangeBar() {
    m_words->setObjectName("messageFilter");
    m_words->setMaximumWidth(260);
    m_words->setToolTip("Parts of names or opcodes, or “unknown” and “malformed”.\n"
                        "Any word shows a message; one after a minus hides it.");
    m_direction->addItems({"In and out", "In", "Out"});
    m_follow->setObjectName("followMessages");
    m_follow->setToolTip("Keep the latest message in view");
    m_figures->setObjectName("linkFigures");
    m_figures->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* save = new QToolButton;
    save->setDefaultAction(bench().actions().find(saveTrafficAction));

    QBoxLayout& bar = addBar();
    bar.addWidget(m_words, 2);
    bar.addWidget(m_direction);
    bar.addWidget(m_follow);
    bar.addWidget(m_figures, 7);
    bar.addWidget(save);

    connect(m_words, &QLineEdit::textChanged, this, &NetworkPanel::applyFilter);
    connect(m_direction, &QComboBox::currentIndexChanged, this, &NetworkPanel::applyFilter);
    watch(*m_follow, &QCheckBox::toggled);
}

void NetworkPanel::arrangeList() {
    m_list->setObjectName("messages");
    workbench::arrangeAsLongList(*m_list, *m_messages, 3);
    m_list->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->horizontalHeader()->setHighlightSections(false);
    for (int column = 0; column < m_messages->columnCount(); ++column) {
        m_list->setColumnWidth(column, workbench::wantedColumnWidth(*m_messages, column));
    }
    m_list->hideColumn(MessageTable::FrameColumn);
    workbench::hideColumnsThatDoNotFit(*m_list, *m_list->horizontalHeader());

    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection& rows) {
        if (!rows.isEmpty() && !m_reading) {
            choose(rows.first().top());
        }
    });
    connect(m_list->verticalScrollBar(), &QScrollBar::actionTriggered, this, [this] { m_follow->setChecked(false); });
    connect(m_list, &QTableView::doubleClicked, this,
            [this](const QModelIndex& index) { visitEvent(bench(), m_messages->placeOf(index.row()).event); });
}

void NetworkPanel::takeUpSession() {
    const session::Session* session = bench().session();
    m_messages->setJournal(session ? &session->journal() : nullptr);
    m_chosen.reset();
    m_detail->setMessage({});
    m_follow->setChecked(true);
    bench().actions().find(saveTrafficAction)->setEnabled(session && session->source().figures());
    if (session) {
        connect(&session->source(), &session::Source::figuresChanged, this, &NetworkPanel::takeUpFigures);
    }
}

/// A paused window should idle, so there only trouble on the link is worth a repaint.
void NetworkPanel::takeUpFigures() {
    const session::Session& session = *bench().session();
    const net::LinkFigures link = session.source().figures().value_or(net::LinkFigures());
    const std::uint64_t mishaps = link.packetsMissed + link.packetsResent + link.damaged;
    if (std::exchange(m_mishaps, mishaps) != mishaps || !session.paused()) {
        invalidate();
    }
}

void NetworkPanel::choose(int row) {
    if (std::exchange(m_chosen, m_messages->placeOf(row)) != m_messages->placeOf(row)) {
        m_follow->setChecked(false);
        m_detail->setMessage(m_messages->message(row));
    }
}

void NetworkPanel::showMessageAt(client::EventNumber moment) {
    m_words->clear();
    m_direction->setCurrentIndex(0);
    for (const QScopedValueRollback reading(m_reading, true); !m_messages->catchUp();) {
    }
    if (const int row = m_messages->rowsBefore({moment}); row < m_messages->rowCount()) {
        m_follow->setChecked(false);
        m_list->selectRow(row);
        m_list->scrollTo(m_messages->index(row, MessageTable::TimeColumn), QAbstractItemView::PositionAtCenter);
    }
}

void NetworkPanel::applyFilter() {
    const std::array<std::optional<net::Direction>, 3> directions{std::nullopt, net::Direction::ToClient,
                                                                  net::Direction::ToServer};
    m_messages->setFilter({m_words->text(), directions.at(m_direction->currentIndex())});
    const int row = m_chosen ? m_messages->rowsBefore(*m_chosen) : m_messages->rowCount();
    if (row < m_messages->rowCount() && m_messages->placeOf(row) == m_chosen) {
        m_list->selectRow(row);
    }
    invalidate();
}

void NetworkPanel::refresh() {
    const QScopedValueRollback reading(m_reading, true); // the view moves its selection off a row that is dropped
    if (!m_messages->catchUp()) {
        invalidate();
    }
    if (m_messages->messageCount() == 0) {
        showEmpty("No messages yet", "Connect to a server, or open a capture or a recording.");
        return;
    }
    m_list->setColumnHidden(MessageTable::FrameColumn, !m_messages->hasFrames());
    const client::EventNumber onShow = bench().state()->event;
    if (m_messages->setEventOnShow(onShow)) {
        m_list->viewport()->update();
    }
    if (m_follow->isChecked()) {
        const int latest = std::max(0, m_messages->rowsBefore({onShow + 1}) - 1);
        const int column = m_list->columnAt(0); // so that it does not scroll sideways
        m_list->scrollTo(m_messages->index(latest, column));
    }
    showFigures();
}

void NetworkPanel::showFigures() {
    const auto all = static_cast<long long>(m_messages->messageCount());
    QString text = qstr(counted(all, "message"));
    if (m_messages->rowCount() != all) {
        text = qformat("{} of {}", withThousands(m_messages->rowCount()), text);
    }
    const std::optional<net::LinkFigures> link = bench().session()->source().figures();
    m_figures->setText(link ? text + " · " + linkSummary(*link) : text);
    m_figures->setToolTip(link ? linkDetails(*link) : QString());
}

void saveTraffic(workbench::Workbench& bench, const QString& path) {
    const auto datagrams = bench.session() ? bench.session()->source().traffic() : std::vector<net::Datagram>();
    if (datagrams.empty()) {
        throw Error("There is no traffic to save: nothing has crossed a wire in this session.");
    }
    net::writeCapture(path, datagrams);
    bench.announce({qformat("Saved {} to {}. Passwords are blanked; the account's name and chat are not.",
                            counted(std::ssize(datagrams), "packet"), QDir::toNativeSeparators(path)),
                    workbench::Tone::Good});
}

NetworkPanel& addNetwork(Extensions& extensions) {
    workbench::Workbench& bench = extensions.bench;
    QAction* save =
        bench.actions().add({.id = saveTrafficAction,
                             .text = "Save Traffic as pcap…",
                             .menu = "File",
                             .group = 20,
                             .help = "The latest 32 MiB of this session's packets, without passwords."},
                            [&bench, &parent = extensions.viewport] { askWhereToSaveTraffic(bench, parent); });
    save->setIconText("Save…");
    auto* panel = new NetworkPanel(bench);
    extensions.panels.push_back({.id = "network",
                                 .title = "Network",
                                 .panel = panel,
                                 .seats = {{workbench::Layout::Teleport, workbench::Side::Bottom, 0, 70}}});
    return *panel;
}

} // namespace ps::panels
