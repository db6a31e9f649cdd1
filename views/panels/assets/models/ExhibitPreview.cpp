#include "views/panels/assets/models/ExhibitPreview.h"

#include "core/base/QtText.h"
#include "core/world/Picking.h"
#include "views/panels/assets/models/PickList.h"
#include "views/viewport/Turntable.h"
#include "views/viewport/ViewportLayer.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/Labels.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QSplitter>
#include <QTabWidget>
#include <QToolButton>

namespace ps::panels::models {

using workbench::Tone;

ExhibitPreview::ExhibitPreview(workbench::Workbench& bench, const QString& piecesTitle, Lists lists)
    : m_bench(bench),
      m_assets(bench.data().assets),
      m_turntable(new viewport::Turntable(m_assets)),
      m_splitter(new QSplitter(Qt::Vertical)),
      m_widthForListsBeside(lists == Lists::Long ? 480 : 760),
      m_above(new QHBoxLayout),
      m_below(new QVBoxLayout),
      m_lists(new QTabWidget),
      m_summary(workbench::plainLabel({}, workbench::LabelStyle::Muted)),
      m_problems(workbench::plainLabel()) {
    m_above->setContentsMargins(4, 4, 4, 0);
    m_above->addStretch();
    m_above->addWidget(makeGuideMenu());
    m_below->setContentsMargins(6, 0, 6, 4);
    m_summary->setObjectName("summary");
    m_problems->setObjectName("problems");
    for (QLabel* const label : {m_summary, m_problems}) {
        label->setWordWrap(true);
        m_below->addWidget(label);
    }

    auto* const picture = new QWidget;
    auto* const column = new QVBoxLayout(picture);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(4);
    column->addWidget(m_turntable, 1);
    column->addLayout(m_below);
    m_lists->setDocumentMode(true);
    m_splitter->addWidget(picture);
    m_splitter->addWidget(m_lists);
    m_splitter->setCollapsible(0, false);
    m_splitter->setSizes({7000, 3000});
    auto* const whole = new QVBoxLayout(this);
    whole->setContentsMargins(0, 0, 0, 0);
    whole->setSpacing(4);
    whole->addLayout(m_above);
    whole->addWidget(m_splitter, 1);

    m_pieces = addList(piecesTitle, {"Shown", "Record", "Triangles", ""});
    connect(m_pieces, &QTreeWidget::itemSelectionChanged, this, &ExhibitPreview::redraw);
    connect(m_pieces, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item) {
        m_hidden[m_pieces->indexOfTopLevelItem(item)] = item->checkState(0) == Qt::Unchecked;
        redraw();
    });
    connect(m_turntable, &viewport::Turntable::clicked, this,
            [this](const render::Ray& ray) { pick(ray.origin, ray.direction); });
}

QWidget* ExhibitPreview::makeGuideMenu() {
    static constexpr auto names = std::to_array<std::pair<Guide, const char*>>({
        {Guide::Wireframe, "Wireframe"},
        {Guide::Collision, "Collision Shapes"},
        {Guide::SortingSphere, "Sorting Sphere"},
        {Guide::SelectionSphere, "Selection Sphere"},
        {Guide::Lights, "Lights"},
        {Guide::HoldingLocations, "Holding Locations"},
        {Guide::Portals, "Portals"},
    });
    auto* const button = new QToolButton;
    button->setText("Show");
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    for (const auto& [guide, name] : names) {
        QAction* const action = m_guides[guide] = button->menu()->addAction(name);
        action->setObjectName(name);
        action->setCheckable(true);
        action->setChecked(guide == Guide::Portals);
        connect(action, &QAction::toggled, this, &ExhibitPreview::redraw);
    }
    connect(button->menu(), &QMenu::aboutToShow, this, [this] {
        for (const auto& [guide, action] : m_guides) {
            action->setEnabled(!drawGuide(guide, m_exhibit, m_hidden).empty());
        }
    });
    return button;
}

QComboBox* ExhibitPreview::addChoice(const QString& name) {
    auto* const choice = new QComboBox;
    choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    choice->setMinimumWidth(60);
    addAbove(choice, name);
    return choice;
}

void ExhibitPreview::addAbove(QWidget* control, const QString& name) {
    control->setObjectName(name);
    control->setAccessibleName(name);
    control->setToolTip(name);
    m_above->insertWidget(m_above->count() - 2, control); // before the stretch and the menu
}

void ExhibitPreview::addBelow(QWidget* control) {
    m_below->insertWidget(m_below->indexOf(m_summary), control);
}

PickList* ExhibitPreview::addList(const QString& title, const QStringList& columns) {
    auto* const list = new PickList(columns, m_bench.selection());
    list->setObjectName(title);
    m_lists->setCurrentIndex(m_lists->insertTab(0, list, title));
    return list;
}

void ExhibitPreview::setListShown(PickList* list, bool shown) {
    const int tab = m_lists->indexOf(list);
    if (m_lists->isTabVisible(tab) != shown) {
        m_lists->setTabVisible(tab, shown);
        m_lists->setCurrentIndex(shown ? tab : tab + 1);
    }
}

