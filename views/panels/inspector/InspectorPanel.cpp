#include "views/panels/inspector/InspectorPanel.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/client/ClientState.h"
#include "core/content/Content.h"
#include "core/dat/GameData.h"
#include "core/world/Assets.h"
#include "views/panels/Extensions.h"
#include "views/panels/assets/RecordTargets.h"
#include "views/panels/assets/uses/UsedBy.h"
#include "views/panels/emitters/ShownEmitters.h"
#include "views/panels/findings/Audits.h"
#include "views/panels/inspector/EmitterPage.h"
#include "views/panels/inspector/PageRows.h"
#include "views/panels/inspector/Thumbnails.h"
#include "views/workbench/ViewState.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/Labels.h"
#include "views/workbench/widgets/LinkView.h"
#include "views/workbench/widgets/LocationText.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTabWidget>
#include <QToolButton>

namespace ps::panels {

using workbench::LinkView;
using workbench::Target;
using workbench::Workbench;

namespace {

/// The player's place, or the free camera's.
void addCopyHere(Workbench& bench, const QString& id, const QString& text, QString (*write)(const Position&)) {
    bench.actions().add({.id = id, .text = text, .menu = "Go", .group = 30}, [&bench, write] {
        const bool free = bench.view().cameraMode() == workbench::CameraMode::Free;
        const Position here = free || !bench.state() ? bench.view().lastFrame().camera.eye : bench.state()->position();
        if (!here.cell) {
            throw Error("There is no location to copy: the player is not in the world.");
        }
        QGuiApplication::clipboard()->setText(write(here));
    });
}

/// Also one that is absent, which is when its users matter most.
std::optional<dat::RecordRef> recordToTrace(const Workbench& bench, const Target& target) {
    try {
        const auto& assets = bench.data().assets;
        if (const auto entry = assets ? recordOfTarget(target, assets->data(), bench.state()) : std::nullopt) {
            return dat::RecordRef{entry->file, entry->id};
        }
    } catch (const Error&) {
        return std::nullopt; // the details tell of the damage
    }
    if (const auto* cell = std::get_if<CellId>(&target); cell && cell->isIndoor()) {
        return dat::RecordRef{dat::FileKind::Cell, cell->record()};
    }
    const auto* id = std::get_if<DataId>(&target);
    return id ? std::optional(dat::RecordRef{.id = *id}) : std::nullopt;
}

} // namespace

InspectorPanel::InspectorPanel(Workbench& bench, const Audits& audits, const ShownEmitters& emitters)
    : Panel(bench),
      m_audits(audits),
      m_emitters(emitters),
      m_details(new workbench::RowModel({{"Name", 12}, {"Value", 10}}, this)),
      m_textures(new ThumbnailModel(this)),
      m_fields(new workbench::RowModel({{"Field", 16}, {"Value", 10}}, this)),
      m_detailsView(new LinkView(m_details, bench.selection(), LinkView::Shape::Tree)),
      m_uses(new UsedBy(bench)),
      m_tabs(new QTabWidget),
      m_title(workbench::plainLabel({}, workbench::LabelStyle::Heading)),
      m_hint(workbench::plainLabel({}, workbench::LabelStyle::Muted)),
      m_id(new QLineEdit) {
    addToolRow();
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(m_detailsView, "Details");
    m_tabs->addTab(new LinkView(m_textures, bench.selection(), LinkView::Shape::Table), "Textures");
    m_tabs->addTab(new LinkView(m_fields, bench.selection(), LinkView::Shape::Tree), "Fields");
    m_tabs->addTab(m_uses, "Used by");
    m_title->setContentsMargins(9, 0, 8, 0);
    m_hint->setText("Click a wall, an object or an id to inspect it, or type any id above.");
    m_hint->setAlignment(Qt::AlignCenter);
    m_hint->setWordWrap(true);
    m_hint->setContentsMargins(20, 0, 20, 0);
    body().addWidget(m_title);
    body().addWidget(m_tabs, 1);
    body().addWidget(m_hint, 1);

    connect(&bench.selection(), &workbench::Selection::changed, this, &InspectorPanel::remember);
    watch(bench.selection(), &workbench::Selection::changed);
    watch(audits, &Audits::resultChanged);
    connect(&bench, &Workbench::stateChanged, this, [this, &bench] {
        if (bench.selection().as<ObjectId>()) {
            invalidate();
        }
    });
    connect(&emitters, &ShownEmitters::changed, this, [this, &bench] {
        if (bench.selection().as<effects::EmitterId>()) {
            invalidate();
        }
    });
    connect(&bench, &Workbench::dataChanged, this, [this] {
        m_lastEmitter.reset();
        m_reader.abandon();
        m_history.clear();
        m_place = -1;
        showHistory();
        present({}, {});
    });
}

void InspectorPanel::addToolRow() {
    workbench::ActionRegistry& actions = bench().actions();
    m_back = actions.add({.id = "select.back",
                          .text = "Previous Selection",
                          .menu = "Go",
                          .group = 40,
                          .icon = {"M 14.5 5.5 L 8 12 14.5 18.5"},
                          .keys = {"Alt+Left"}},
                         [this] { step(-1); });
    m_forward = actions.add({.id = "select.forward",
                             .text = "Next Selection",
                             .menu = "Go",
                             .group = 40,
                             .icon = {"M 9.5 5.5 L 16 12 9.5 18.5"},
                             .keys = {"Alt+Right"}},
                            [this] { step(1); });
    QAction* visit = actions.add(
        {.id = "select.visit", .text = "Go to the Selection", .menu = "Go", .group = 40, .icon = workbench::icons::pin},
        [this] { bench().selection().visit(Target(bench().selection().current())); });
    showHistory();

    const auto buttonFor = [](QAction* action) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        return button;
    };
    auto* copy = new QPushButton("Copy");
    auto* menu = new QMenu(copy);
    copy->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillCopyMenu(*menu); });
    m_id->setObjectName("inspectedId");
    m_id->setPlaceholderText("Any id");
    m_id->setFont(workbench::fixedFont());
    connect(m_id, &QLineEdit::returnPressed, this, [this] { bench().attempt([this] { inspectTypedId(); }); });
    setFocusProxy(m_id);

    QBoxLayout& bar = addBar();
    bar.setSpacing(2);
    bar.addWidget(buttonFor(m_back));
    bar.addWidget(buttonFor(m_forward));
    bar.addWidget(m_id, 1);
    bar.addWidget(buttonFor(visit));
    bar.addWidget(copy);
}

