#include "views/panels/route/RouteBar.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/Overloaded.h"
#include "core/base/QtText.h"
#include "core/session/Session.h"
#include "views/panels/Extensions.h"
#include "views/panels/map/MapPanel.h"
#include "views/panels/map/MapView.h"
#include "views/viewport/Viewport.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/Labels.h"
#include "views/workbench/widgets/SaveDialog.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace ps::panels {
namespace {

/// Closed doors, furniture and portals. Creatures are left out, since they move.
std::vector<audit::routes::Fixture> routeFixturesIn(const client::ClientState& state) {
    using Kind = physics::Obstacle::Kind;
    std::vector<audit::routes::Fixture> fixtures;
    for (const auto& [id, object] : state.objects) {
        const bool portal = object.has(net::object_flag::portal);
        const bool solid = (object.physicsState & net::physics_state::ethereal) == 0 && !object.isCreature();
        if ((portal || solid) && object.inWorld() && !object.hidden() && !object.model->placeholder) {
            fixtures.push_back({id, object.name(), object.model.shared(), object.position(), object.scale(),
                                portal ? Kind::Ethereal : Kind::Solid});
        }
    }
    return fixtures;
}

/// A goal, and how near it a route must end.
std::optional<std::pair<Location, float>> routeGoalAt(const workbench::Target& target,
                                                      const client::ClientState& state) {
    using Goal = std::optional<std::pair<Location, float>>;
    const auto beside = [](const Position& position, const world::Model& model, float scale) {
        const float size = model.bounds.empty() ? 0 : glm::length(model.bounds.size()) * scale;
        return Goal({Location{.position = position}, 1.5F + size / 2});
    };
    return std::visit(Overloaded{[](CellId cell) { return Goal({Location{Location::Kind::InCell, {cell}}, 0.9F}); },
                                 [&](ObjectId id) {
                                     const client::Object* const object = state.object(id);
                                     return object != nullptr && object->inWorld()
                                                ? beside(object->position(), *object->model, object->scale())
                                                : Goal();
                                 },
                                 [&](const workbench::StaticId& id) {
                                     const world::LandblockSnapshot* const block = state.world.landblock(id.landblock);
                                     if (block == nullptr || id.building || id.index >= block->statics.size()) {
                                         return Goal();
                                     }
                                     const world::Static& object = block->statics[id.index];
                                     return beside({object.owner, object.frame}, *object.model, object.scale);
                                 },
                                 [](const auto& /*nowhere*/) { return Goal(); }},
                      target);
}

} // namespace

RouteBar::RouteBar(workbench::Workbench& bench, std::function<void()> redraw)
    : m_bench(bench),
      m_redraw(std::move(redraw)),
      m_route(std::make_shared<std::optional<audit::routes::Route>>()),
      m_walk(bench),
      m_from(new QLineEdit),
      m_to(new QLineEdit),
      m_walkButton(new QPushButton("Walk")),
      m_saveButton(new QPushButton("Save…")),
      m_status(workbench::plainLabel()) {
    m_from->setPlaceholderText("From the player");
    m_to->setPlaceholderText("To the selection");
    m_to->setObjectName("routeTo");
    m_status->setObjectName("routeStatus");
    m_status->setWordWrap(true);
    m_status->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_walkButton->setToolTip("Take the player along the route. Any key stops it.");
    m_walkButton->setFocusPolicy(Qt::TabFocus);
    m_saveButton->setToolTip("Save the route as a script.");
    auto* findButton = new QPushButton("Find");
    auto* closeButton = new QToolButton;
    closeButton->setIcon(workbench::iconOf(workbench::icons::close));
    closeButton->setAutoRaise(true);
    closeButton->setToolTip("Close, and clear the route.");

    auto* row = new QHBoxLayout;
    row->addWidget(workbench::plainLabel("Route"));
    for (QLineEdit* const end : {m_from, m_to}) {
        end->setToolTip("A cell, a /loc or map coordinates.");
        row->addWidget(end, 1);
        connect(end, &QLineEdit::returnPressed, this, [this] { find(Then::Show); });
    }
    for (QWidget* const button : std::initializer_list<QWidget*>{findButton, m_walkButton, m_saveButton, closeButton}) {
        row->addWidget(button);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 4, 4, 4);
    column->setSpacing(3);
    column->addLayout(row);
    column->addWidget(m_status);

    connect(findButton, &QPushButton::clicked, this, [this] { find(Then::Show); });
    connect(m_walkButton, &QPushButton::clicked, this, &RouteBar::toggleWalk);
    connect(m_saveButton, &QPushButton::clicked, this, [this] { m_bench.attempt([this] { save(); }); });
    connect(closeButton, &QToolButton::clicked, this, &RouteBar::dismiss);
    connect(&m_walk, &RouteWalk::ended, this, &RouteBar::showStatus);
    connect(&bench, &workbench::Workbench::dataChanged, this, &RouteBar::dismiss);
    hide();
}

