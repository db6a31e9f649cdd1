#include "views/panels/people/PeoplePanel.h"

#include "core/base/QtText.h"
#include "core/client/play/people/Allegiance.h"
#include "core/client/play/people/Fellowship.h"
#include "core/client/play/people/Friends.h"
#include "core/client/play/people/Squelches.h"
#include "core/client/travel/Recalls.h"
#include "core/session/Session.h"
#include "views/panels/Extensions.h"
#include "views/panels/people/FellowVitals.h"
#include "views/panels/people/PeoplePage.h"
#include "views/panels/play/ObjectActions.h"
#include "views/workbench/Workbench.h"

#include <QBoxLayout>
#include <QMenu>
#include <QTabBar>
#include <QTabWidget>

namespace ps::panels {
namespace {

void addRecallMenu(workbench::Workbench& bench) {
    bench.actions().addMenu(
        {.id = "play.recall-to", .text = "Recall To", .menu = "Play", .group = 60}, [&bench](QMenu& menu) {
            for (const client::RecallKind& kind : client::recallKinds().subspan(1)) { // the lifestone has its own item
                const auto recall = [&bench, place = kind.place] {
                    if (takesOrders(bench)) {
                        bench.session()->post(client::recallCommand(place));
                    }
                };
                menu.addAction(qstr(kind.label), &bench, recall)->setEnabled(takesOrders(bench));
            }
        });
}

} // namespace

PeoplePanel::PeoplePanel(workbench::Workbench& bench)
    : Panel(bench),
      m_pages{makeFellowshipPage(bench), makeFriendsPage(bench), makeAllegiancePage(bench), makeChatPage(bench)} {
    auto* const tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    tabs->tabBar()->setExpanding(true);
    for (std::size_t index = 0; const char* const title : {"Fellows", "Friends", "Allegiance", "Chat"}) {
        tabs->addTab(m_pages.at(index++), title);
    }
    body().addWidget(tabs);
    setFocusProxy(tabs);

    watchSlice<client::Fellowship>();
    watchSlice<client::Friends>();
    watchSlice<client::Allegiance>();
    watchSlice<client::Squelches>();
    watchSlice<client::CharacterOptions>();
    watchSlice<client::Requests>(); // a refusal must put a tick back
}

void PeoplePanel::refresh() {
    const client::ClientState* const state = bench().state();
    if (state == nullptr || state->login.phase != client::Login::Phase::InWorld) {
        showEmpty("Nobody to show", "Fellows, friends and an allegiance appear once a character is in the world.");
        return;
    }
    for (PeoplePage* const page : m_pages) {
        page->refresh(*state);
    }
}

void addPeople(Extensions& extensions) {
    extensions.panels.push_back({.id = "people",
                                 .title = "People",
                                 .make = workbench::makerOf<PeoplePanel>(extensions.bench),
                                 .seats = {{workbench::Layout::Play, workbench::Side::Right, 1, 40, false}}});
    extensions.hudWidgets.push_back({HudPlace::UnderVitals, 60, new FellowVitals(extensions.bench)});
    addRecallMenu(extensions.bench);
}

} // namespace ps::panels
