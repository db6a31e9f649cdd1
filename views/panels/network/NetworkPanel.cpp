#include "views/panels/network/NetworkPanel.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/net/capture/Capture.h"
#include "core/net/capture/PacketLog.h"
#include "core/session/Journal.h"
#include "core/session/Session.h"
#include "views/panels/Extensions.h"
#include "views/panels/network/MessageDetail.h"
#include "views/panels/network/PacketText.h"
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
#include <QSplitter>
#include <QTabBar>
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

/// The column `wide` takes the room that is left. Those after it appear only once it has `roomy` pixels.
void arrangeTrafficList(QTableView& list, QAbstractItemModel& model, int wide, int roomy) {
    workbench::arrangeAsLongList(list, model, 3);
    list.setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    list.setContextMenuPolicy(Qt::CustomContextMenu);
    QHeaderView& header = *list.horizontalHeader();
    header.setHighlightSections(false);
    header.setStretchLastSection(false);
    for (int column = 0; column < model.columnCount(); ++column) {
        list.setColumnWidth(column, workbench::wantedColumnWidth(model, column) + (column == wide + 1 ? roomy : 0));
    }
    workbench::hideColumnsThatDoNotFit(list, header);
    list.setColumnWidth(wide + 1, workbench::wantedColumnWidth(model, wide + 1));
    header.setSectionResizeMode(wide, QHeaderView::Stretch);
}

void scrollToRow(QTableView& list, int row) {
    list.scrollTo(list.model()->index(std::max(0, row), list.columnAt(0))); // so that it does not scroll sideways
}

} // namespace

NetworkPanel::NetworkPanel(workbench::Workbench& bench)
    : Panel(bench),
      m_messages(new MessageTable(this)),
      m_packets(new PacketTable(this)),
      m_feed([this] { invalidate(); }),
      m_list(new QTableView),
      m_packetList(new QTableView),
      m_totals(workbench::plainLabel()),
      m_detail(new MessageDetail(bench.selection())),
      m_page(new QTabBar),
      m_words(workbench::filterBox("Message")),
      m_object(workbench::filterBox("Object")),
      m_selected(new QCheckBox("Selected")),
      m_trouble(new QCheckBox("Trouble only")),
      m_direction(new QComboBox),
      m_follow(new QCheckBox("Follow")),
      m_figures(workbench::plainLabel({}, workbench::LabelStyle::Muted)) {
    arrangeBar();
    arrangeLists();
    connectRows();
    watchState(session::Session::History);
    connect(&bench, &workbench::Workbench::sessionChanged, this, &NetworkPanel::takeUpSession);
    connect(&bench.selection(), &workbench::Selection::changed, this, &NetworkPanel::takeUpSelection);
    takeUpSession();
    arrangePage();
}

void NetworkPanel::arrangeBar() {
    m_page->setObjectName("networkPage");
    m_page->addTab("Messages");
    m_page->addTab("Packets");
    m_page->setDrawBase(false);
    m_page->setUsesScrollButtons(false);
    m_words->setObjectName("messageFilter");
    m_words->setToolTip("Parts of names or opcodes, or “unknown” and “malformed”.\n"
                        "Any word shows a message; one after a minus hides it.");
    m_object->setObjectName("objectFilter");
    m_object->setToolTip(
        "A part of an object's name, or its id in hex.\nShows the messages that concern or mention it.");
    m_selected->setObjectName("selectedObject");
    m_selected->setToolTip("Filter by whichever object is selected in the viewport or a panel");
    m_trouble->setObjectName("troubleOnly");
    m_trouble->setToolTip("Holes, resend requests, resends, duplicates, late packets and damage");
    m_direction->addItems({"In and out", "In", "Out"});
    m_follow->setObjectName("followMessages");
    m_follow->setToolTip("Keep the latest in view");
    m_figures->setObjectName("linkFigures");
    m_figures->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* save = new QToolButton;
    save->setDefaultAction(bench().actions().find(saveTrafficAction));

    QBoxLayout& bar = addBar();
    bar.setContentsMargins(0, 2, 6, 2);
    bar.addWidget(m_page);
    for (QLineEdit* box : {m_words, m_object}) {
        box->setMinimumWidth(2 * fontMetrics().height()); // so that the panel fits a side dock
        box->setMaximumWidth(240);
        bar.addWidget(box, 3);
        connect(box, &QLineEdit::textChanged, this, &NetworkPanel::applyFilter);
    }
    bar.addWidget(m_selected);
    bar.addWidget(m_trouble);
    bar.addWidget(m_direction);
    bar.addWidget(m_follow);
    bar.addWidget(m_figures, 4);
    bar.addWidget(save);

    connect(m_page, &QTabBar::currentChanged, this, &NetworkPanel::arrangePage);
    connect(m_object, &QLineEdit::textEdited, this, [this] { m_selected->setChecked(false); });
    connect(m_selected, &QCheckBox::toggled, this, &NetworkPanel::takeUpSelection);
    connect(m_selected, &QCheckBox::clicked, this, [this](bool checked) {
        if (!checked) {
            m_object->clear();
        }
    });
    connect(m_trouble, &QCheckBox::toggled, this, &NetworkPanel::applyFilter);
    connect(m_direction, &QComboBox::currentIndexChanged, this, &NetworkPanel::applyFilter);
    watch(*m_follow, &QCheckBox::toggled);
}