void RouteBar::open() {
    show();
    m_to->clear();
    m_to->setFocus();
    find(Then::Show);
}

void RouteBar::dismiss() {
    m_walk.stop();
    m_finder.abandon();
    showRoute({}, {});
    hide();
}

audit::routes::RouteQuery RouteBar::query() const {
    const bool fromPlayer = m_from->text().trimmed().isEmpty();
    if (m_bench.session() == nullptr || (fromPlayer && !m_bench.state()->playing())) {
        throw Error("The player is not in the world yet.");
    }
    const client::ClientState& state = *m_bench.state();
    audit::routes::RouteQuery asked{.from = fromPlayer ? Location{.position = state.position()}
                                                       : parseLocation(m_from->text().toStdString()),
                                    .fixtures = routeFixturesIn(state)};
    if (!m_to->text().trimmed().isEmpty()) {
        asked.to = parseLocation(m_to->text().toStdString());
    } else if (const auto goal = routeGoalAt(m_bench.selection().current(), state)) {
        std::tie(asked.to, asked.within) = *goal;
    } else {
        throw Error("Select a cell or an object, or type a location, and press Find.");
    }
    return asked;
}

void RouteBar::find(Then then) {
    m_walk.stop();
    m_finder.abandon();
    audit::routes::RouteQuery asked;
    try {
        asked = query();
    } catch (const Error& error) {
        showRoute({}, error.what());
        return;
    }
    m_finder.start(
        [asked, assets = m_bench.data().assets](const JobContext& job) {
            audit::routes::RouteQuery cancellable = asked;
            cancellable.cancelled = [&job] { return job.cancelled(); };
            return audit::routes::findRoute(*assets, cancellable);
        },
        [this, then](const audit::routes::Route& route) {
            showRoute(route, qstr(route.found ? "A way of " + route.summary() + "." : route.message));
            if (then == Then::Walk && !route.trail.empty() &&
                m_bench.attempt([&] { m_walk.start(route, !m_from->text().trimmed().isEmpty()); }) &&
                m_walk.walking()) {
                showStatus(qstr("Walking " + route.summary() + ". Any key stops it."));
            }
        },
        [this](const QString& message) { showRoute({}, message); });
    showStatus("Looking for a way…");
}

void RouteBar::showRoute(std::optional<audit::routes::Route> route, const QString& status) {
    *m_route = std::move(route);
    showStatus(status);
    m_redraw();
}

void RouteBar::showStatus(const QString& status) {
    m_status->setText(status);
    m_walkButton->setText(m_walk.walking() ? "Stop" : "Walk");
    m_walkButton->setEnabled(*m_route && !(*m_route)->trail.empty());
    m_saveButton->setEnabled(*m_route && (*m_route)->found);
}

/// The player may have moved, or a door opened, so the way is found afresh.
void RouteBar::toggleWalk() {
    if (m_walk.walking()) {
        m_walk.stop();
    } else {
        find(Then::Walk);
    }
}

void RouteBar::save() {
    const std::string script = m_route->value().script();
    const QString path = workbench::askWhereToSave(m_bench, *this, {"Save Route", "Script", "route.txt"});
    if (!path.isEmpty()) {
        writeFile(path, script);
        workbench::announceSaved(m_bench, path);
    }
}

void addRoute(Extensions& extensions, MapPanel& map) {
    auto* bar = new RouteBar(extensions.bench, [&view = extensions.viewport, &map] {
        view.update();
        map.view().update();
    });
    extensions.viewport.addLayer<RouteLayer>(bar->shown());
    map.addLayer(std::make_shared<RouteMapLayer>(bar->shown()));
    extensions.viewportBars.push_back(bar);
    extensions.bench.actions().add({.id = "route.find",
                                    .text = "Find a Route",
                                    .menu = "Go",
                                    .help = "Find a way for the player to the selection or a location, and walk it."},
                                   [bar] { bar->open(); });
}

} // namespace ps::panels