void InspectorPanel::fillCopyMenu(QMenu& menu) const {
    menu.clear();
    const QString id = workbench::idText(m_shown);
    menu.addAction("Copy Id", [id] { QGuiApplication::clipboard()->setText(id); })->setEnabled(!id.isEmpty());
    if (const auto fields = m_page.fields) {
        menu.addAction("Copy Fields", [fields] { QGuiApplication::clipboard()->setText(qstr(toOutline(*fields))); });
    }
    if (m_page.position) {
        menu.addSeparator();
        workbench::addLocationCopies(menu, *m_page.position);
    }
}

/// The same number can name a record, a cell and an object. What is in the world on show wins.
void InspectorPanel::inspectTypedId() {
    const std::string text = m_id->text().trimmed().toStdString();
    const client::ClientState* state = bench().state();
    if (text.empty() || !state) {
        return;
    }
    const DataId id = parseDataId(text);
    const CellId cell(id.value);
    const auto entry = bench().data().assets->data().locate(id);
    Target target = id;
    const auto& content = bench().data().content;
    if (state->object(ObjectId(id.value)) || (content && content->instance(ObjectId(id.value)))) {
        target = ObjectId(id.value);
    } else if (id.value <= 0xFFFF || (cell.number() > CellId::lastIndoor && entry)) {
        target = parseLandblockId(text);
    } else if (state->world.cell(cell) || (entry && entry->file == dat::FileKind::Cell) ||
               (!entry && state->world.landblock(cell.landblock()))) {
        target = parseCellId(text);
    }
    bench().selection().select(target);
}

void InspectorPanel::remember() {
    constexpr std::size_t longestHistory = 200;
    const Target& target = bench().selection().current();
    if (!workbench::isNothing(target) && (m_place < 0 || m_history[m_place] != target)) {
        m_history.resize(m_place + 1);
        m_history.push_back(target);
        if (m_history.size() > longestHistory) {
            m_history.erase(m_history.begin());
        }
        m_place = static_cast<int>(m_history.size()) - 1;
    }
    showHistory();
}

void InspectorPanel::step(int direction) {
    if (m_history.empty()) {
        return;
    }
    if (direction > 0 || !workbench::isNothing(bench().selection().current())) {
        m_place = std::clamp(m_place + direction, 0, static_cast<int>(m_history.size()) - 1);
    }
    bench().selection().select(Target(m_history[m_place]));
}

