#include "views/panels/inventory/ContainerPanel.h"

#include "core/base/QtText.h"
#include "core/client/ClientState.h"
#include "core/client/objects/Containment.h"
#include "core/client/play/items/Containers.h"
#include "views/panels/Extensions.h"
#include "views/panels/inventory/ItemHandler.h"
#include "views/panels/inventory/SelfOpening.h"
#include "views/panels/play/ObjectActions.h"
#include "views/workbench/Panel.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/game/IconGrid.h"
#include "views/workbench/widgets/Labels.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace ps::panels {
namespace {

ObjectId openContainerIn(const client::ClientState& state) {
    return state.slice<client::OpenContainer>().id;
}

class ContainerPanel : public workbench::Panel {
public:
    explicit ContainerPanel(ItemHandler& handler)
        : Panel(handler.bench()),
          m_title(workbench::plainLabel({}, workbench::LabelStyle::Strong)),
          m_hint(workbench::plainLabel({}, workbench::LabelStyle::Muted)),
          m_grid(new workbench::IconGrid),
          m_takeAll(new QPushButton("Take All")),
          m_close(new QPushButton("Close")) {
        m_title->setWordWrap(true);
        m_hint->setWordWrap(true);
        addBar().addWidget(m_title);
        QBoxLayout& buttons = addBar();
        for (QPushButton* const button : {m_takeAll, m_close}) {
            button->setFocusPolicy(Qt::TabFocus);
            buttons.addWidget(button);
        }
        QBoxLayout& list = addBar();
        list.addWidget(m_grid->inScrollArea());
        body().setStretchFactor(&list, 1);
        addBar().addWidget(m_hint);
        m_takeAll->setObjectName("takeAll");
        m_grid->setObjectName("contents");
        m_grid->showNames();
        setFocusProxy(m_grid);

        handler.serve(*m_grid, [this](int index) {
            return DropSite{index < 0 ? ObjectId() : m_grid->cells().at(static_cast<std::size_t>(index)).thing.object,
                            openContainerIn(*bench().state())};
        });
        const auto shut = [&handler] { handler.post(client::command::CloseContainer{}); };
        connect(m_takeAll, &QPushButton::clicked, this, [&handler] { handler.post(client::command::Loot{}); });
        connect(m_close, &QPushButton::clicked, this, shut);
        new SelfOpening(bench(), *this, "container", openContainerIn, shut);
        watchSlice<client::OpenContainer>();
        watchSlice<client::Containment>();
    }

protected:
    void refresh() override {
        const client::ClientState* const state = bench().state();
        const client::Object* const container = state ? state->object(openContainerIn(*state)) : nullptr;
        if (container == nullptr) {
            showEmpty("Nothing is open", "Double-click a chest or a corpse.");
            return;
        }
        std::vector<workbench::IconCell> cells;
        for (const client::Containment::Content& content :
             state->slice<client::Containment>().contentsOf(container->id())) {
            addCell(cells, *state, content.id, {});
            for (const client::Containment::Content& inner :
                 state->slice<client::Containment>().contentsOf(content.id)) {
                addCell(cells, *state, inner.id, "↳ ");
            }
        }
        const bool live = takesOrders(bench());
        m_title->setText(qstr(container->name()));
        m_hint->setText(cells.empty() ? "It is empty." : live ? "Double-click an item to take it." : "");
        m_takeAll->setEnabled(live && !cells.empty());
        m_close->setEnabled(live);
        m_grid->setCells(std::move(cells));
    }

private:
    void addCell(std::vector<workbench::IconCell>& cells, const client::ClientState& state, ObjectId id,
                 const QString& mark) const {
        if (const client::Object* const item = state.object(id)) {
            cells.emplace_back(itemCell(bench(), id, item->game())).tip.prepend(mark);
        }
    }

    QLabel* m_title;
    QLabel* m_hint;
    workbench::IconGrid* m_grid;
    QPushButton* m_takeAll;
    QPushButton* m_close;
};

} // namespace

void addContainerPanel(Extensions& extensions, ItemHandler& handler) {
    extensions.panels.push_back({.id = "container",
                                 .title = "Container",
                                 .panel = new ContainerPanel(handler),
                                 .seats = {{workbench::Layout::Play, workbench::Side::Left, 0, 10, false}}});
}

} // namespace ps::panels