void NetworkPanel::arrangeLists() {
    m_list->setObjectName("messages");
    m_packetList->setObjectName("packets");
    arrangeTrafficList(*m_list, *m_messages, MessageTable::SummaryColumn, 22 * fontMetrics().height());
    arrangeTrafficList(*m_packetList, *m_packets, PacketTable::ContentsColumn, 2 * fontMetrics().height());
    m_totals->setObjectName("packetTotals");
    m_totals->setContentsMargins(6, 3, 6, 5);
    m_totals->setWordWrap(true);
    body().addWidget(m_totals);

    auto* lists = new QWidget;
    auto* column = new QVBoxLayout(lists);
    column->setContentsMargins({});
    column->addWidget(m_list);
    column->addWidget(m_packetList);
    m_split = &addSplit(Qt::Horizontal, {{lists, 66}, {m_detail, 34}});
}

bool NetworkPanel::showsPackets() const {
    return m_page->currentIndex() == PacketsPage;
}

void NetworkPanel::arrangePage() {
    const bool inPackets = showsPackets();
    for (QWidget* widget : std::array<QWidget*, 4>{m_list, m_words, m_object, m_selected}) {
        widget->setVisible(!inPackets);
    }
    for (QWidget* widget : std::array<QWidget*, 3>{m_packetList, m_totals, m_trouble}) {
        widget->setVisible(inPackets);
    }
    showChosen();
    invalidate();
}

void NetworkPanel::resizeEvent(QResizeEvent* /*event*/) {
    fitDetail();
}

/// Beside the list in a wide panel, and below it in a tall one. Where room is short, only once a row is chosen.
void NetworkPanel::fitDetail() {
    const bool tall = 2 * width() < 3 * height();
    m_split->setOrientation(tall ? Qt::Vertical : Qt::Horizontal);
    const bool chosen = showsPackets() ? m_chosenFrame != 0 : m_chosen.has_value();
    m_detail->setVisible(chosen || tall || width() > 75 * fontMetrics().height());
}

void NetworkPanel::takeUpSession() {
    const session::Session* session = bench().session();
    m_messages->setJournal(session ? &session->journal() : nullptr);
    m_feed.setSession(session);
    m_packets->catchUp(nullptr);
    m_chosen.reset();
    m_chosenFrame = 0;
    m_seeksChosen = false;
    showChosen();
    m_follow->setChecked(true);
    bench().actions().find(saveTrafficAction)->setEnabled(session && session->source().figures());
    if (session) {
        connect(&session->source(), &session::Source::figuresChanged, this, &NetworkPanel::takeUpFigures);
    }
}

/// A paused window should idle, so there only trouble on the link, or a list of its packets, is worth a repaint.
void NetworkPanel::takeUpFigures() {
    const session::Session& session = *bench().session();
    const net::LinkFigures link = session.source().figures().value_or(net::LinkFigures());
    const std::uint64_t mishaps = link.packetsMissed + link.packetsResent + link.damaged;
    if (std::exchange(m_mishaps, mishaps) != mishaps || !session.paused() || showsPackets()) {
        invalidate();
    }
}

