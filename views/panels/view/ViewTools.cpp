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
#include "views/workbench/widgets/Labels.h"
#include "views/workbench/widgets/SaveDialog.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QBuffer>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

namespace ps::panels {
namespace {

using workbench::ViewState;
using workbench::Workbench;

QWidget* timeOfDayControl(Workbench& bench) {
    constexpr int minutesInDay = 24 * 60;
    ViewState& view = bench.view();
    auto* noon = new QToolButton;
    noon->setDefaultAction(bench.actions().add({.id = "view.noon",
                                                .text = "Noon",
                                                .menu = "View",
                                                .group = 40,
                                                .icon = workbench::icons::sun,
                                                .help = "Set the time of day to noon."},
                                               [&view] { view.setTimeOfDay(0.5F); }));
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName("timeOfDay");
    slider->setToolTip("Time of day");
    slider->setRange(0, minutesInDay - 1);
    slider->setSingleStep(10);
    slider->setPageStep(60);
    slider->setFixedWidth(90);
    slider->setFocusPolicy(Qt::TabFocus);
    QLabel* clock = workbench::plainLabel({}, workbench::LabelStyle::Muted);

    const auto follow = [&view, slider, clock] {
        const int minutes = qRound(view.timeOfDay().value_or(0.45F) * minutesInDay);
        const QSignalBlocker blocker(slider);
        slider->setValue(minutes);
        clock->setText(qformat("{:02}:{:02}", minutes / 60, minutes % 60));
    };
    follow();
    QObject::connect(&view, &ViewState::changed, slider, follow);
    QObject::connect(slider, &QSlider::valueChanged, &view,
                     [&view](int minutes) { view.setTimeOfDay(static_cast<float>(minutes) / minutesInDay); });

    auto* control = new QWidget;
    auto* row = new QHBoxLayout(control);
    row->setContentsMargins({});
    row->addWidget(noon);
    row->addWidget(slider);
    row->addWidget(clock);
    return control;
}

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
    extensions.tools.push_back({90, {}, timeOfDayControl(bench)});
}

} // namespace ps::panels
