#include "views/panels/view/ViewTools.h"

#include "core/base/Files.h"
#include "core/base/QtText.h"
#include "core/client/travel/TravelCommands.h"
#include "core/session/Session.h"
#include "views/panels/Extensions.h"
#include "views/viewport/Viewport.h"
#include "views/viewport/layers/ObjectsLayer.h"
#include "views/viewport/layers/PhysicsLayer.h"
#include "views/viewport/layers/StatusLayer.h"
#include "views/workbench/ViewState.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/SaveDialog.h"

#include <QActionGroup>
#include <QBuffer>

namespace ps::panels {
namespace {

using workbench::ViewState;
using workbench::Workbench;

void addViewDistances(Workbench& bench) {
    struct Preset {
        const char* name;
        streaming::ViewDistance distance;
    };
    constexpr std::array presets{Preset{"Low", {2, 5}}, Preset{"Medium", {3, 8}}, Preset{"High", {4, 12}},
                                 Preset{"Ultra", {5, 15}}};
    auto* group = new QActionGroup(&bench);
    for (const Preset& preset : presets) {
        const auto apply = [&bench, distance = preset.distance] {
            session::Session* session = bench.session();
            if (session && !session->source().hasEnd() && session->present().window.distance() != distance) {
                session->post(client::command::SetViewDistance{distance});
            }
        };
        QAction* action = bench.actions().add(
            {.id = "view.distance." + QString(preset.name).toLower(),
             .text = qformat("{}: {} Near, {} Far", preset.name, preset.distance.nearRadius, preset.distance.farRadius),
             .menu = "View/View Distance",
             .group = 40,
             .help = "How many landblocks are loaded whole, and how many as terrain only."},
            [&bench, apply, preset] {
                bench.settings().setValue("viewDistance", preset.name);
                apply();
            });
        action->setCheckable(true);
        group->addAction(action);
        action->setChecked(bench.settings().value("viewDistance").toString("Low") == preset.name);
        QObject::connect(&bench, &Workbench::sessionChanged, action, [action, apply] {
            if (action->isChecked()) {
                apply();
            }
        });
    }
}

void saveViewportPicture(Workbench& bench, viewport::Viewport& viewport) {
    QBuffer png;
    viewport.takePicture().save(&png, "PNG");
    const QString path = askWhereToSave(bench, viewport, {"Save Picture", "PNG", "portalscope.png"});
    if (!path.isEmpty()) {
        writeFile(path, png.data().toStdString());
        announceSaved(bench, path);
    }
}

} // namespace

void addViewTools(Extensions& extensions) {
    Workbench& bench = extensions.bench;
    ViewState& view = bench.view();
    extensions.viewport.addLayer<viewport::ObjectsLayer>(bench);
    extensions.viewport.addLayer<viewport::PhysicsLayer>(bench);
    extensions.viewport.addLayer<viewport::StatusLayer>(bench);

    QAction* lift = bench.actions().addToggle(
        {.id = "view.ignore-list",
         .text = "Ignore Stored Visible Lists",
         .menu = "View",
         .group = 20,
         .keys = {"Ctrl+Shift+L"},
         .help = "Draw every cell that the portals show, not only those that the game would."},
        false, [&view](bool ignore) { view.setUsesStoredList(!ignore); });
    QObject::connect(&view, &ViewState::changed, lift, [&view, lift] { lift->setChecked(!view.usesStoredList()); });

    addViewDistances(bench);
    bench.actions().add({.id = "file.picture", .text = "Save Picture…", .menu = "File", .group = 60, .keys = {"F12"}},
                        [&bench, &viewport = extensions.viewport] { saveViewportPicture(bench, viewport); });

    extensions.tools.push_back({10, {"camera.first", "camera.third", "camera.free"}});
}

} // namespace ps::panels