void InspectorPanel::showHistory() {
    m_back->setEnabled(m_place > (workbench::isNothing(bench().selection().current()) ? -1 : 0));
    m_forward->setEnabled(m_place + 1 < std::ssize(m_history));
}

const QAbstractItemModel& InspectorPanel::textures() const {
    return *m_textures;
}

void InspectorPanel::refresh() {
    const Target target = bench().selection().current();
    const client::ClientState* state = bench().state();
    m_reader.abandon();
    if (!state || workbench::isNothing(target)) {
        present({}, {});
    } else if (const auto* id = std::get_if<ObjectId>(&target)) {
        present(target, pageOf(*id, state->object(*id), bench().data().content.get()));
    } else if (const auto* emitter = std::get_if<effects::EmitterId>(&target)) {
        present(target, pageOfEmitter(*emitter));
    } else {
        const PageSources sources{bench().data().assets, state->world, m_audits.result()};
        m_reader.start([sources, target](const JobContext&) { return pageOf(sources, target); },
                       [this, target](InspectorPage page) { present(target, std::move(page)); },
                       [this, target](const QString& message) {
                           present(target, {{}, {inspector::fault("Unreadable", message)}});
                       });
    }
}

InspectorPage InspectorPanel::pageOfEmitter(const effects::EmitterId& id) {
    const effects::ParticleGroup* const current = m_emitters.find(id);
    if (current) {
        m_lastEmitter = *current;
    }
    const bool known = m_lastEmitter && m_lastEmitter->id == id;
    try {
        return emitterPage(*bench().data().assets, id, known ? &*m_lastEmitter : nullptr, current != nullptr);
    } catch (const Error& error) {
        return {"Emitter", {inspector::fault("Unreadable", error.what())}};
    }
}

void InspectorPanel::present(const Target& target, InspectorPage page) {
    if (!workbench::isNothing(target)) {
        addEmittersOf(page, target, m_emitters);
    }
    const bool another = std::exchange(m_shown, target) != target;
    const InspectorPage before = std::exchange(m_page, std::move(page));
    m_tabs->setVisible(!workbench::isNothing(target));
    m_hint->setVisible(workbench::isNothing(target));
    m_title->setText(m_page.title);
    m_details->setRows(m_page.details);
    m_fields->setRows(m_page.fields ? workbench::fieldRows(m_page.fields) : std::vector<workbench::Row>());
    if (another) {
        m_id->setText(workbench::idText(target));
        m_id->setCursorPosition(0);
        m_detailsView->selectionModel()->clear();
        m_detailsView->scrollToTop();
        const std::optional<dat::RecordRef> record = recordToTrace(bench(), target);
        m_uses->follow(record);
        m_tabs->setTabVisible(m_tabs->indexOf(m_uses), record || m_tabs->currentWidget() == m_uses);
    }
    m_tabs->setTabText(1, m_page.materials.empty() ? "Textures" : qformat("Textures {}", m_page.materials.size()));
    m_tabs->setTabVisible(1, !m_page.materials.empty());
    m_tabs->setTabVisible(2, m_page.fields != nullptr);
    if (before.materials != m_page.materials) {
        loadThumbnails();
    }
}

void InspectorPanel::loadThumbnails() {
    m_textures->setThumbnails({});
    m_decoder.start(
        [assets = bench().data().assets, materials = m_page.materials](const JobContext& job) {
            std::vector<Thumbnail> thumbnails;
            for (std::size_t index = 0; index < materials.size() && !job.cancelled(); ++index) {
                thumbnails.push_back(thumbnailOf(*assets, materials[index]));
            }
            return thumbnails;
        },
        [this](const std::vector<Thumbnail>& thumbnails) { m_textures->setThumbnails(thumbnails); },
        [this](const QString& message) {
            bench().announce({"Cannot show the textures: " + message, workbench::Tone::Warning});
        });
}

void addInspector(Extensions& extensions, const Audits& audits, const ShownEmitters& emitters) {
    addCopyHere(extensions.bench, "go.copy-teleloc", "Copy Location as @teleloc", workbench::telelocText);
    addCopyHere(extensions.bench, "go.copy-sql", "Copy Location as SQL Values", workbench::sqlValuesText);
    extensions.panels.push_back({.id = "inspector",
                                 .title = "Inspector",
                                 .panel = new InspectorPanel(extensions.bench, audits, emitters),
                                 .seats = {{workbench::Layout::Visibility, workbench::Side::Right, 1, 10}},
                                 .keys = {"Ctrl+Shift+I"}});
}

} // namespace ps::panels
