#include "views/panels/map/MapPanel.h"

#include "core/base/Files.h"
#include "core/base/QtText.h"
#include "core/client/ClientState.h"
#include "core/content/DungeonNames.h"
#include "core/world/LandblockBuilder.h"
#include "views/panels/Extensions.h"
#include "views/panels/findings/Audits.h"
#include "views/panels/map/MapView.h"
#include "views/panels/map/PlayerMarks.h"
#include "views/panels/visibility/SightColours.h"
#include "views/workbench/PlayLayout.h"
#include "views/workbench/widgets/SaveDialog.h"

#include <QBoxLayout>
#include <QBuffer>
#include <QComboBox>
#include <QMenu>
#include <QPainter>
#include <QToolButton>

namespace ps::panels {

using workbench::Tone;
using workbench::ViewState;

namespace {

std::vector<workbench::Legend::Entry> mapLegend() {
    std::vector<workbench::Legend::Entry> entries = cellSetLegend();
    for (workbench::Legend::Entry& entry : entries) {
        entry.strength = entry.tone == toneOfSet(CellSet::OnlyListed) ? 0.35F : 0.6F;
    }
    entries.insert(entries.end(), {{"◆ Error", Tone::Bad}, {"▲ Warning", Tone::Pending}});
    return entries;
}

/// Roughly, for a land cell or a landblock.
QPointF middleOnTerrain(CellId cell) {
    const auto [east, north] = std::div(cell.number() - 1, CellId::landCellsPerSide);
    return mapPointOf(cell.landblock(),
                      cell.isOutdoor() ? (Vec2(east, north) + 0.5F) * landCellSide : Vec2(landblockSide / 2));
}

} // namespace

MapPanel::MapPanel(workbench::Workbench& bench, const Audits& audits)
    : Panel(bench),
      m_audits(audits),
      m_view(new MapView(bench)),
      m_levels(new QComboBox),
      m_tools(new QWidget),
      m_legend(new workbench::Legend(mapLegend())),
      m_playersLegend(new workbench::Legend(PlayerMarks::legend())),
      m_playerMarks(std::make_shared<PlayerMarks>(bench)) {
    m_levels->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_levels->setMinimumContentsLength(8);
    connect(m_levels, &QComboBox::activated, this, [this] {
        const QVariant level = m_levels->currentData();
        showLevel(level.isValid() ? std::optional<std::size_t>(level.toUInt()) : std::nullopt);
    });
    QBoxLayout& bar = *new QHBoxLayout(m_tools);
    body().addWidget(m_tools);
    bar.setContentsMargins(6, 4, 6, 4);
    bar.setSpacing(2);
    bar.addWidget(m_levels, 1);
    const auto addButton = [&](const workbench::IconShape& icon, const QString& tip, const std::function<void()>& run) {
        auto* button = new QToolButton;
        button->setIcon(workbench::iconOf(icon));
        button->setToolTip(tip);
        button->setAccessibleName(tip);
        connect(button, &QToolButton::clicked, this, [&bench, run] { bench.attempt(run); });
        bar.addWidget(button);
    };
    addButton(workbench::icons::eye, "Back to the eye", [this] {
        m_followedEye = {};
        invalidate();
    });
    addButton(workbench::icons::fullScreen, "Show all of it", [this] { m_view->fit(m_content.extent()); });
    addExportButton(bar);
    body().addWidget(m_view, 1);
    QBoxLayout& legends = addBar();
    legends.addWidget(m_legend);
    legends.addWidget(m_playersLegend);
    m_playersLegend->hide();
    setFocusProxy(m_view);

    watch(bench.view(), &ViewState::sightChanged);
    watch(bench.selection(), &workbench::Selection::changed);
    watch(audits, &Audits::resultChanged);
    connect(&bench.view(), &ViewState::frameDrawn, this, [this, &view = bench.view()] {
        if (m_content.forPlayer || viewedAsPlayer(this->bench()) ||
            m_content.camera != (view.frozenEye() ? std::optional(view.lastFrame().camera.eye) : std::nullopt)) {
            invalidate();
        }
    });
    connect(&bench, &workbench::Workbench::dataChanged, this, &MapPanel::forgetData);
}

void MapPanel::addLayer(std::shared_ptr<const MapLayer> layer) {
    m_layers.push_back(std::move(layer));
    invalidate();
}

void MapPanel::addExportButton(QBoxLayout& bar) {
    auto* button = new QToolButton;
    button->setIcon(workbench::iconOf({"M 12 4 L 12 15 M 7.5 11 L 12 15.5 16.5 11 M 5 19.5 L 19 19.5"}));
    button->setToolTip("Export");
    button->setAccessibleName("Export");
    button->setPopupMode(QToolButton::InstantPopup);
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    bar.addWidget(button);

    menu->addAction("This View as PNG…", this, [this] {
        if (const QString path = askWhereToSave(bench(), *this, {"Export Map", "PNG", "map.png"}); !path.isEmpty()) {
            bench().attempt([&] {
                exportPicture(path);
                announceSaved(bench(), path);
            });
        }
    });
    const QList sheets{
        menu->addAction("All Levels as SVG…", this, [this] { askToExportSheet("SVG", formats::MapFormat::Svg); }),
        menu->addAction("All Levels as PNG…", this, [this] { askToExportSheet("PNG", formats::MapFormat::Png); })};
    connect(menu, &QMenu::aboutToShow, this, [this, sheets] {
        for (QAction* const action : sheets) {
            action->setEnabled(m_content.plan && !m_content.plan->levels.empty() && !m_sheetWriter.running());
        }
    });
}

void MapPanel::askToExportSheet(const QString& kind, formats::MapFormat format) {
    const QString name = qformat("{:04X}.{}", m_planWanted.value_or(LandblockId()).key(), kind.toLower());
    if (const QString path = askWhereToSave(bench(), *this, {"Export Map", kind, name}); !path.isEmpty()) {
        exportSheet(path, formats::mapFormatOf(path).value_or(format));
    }
}

void MapPanel::exportSheet(const QString& path, formats::MapFormat format) {
    if (!m_content.plan) {
        announceFailure("no landblock is on show");
        return;
    }
    m_sheetWriter.start(
        [assets = bench().data().assets, content = bench().data().content, block = m_content.plan->landblock, path,
         format](const JobContext&) {
            formats::saveMap(formats::mapSheetOf(*assets, block, {content.get()}).drawing, path, format);
            return path;
        },
        [this](const QString& saved) { announceSaved(bench(), saved); },
        [this](const QString& message) { announceFailure(message); });
}

void MapPanel::announceFailure(const QString& message) {
    bench().announce({"Cannot draw the map: " + message, Tone::Warning});
}

void MapPanel::forgetData() {
    m_planReader.abandon();
    m_terrainReader.abandon();
    m_content = {.forPlayer = m_content.forPlayer};
    m_view->setContent({});
    m_followedEye = m_focus = {};
    m_planWanted = m_planFramed = std::nullopt;
    m_terrainWanted = m_terrainFramed = false;
}

void MapPanel::refresh() {
    const ViewState& view = bench().view();
    m_content.sight = view.sight() ? std::make_shared<const visibility::Sight>(*view.sight()) : nullptr;
    m_content.camera = view.frozenEye() ? std::optional(view.lastFrame().camera.eye) : std::nullopt;
    m_content.audit = m_audits.result();
    setForPlayer(viewedAsPlayer(bench()));
    if (m_content.forPlayer) {
        followPlayer();
    } else {
        followEyeAndSelection();
    }
    if (!m_focus || !bench().data().assets) {
        showEmpty("No map yet", "The dungeon or the land round the camera appears here once the world is drawn.");
        return;
    }
    if (m_planWanted != m_focus.landblock()) {
        readPlan(m_focus.landblock());
    }
    if (!m_focusShown && m_content.plan && m_content.plan->landblock == m_focus.landblock()) {
        showFocus();
    }
    m_view->setContent(m_content);
}

void MapPanel::setForPlayer(bool forPlayer) {
    m_content.layers = forPlayer ? std::vector{m_playerMarks} : m_layers;
    if (std::exchange(m_content.forPlayer, forPlayer) != forPlayer) {
        m_tools->setVisible(!forPlayer);
        m_legend->setVisible(!forPlayer);
        m_playersLegend->setVisible(forPlayer);
        m_content.selected = {};
        m_followedEye = m_focus = {};
        m_planFramed.reset();
        m_terrainFramed = false;
    }
}

/// A house's rooms are shown as the town around them. A map that was dragged aside stays so until the player moves.
void MapPanel::followPlayer() {
    const client::ClientState* state = bench().state();
    const Position player = state ? state->position() : Position();
    if (!player.cell) {
        return;
    }
    const world::EnvCell* room = state->world.cell(player.cell);
    const CellId cell =
        room && room->seenOutside ? landCellAt(player.landblock(), Vec3(landblockSide / 2)) : player.cell;
    if (std::exchange(m_focus, cell) != cell) {
        m_focusShown = false;
    }
    const QPointF point = mapPointOf(player.landblock(), player.frame.origin);
    if (std::exchange(m_followedPlayer, point) != point) {
        m_view->centreOn(point);
    }
}

void MapPanel::followEyeAndSelection() {
    const auto focusOn = [this](CellId cell) {
        m_focus = cell;
        m_focusShown = false;
    };
    const CellId eye = m_content.sight ? m_content.sight->eye.position.cell : CellId();
    if (eye && std::exchange(m_followedEye, eye) != eye) {
        focusOn(eye);
    }
    const workbench::Selection& selection = bench().selection();
    if (std::exchange(m_content.selected, selection.current()) == selection.current()) {
        return;
    }
    if (const auto* cell = selection.as<CellId>()) {
        focusOn(*cell);
    } else if (const auto* block = selection.as<LandblockId>()) {
        // One that was clicked on the terrain is not opened, or the second half of a double click would miss.
        focusOn(m_view->hasFocus() ? landCellAt(*block, Vec3(landblockSide / 2)) : CellId(*block, 0xFFFF));
    }
}

void MapPanel::readPlan(LandblockId block) {
    m_planWanted = block;
    const bool loaded = bench().state() && bench().state()->world.isFull(block); // the sight may be of older data
    m_planReader.start(
        [assets = bench().data().assets, block,
         snapshot = loaded ? bench().state()->world.share(block) : nullptr](const JobContext&) {
            return std::make_shared<const visibility::FloorPlan>(
                visibility::floorPlanOf(*(snapshot ? snapshot : world::readStoredContent(*assets, block))));
        },
        [this](std::shared_ptr<const visibility::FloorPlan> plan) {
            m_content.plan = std::move(plan);
            m_content.levelIndex.reset();
            listLevels();
            showFocus();
        },
        [this](const QString& message) { announceFailure(message); });
}

void MapPanel::readTerrain() {
    m_terrainWanted = true;
    m_terrainReader.start(
        [assets = bench().data().assets](const JobContext& job) { return terrainMapOf(*assets, job); },
        [this](TerrainMap terrain) {
            m_content.terrain = std::move(terrain);
            m_view->setContent(m_content);
        },
        [this](const QString& message) { announceFailure(message); });
}

/// Highest first, as they lie.
void MapPanel::listLevels() {
    const visibility::FloorPlan& plan = *m_content.plan;
    m_levels->clear();
    m_levels->addItem("World");
    QString title = qformat("{:04X}", plan.landblock.key());
    if (const auto& content = bench().data().content; content && !plan.levels.empty()) {
        const auto names = content::dungeonNames(*content);
        title = names.contains(plan.landblock) ? qstr(names.at(plan.landblock).name) : title;
    }
    for (auto index = static_cast<unsigned>(plan.levels.size()); index-- > 0;) {
        const visibility::PlanLevel& level = plan.levels[index];
        m_levels->addItem(
            qformat("{} at {} m · {}", title, std::lround(level.height), counted(std::ssize(level.cells), "cell")),
            index);
    }
}

void MapPanel::showFocus() {
    m_focusShown = true;
    const visibility::FloorPlan& plan = *m_content.plan;
    std::optional<std::size_t> level = plan.levelOf(m_focus);
    if (!level && !m_focus.isOutdoor() && !plan.levels.empty()) { // a whole landblock, or a cell that is missing
        const auto cellCount = [](const visibility::PlanLevel& each) { return each.cells.size(); };
        level =
            m_content.levelIndex.value_or(std::ranges::max_element(plan.levels, {}, cellCount) - plan.levels.begin());
    }
    showLevel(level);
    if (m_content.forPlayer) {
        m_view->centreOn(m_followedPlayer);
    } else if (!level) {
        m_view->bringIntoView(middleOnTerrain(m_focus));
    } else if (const visibility::PlanCell* cell = plan.levels[*level].cell(m_focus); cell && !m_view->hasFocus()) {
        m_view->bringIntoView(mapPointOf(plan.landblock, cell->bounds.centre()));
    }
}

/// The view is framed anew only for another plan, or between a plan and the terrain.
void MapPanel::showLevel(std::optional<std::size_t> level) {
    m_content.levelIndex = m_content.plan ? level : std::nullopt;
    m_levels->setCurrentIndex(level ? m_levels->count() - 1 - static_cast<int>(*level) : 0);
    m_view->setContent(m_content);
    if (m_content.level()) {
        m_terrainFramed = false;
        if (std::exchange(m_planFramed, m_content.plan->landblock) != m_content.plan->landblock) {
            const Box& bounds = m_content.level()->bounds;
            m_view->fit(m_content.forPlayer
                            ? QRectF(0, 0, 60, 60)
                            : QRectF(mapPointOf(*m_planFramed, bounds.min), mapPointOf(*m_planFramed, bounds.max)));
        }
        return;
    }
    m_planFramed.reset();
    if (!m_terrainWanted) {
        readTerrain();
    }
    if (!std::exchange(m_terrainFramed, true)) {
        const QPointF reach = QPointF(landblockSide, landblockSide) * (m_content.forPlayer ? 0.3 : 1.5);
        m_view->fit({middleOnTerrain(m_focus) - reach, middleOnTerrain(m_focus) + reach});
    }
}

void MapPanel::exportPicture(const QString& path) const {
    constexpr int longerSide = 2000;
    constexpr int margin = 10;
    const QImage map = m_view->picture(longerSide);
    workbench::Legend legend(mapLegend());
    legend.resize(map.width() - 2 * margin, legend.heightForWidth(map.width() - 2 * margin));
    const int line = fontMetrics().height();
    QImage page(map.width(), map.height() + line + legend.height() + 2 * margin, QImage::Format_RGB32);
    page.fill(palette().color(QPalette::Base));
    QPainter painter(&page);
    painter.drawImage(0, 0, map);
    painter.setPen(workbench::colourOf(Tone::Plain));
    painter.drawText(QRect(margin, map.height() + margin / 2, map.width(), line), m_levels->currentText());
    legend.render(&painter, {margin, map.height() + margin + line}, {}, {});
    painter.end();

    QBuffer png;
    page.save(&png, "PNG");
    writeFile(path, png.data().toStdString());
}

MapPanel& addMap(Extensions& extensions, const Audits& audits) {
    auto* panel = new MapPanel(extensions.bench, audits);
    extensions.panels.push_back({.id = "map",
                                 .title = "Map",
                                 .panel = panel,
                                 .seats = {{workbench::Layout::Visibility, workbench::Side::Right, 0, 10},
                                           {workbench::Layout::Play, workbench::Side::Right, 0, 80, false}},
                                 .keys = {"Ctrl+M"}});
    return *panel;
}

} // namespace ps::panels