void NetworkPanel::takeUpSelection() {
    if (const auto* object = bench().selection().as<ObjectId>(); object && m_selected->isChecked()) {
        m_object->setText(qstr(*object));
    }
}

void NetworkPanel::applyFilter() {
    const std::array<std::optional<net::Direction>, 3> directions{std::nullopt, net::Direction::ToClient,
                                                                  net::Direction::ToServer};
    const std::optional<net::Direction> direction = directions.at(m_direction->currentIndex());
    m_messages->setFilter({m_words->text(), direction, m_object->text()});
    m_packets->setFilter({m_trouble->isChecked(), direction});
    selectChosen();
    invalidate();
}

void NetworkPanel::refresh() {
    const QScopedValueRollback reading(m_reading, true); // the view moves its selection off a row that is dropped
    const session::Session* session = bench().session();
    const bool packetsRead = m_feed.catchUp();
    if (session && m_feed.isLive()) {
        m_messages->setWire(m_feed.log(), !session->source().takesCommands());
    }
    if (session && session->journal().earliest() != 0) {
        m_messages->names().learnFrom(session->state());
    }
    const int rowsBefore = m_messages->rowCount();
    const bool messagesRead = m_messages->catchUp();
    if (m_follow->isChecked() && m_messages->rowCount() != rowsBefore && !showsPackets()) {
        bench().refreshes().paintInNextTurn(*m_list->viewport());
    }
    if (!packetsRead || !messagesRead) {
        invalidate();
    }
    const bool hasPackets = m_feed.log() && m_feed.log()->totals().all() != 0;
    if (m_messages->messageCount() == 0 && !hasPackets && !(session && session->source().hasEnd())) {
        showEmpty("No messages yet", "Connect to a server, or open a capture or a recording.");
        return;
    }
    if (showsPackets()) {
        m_feed.readFile();
    }
    if (m_packets->catchUp(m_feed.log())) { // a new packet may fill an earlier hole, or give a message its frame
        (showsPackets() ? m_packetList : m_list)->viewport()->update();
    }
    showsPackets() ? refreshPackets() : refreshMessages();
    if (m_seeksChosen) {
        selectChosen();
        m_seeksChosen = m_seeksChosen && (!packetsRead || !messagesRead || m_feed.isReading());
    }
    showFigures();
}

void NetworkPanel::refreshMessages() {
    m_list->setColumnHidden(MessageTable::FrameColumn, !m_messages->hasFrames());
    const client::EventNumber onShow = bench().state()->event;
    if (m_messages->setEventOnShow(onShow)) {
        m_list->viewport()->update();
    }
    if (m_follow->isChecked()) {
        scrollToRow(*m_list, m_messages->rowsBefore({onShow + 1}) - 1);
    }
}

void NetworkPanel::refreshPackets() {
    const QString totals = m_feed.log() ? totalsText(*m_feed.log()) + ". " : QString();
    m_totals->setText((totals + m_feed.note()).trimmed());
    if (!m_follow->isChecked()) {
        return;
    }
    const int latest = m_messages->rowsBefore({bench().state()->event + 1}) - 1;
    const std::uint32_t frame = latest < 0 ? 0 : m_messages->frameAt(m_messages->placeOf(latest));
    scrollToRow(*m_packetList, (m_feed.isLive() ? m_packets->rowCount() : m_packets->rowsBefore(frame + 1)) - 1);
}

void NetworkPanel::showFigures() {
    const auto all = static_cast<long long>(m_messages->messageCount());
    QString text = qstr(counted(all, "message"));
    if (showsPackets()) {
        text = qformat("{} listed", counted(m_packets->rowCount(), "packet"));
    } else if (m_messages->rowCount() != all) {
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
                             .menu = "File/Export",
                             .group = 61,
                             .help = "The latest 32 MiB of this session's packets, without passwords."},
                            [&bench, &parent = extensions.viewport] { askWhereToSaveTraffic(bench, parent); });
    save->setIconText("Save…");
    auto* panel = new NetworkPanel(bench);
    extensions.panels.push_back({.id = "network",
                                 .title = "Network",
                                 .panel = panel,
                                 .seats = {{workbench::Layout::Teleport, workbench::Side::Bottom, 0, 70},
                                           {workbench::Layout::Network, workbench::Side::Bottom, 0, 10}}});
    return *panel;
}

} // namespace ps::panels
