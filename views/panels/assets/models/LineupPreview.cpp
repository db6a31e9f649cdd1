#include "views/panels/assets/models/LineupPreview.h"

#include "core/base/QtText.h"
#include "core/dat/GameData.h"
#include "core/dat/records/Mesh.h"
#include "core/dat/records/Region.h"
#include "core/world/Assets.h"
#include "views/viewport/Turntable.h"

#include <cmath>
#include <utility>

namespace ps::panels::models {
namespace {

void addToLineup(Exhibit& exhibit, world::Model model, const QString& note) {
    world::mergeProblems(exhibit.problems, model.problems);
    exhibit.pieces.push_back({.name = QString::number(exhibit.pieces.size()),
                              .model = std::make_shared<const world::Model>(std::move(model)),
                              .note = note});
}

/// In rows, from the left as seen from before their faces.
void lineUp(std::vector<Piece>& pieces) {
    constexpr float gap = 1.15F;
    const auto perRow = static_cast<int>(std::max(4.0, std::ceil(std::sqrt(pieces.size()))));
    Vec2 corner(0);
    float rowDepth = 0;
    int placed = 0;
    for (Piece& piece : pieces) {
        const Box bounds = piece.bounds();
        if (bounds.empty()) {
            continue;
        }
        piece.frame.origin = Vec3(corner - Vec2(bounds.max), 0);
        corner.x -= std::max(bounds.size().x, bounds.size().y / 2) * gap;
        rowDepth = std::max({rowDepth, bounds.size().y, bounds.size().x / 2});
        if (++placed % perRow == 0) {
            corner = {0, corner.y - std::exchange(rowDepth, 0.0F) * gap};
        }
    }
}

QString levelNote(const dat::DegradeLevel& level) {
    const QString reach = level.maxDistance > 1e6F ? "No limit" : qformat("To {:g} m", level.maxDistance);
    if (!level.model) {
        return reach + ", nothing is drawn";
    }
    return level.mode >= 2 && level.mode <= 5 ? reach + ", turns to the viewer" : reach;
}

} // namespace

LineupPreview::LineupPreview(workbench::Workbench& bench) : ExhibitPreview(bench, "Models", Lists::Short) {
    turntable().face(190, -15);
}

void LineupPreview::showRecord(const dat::Entry& entry) {
    Exhibit lineup{.linedUp = true};
    QString remark;
    if (entry.type() == dat::RecordType::Scene) {
        for (const dat::SceneObject& object : assets().data().read<dat::Scene>(entry.id).objects) {
            addToLineup(lineup, object.model ? heldAtLevel(*assets().model(object.model), 0) : world::Model(),
                        qformat("Chance {:.3g}%, scale {:.3g} to {:.3g}", object.frequency * 100, object.minScale,
                                object.maxScale));
        }
        remark = "Side by side and unscaled, not as they grow.";
    } else {
        for (const dat::DegradeLevel& level : assets().data().read<dat::GfxObjDegradeInfo>(entry.id).levels) {
            addToLineup(lineup, level.model ? withOwnPolygons(*assets().model(level.model), assets()) : world::Model(),
                        levelNote(level));
        }
        remark =
            qformat("The nearest level comes first. Distances count from {:g} m.", world::PartShape::fullDetailRange);
    }
    lineUp(lineup.pieces);
    setExhibit(std::move(lineup), Change::Subject, remark);
}

} // namespace ps::panels::models
