#include "views/panels/deals/TradePanel.h"

#include "core/base/QtText.h"
#include "core/client/ClientState.h"
#include "core/client/objects/Containment.h"
#include "core/client/play/items/Items.h"
#include "core/client/play/trade/Trade.h"
#include "views/panels/Extensions.h"
#include "views/panels/play/ObjectActions.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/Labels.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace ps::panels {
namespace {

using client::command::TradeMove;

ObjectId tradingPartner(const client::ClientState& state) {
    return state.slice<client::Trade>().partner;
}

std::pair<QString, workbench::Tone> newsOfTrade(const client::Trade& trade, const QString& partner) {
    using enum client::Trade::News;
    switch (trade.news) {
    case ChangedAfterAccepting:
        return {"The offer changed after you accepted. Check it, and accept again if you still agree.",
                workbench::Tone::Warning};
    case PartnerDeclined: return {partner + " has declined.", workbench::Tone::Pending};
    case Failed: return {"The trade did not go through. The chat says why.", workbench::Tone::Warning};
    case Completed: return {"The trade is done.", workbench::Tone::Good};
    default: return {};
    }
}

} // namespace

TradePanel::TradePanel(workbench::Workbench& bench)
    : DealPanel(bench, "trade", tradingPartner, TradeMove{TradeMove::What::Close}),
      m_news(workbench::plainLabel()),
      m_theirs(addSide("theirOffer")),
      m_own(addSide("ownOffer")) {
    m_own.title->setText("You offer");
    m_news->setObjectName("news");
    m_news->setWordWrap(true);
    addBar().addWidget(m_news);

    const auto move = [this](TradeMove::What what) { return [this, what] { post(TradeMove{what, m_revisionShown}); }; };
    QBoxLayout& bar = addBar();
    m_reset = addButton(bar, "reset", "Reset", move(TradeMove::What::Reset));
    m_decline = addButton(bar, "decline", "Decline", move(TradeMove::What::Decline));
    m_accept = addButton(bar, "accept", "Accept", move(TradeMove::What::Accept));
    m_reset->setToolTip("Take back both offers");
    m_decline->setToolTip("Take back your acceptance, or tell your partner that this will not do");

    connect(m_own.goods, &GoodsList::dropped, this, [this](ObjectId id) { post(client::command::OfferInTrade{{id}}); });
    m_theirs.goods->setDragDropMode(QAbstractItemView::NoDragDrop);
    watchSlice<client::Trade>();
    watchSlice<client::Containment>();
}

TradePanel::Side TradePanel::addSide(const QString& name) {
    const Side side{workbench::plainLabel({}, workbench::LabelStyle::Heading), workbench::plainLabel(),
                    new GoodsList(name)};
    side.title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QBoxLayout& bar = addBar();
    bar.addWidget(side.title, 1);
    bar.addWidget(side.status);
    body().addWidget(side.goods, 1);
    const auto examine = [this](ObjectId id) { post(client::command::Examine{{id}}); };
    connect(side.goods, &GoodsList::picked, this, examine);
    connect(side.goods, &GoodsList::menuRequested, this, examine);
    return side;
}

void TradePanel::showSide(const Side& side, const std::vector<ObjectId>& items, bool accepted, const QString& hint) {
    std::vector<GoodsList::Row> rows;
    for (const ObjectId id : items) {
        const client::Object* item = bench().state()->object(id);
        GoodsList::Row& row = rows.emplace_back(item ? rowOf(id, item->game())
                                                     : GoodsList::Row{.id = id, .name = "Something", .dimmed = true});
        row.figure =
            item && item->game().value ? qformat("worth {}", withThousands(item->game().value.value_or(0))) : QString();
    }
    side.goods->setRows(rows, hint);
    side.status->setText(accepted ? "✓ Accepted" : "Not accepted");
    workbench::setTone(*side.status, accepted ? workbench::Tone::Good : workbench::Tone::Muted);
}

void TradePanel::refresh() {
    const client::ClientState* state = bench().state();
    if (!state || !state->slice<client::Trade>().partner) {
        showEmpty("No trade is open", "Right-click another player and choose Trade.");
        return;
    }
    const client::Trade& trade = state->slice<client::Trade>();
    const client::Object* partner = state->object(trade.partner);
    const QString name = partner ? qstr(partner->name()) : "Your partner";
    m_revisionShown = trade.revision;
    m_theirs.title->setText(name + " offers");
    showSide(m_theirs, trade.theirs, trade.partnerAccepted, "Nothing yet.");
    showSide(m_own, trade.own, trade.accepted, "Drag things here from your inventory, or right-click them there.");

    const auto [news, tone] = newsOfTrade(trade, name);
    m_news->setText(news);
    m_news->setVisible(!news.isEmpty());
    m_news->setStyleSheet(
        qformat("background: {}; color: black; border-radius: 4px; padding: 6px", overlayColourOf(tone).name()));
    const bool offered = takesOrders(bench()) && !(trade.own.empty() && trade.theirs.empty());
    m_accept->setEnabled(offered && !trade.accepted);
    m_decline->setEnabled(offered);
    m_reset->setEnabled(offered);
}

void addTradePanel(Extensions& extensions) {
    extensions.panels.push_back({.id = "trade",
                                 .title = "Trade",
                                 .panel = new TradePanel(extensions.bench),
                                 .seats = {{workbench::Layout::Play, workbench::Side::Left, 0, 40, false}}});
}

} // namespace ps::panels
