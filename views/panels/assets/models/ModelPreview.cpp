#include "views/panels/assets/models/ModelPreview.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/world/Assets.h"
#include "views/panels/assets/models/GameNames.h"

#include <QComboBox>

namespace ps::panels::models {
namespace {

constexpr int ownPolygons = -1;

QString collisionRemark(const world::Model& model) {
    if (model.hasPhysicsBsp) {
        return "Collides by its physics polygons.";
    }
    if (!model.cylinders.empty()) {
        return qformat("Collides by {}.", counted(std::ssize(model.cylinders), "cylinder"));
    }
    return model.spheres.empty() ? "Not solid."
                                 : qformat("Collides by {}.", counted(std::ssize(model.spheres), "sphere"));
}

} // namespace

ModelPreview::ModelPreview(workbench::Workbench& bench)
    : ExhibitPreview(bench, "Parts"), m_placement(addChoice("Placement")), m_detail(addChoice("Detail level")) {
    connect(m_placement, &QComboBox::activated, this, [this] { rebuild(Change::Subject); });
    connect(m_detail, &QComboBox::activated, this, [this] { rebuild(Change::Look); });
}

void ModelPreview::showRecord(const dat::Entry& entry) {
    const auto model = assets().model(entry.id);
    if (model->placeholder) {
        throw Error("{}", model->problems.front().message);
    }
    m_model = model;
    listPlacements();
    listLevels();
    // The game draws a GfxObj's first detail level in its place, but this is the record that was asked for.
    m_detail->setCurrentIndex(entry.type() == dat::RecordType::GfxObj ? m_detail->findData(ownPolygons) : 0);
    rebuild(Change::Subject);
}

void ModelPreview::listPlacements() {
    m_placement->clear();
    for (const world::Placement& placement : m_model->placements) {
        m_placement->addItem(placementName(placement.id));
        if (std::ranges::equal(placement.frames, m_model->parts, {}, {}, &world::Part::frame)) {
            m_placement->setCurrentIndex(m_placement->count() - 1);
        }
    }
    m_placement->setVisible(m_placement->count() > 1);
}

void ModelPreview::listLevels() {
    int count = 1;
    bool degrades = false;
    for (const world::Part& part : m_model->parts) {
        const std::vector<world::DetailLevel>& levels = part.shape->levels;
        count = std::max(count, static_cast<int>(levels.size()));
        degrades = degrades || levels.size() != 1 || !levels[0].mesh || levels[0].mesh->source != part.shape->id;
    }
    m_detail->clear();
    for (int level = 0; level < count; ++level) {
        m_detail->addItem(qformat("Detail level {}", level), level);
    }
    m_detail->addItem("Own polygons", ownPolygons);
    m_detail->setVisible(degrades);
}

void ModelPreview::rebuild(Change change) {
    const int level = m_detail->currentData().toInt();
    world::Model model = level == ownPolygons ? withOwnPolygons(*m_model, assets()) : heldAtLevel(*m_model, level);
    for (std::size_t part = 0; m_placement->currentIndex() >= 0 && part < model.parts.size(); ++part) {
        model.parts[part].frame = model.placements[m_placement->currentIndex()].frames[part];
    }
    const QString lights = model.lights.empty() ? "" : qformat(" {}.", counted(std::ssize(model.lights), "light"));
    setExhibit(exhibitOfParts(std::move(model)), change, collisionRemark(*m_model) + lights);
}

} // namespace ps::panels::models