void ExhibitPreview::setExhibit(Exhibit exhibit, Change change, const QString& remark) {
    const int picked = change == Change::Look ? m_pieces->currentRow() : -1;
    m_exhibit = std::move(exhibit);
    m_marker.clear();
    if (change == Change::Subject) {
        m_hidden.clear();
        Box bounds = m_exhibit.bounds();
        for (const std::vector<Vec3>& portal : m_exhibit.portals) {
            std::ranges::for_each(portal, [&bounds](const Vec3& corner) { bounds.extend(corner); });
        }
        m_turntable->fit(bounds);
    }
    m_hidden.resize(m_exhibit.pieces.size());
    listPieces();
    m_pieces->setCurrentRow(picked);
    describe(remark);
    redraw();
}

void ExhibitPreview::listPieces() {
    std::vector<std::vector<workbench::Item>> rows;
    rows.reserve(m_exhibit.pieces.size());
    for (const Piece& piece : m_exhibit.pieces) {
        rows.push_back({{piece.name},
                        piece.model->id ? workbench::linkItem(piece.model->id) : workbench::Item(),
                        workbench::countItem(piece.triangles()),
                        {piece.note, Tone::Muted}});
    }
    m_pieces->setRows(rows);
    const QSignalBlocker quiet(m_pieces);
    for (int row = 0; row < std::ssize(rows); ++row) {
        m_pieces->topLevelItem(row)->setCheckState(0, m_hidden[row] ? Qt::Unchecked : Qt::Checked);
    }
    m_pieces->resizeColumnToContents(0);
}

void ExhibitPreview::describe(const QString& remark) {
    long long triangles = 0;
    for (const Piece& piece : m_exhibit.pieces) {
        triangles += static_cast<long long>(piece.triangles());
    }
    QStringList sentences;
    if (triangles > 0 && !m_exhibit.linedUp) {
        const Vec3 size = m_exhibit.bounds().size();
        sentences.append(
            qformat("{}, {:.2f} × {:.2f} × {:.2f} m.", counted(triangles, "triangle"), size.x, size.y, size.z));
    } else if (triangles == 0 && !m_exhibit.pieces.empty()) {
        sentences.append("Nothing is drawn.");
    }
    sentences.append(remark);
    m_summary->setText(sentences.join(' ').trimmed());

    QStringList problems;
    for (const world::Problem& problem : m_exhibit.problems) {
        problems.append(qstr(problem.message));
    }
    m_problems->setVisible(!problems.isEmpty());
    m_problems->setText(problems.value(0) + (problems.size() > 1 ? qformat(", and {} more", problems.size() - 1) : ""));
    m_problems->setToolTip(workbench::plainToolTip(problems.join('\n')));
    workbench::setTone(*m_problems, Tone::Warning);
}

void ExhibitPreview::setPose(std::span<const Frame> frames) {
    for (std::size_t i = 0; i < std::min(frames.size(), m_exhibit.pieces.size()); ++i) {
        m_exhibit.pieces[i].frame = frames[i];
    }
    redraw();
}

void ExhibitPreview::setMarker(render::Overlay marker) {
    m_marker = std::move(marker);
    redraw();
}

void ExhibitPreview::pick(const Vec3& origin, const Vec3& direction) {
    world::Ray ray{origin, direction};
    int nearest = -1;
    for (int i = 0; i < std::ssize(m_exhibit.pieces); ++i) {
        const Piece& piece = m_exhibit.pieces[i];
        if (const auto hit =
                m_hidden[i] ? std::nullopt : world::hitDistance(ray, *piece.model, piece.frame, piece.scale)) {
            ray.length = *hit;
            nearest = i;
        }
    }
    m_pieces->setCurrentRow(nearest);
    if (nearest >= 0) {
        m_lists->setCurrentWidget(m_pieces);
    }
}

void ExhibitPreview::redraw() {
    render::Scene scene;
    for (int i = 0; i < std::ssize(m_exhibit.pieces); ++i) {
        const Piece& piece = m_exhibit.pieces[i];
        const bool picked = m_pieces->topLevelItem(i)->isSelected();
        if (!m_hidden[i]) {
            scene.objects.push_back({.model = piece.model,
                                     .position = viewport::Turntable::place(piece.frame),
                                     .scale = piece.scale,
                                     .highlight = picked ? viewport::penColour(Tone::Link, 0.5F) : render::Colour()});
        }
        if (picked && !piece.bounds().empty()) { // it may lie inside another
            scene.overlay.box(
                {.colour = viewport::penColour(Tone::Link), .depth = render::Pen::Depth::Faded, .width = 1},
                {piece.model->bounds.min * piece.scale, piece.model->bounds.max * piece.scale}, piece.frame);
        }
    }
    for (const auto& [guide, action] : m_guides) {
        if (action->isChecked()) {
            scene.overlay.append(drawGuide(guide, m_exhibit, m_hidden));
        }
    }
    scene.overlay.append(m_marker);
    m_turntable->setScene(std::move(scene));
}

void ExhibitPreview::resizeEvent(QResizeEvent* event) {
    Preview::resizeEvent(event);
    const Qt::Orientation wanted =
        width() > m_widthForListsBeside && width() > height() ? Qt::Horizontal : Qt::Vertical;
    if (wanted != m_splitter->orientation()) {
        m_splitter->setOrientation(wanted);
        m_splitter->setSizes(wanted == Qt::Horizontal ? QList{5400, 4600} : QList{7000, 3000});
    }
}

} // namespace ps::panels::models
