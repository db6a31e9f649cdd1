#include "views/panels/findings/ReportPictures.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/world/Places.h"
#include "views/panels/findings/EvidenceDrawing.h"
#include "views/render/Offscreen.h"
#include "views/viewport/Notice.h"

#include <QBuffer>
#include <QPainter>

namespace ps::panels {
namespace {

constexpr QSize reportPictureSize(640, 360);
constexpr float reportPictureAspect = 640.0F / 360;

QImage pictureOfFinding(render::Offscreen& offscreen, const world::World& world, const audit::Finding& finding) {
    const world::LandblockSnapshot& block = *world.landblock(finding.landblock);
    const audit::Evidence evidence = audit::evidenceOf(finding, block);
    const audit::Viewpoint viewpoint = audit::viewpointOf(finding, evidence, block, reportPictureAspect);
    render::Scene scene{.camera = {viewpoint.eye}};
    scene.options.farDistance = 1.5F * landblockSide;
    if (viewpoint.cutHeight) {
        cutAwayAt(scene, *viewpoint.cutHeight);
    }
    addEvidence(scene, evidence);
    QImage picture = offscreen.pictureThroughPortals(world, scene, reportPictureSize);

    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont font = painter.font();
    font.setPixelSize(14);
    painter.setFont(font);
    viewport::SignColumn column(reportPictureSize);
    const bool error = finding.severity() == audit::Severity::Error;
    const QRect sign = viewport::Notice().paint(painter, column, qstr(evidence.title), {},
                                                error ? workbench::Tone::Bad : workbench::Tone::Warning);
    paintEvidenceLabels(painter, evidence, render::Projection(scene.camera, reportPictureSize),
                        picture.rect().adjusted(4, sign.bottom() + 4, -4, -4));
    painter.end();
    return picture;
}

/// False if the data has no such landblock, as may be so for a destination.
bool loadForPicture(world::World& world, const world::Assets& assets, LandblockId id) {
    try {
        world = {};
        world::loadAround(world, assets, id);
        return true;
    } catch (const Error&) {
        return false;
    }
}

} // namespace

audit::FindingPictures reportPictures(render::Offscreen& offscreen, const world::Assets& assets,
                                      const audit::AuditResult& result, const std::function<bool()>& cancelled) {
    audit::FindingPictures pictures;
    world::World world;
    std::optional<LandblockId> loaded;
    for (const std::size_t index : audit::findingsToPicture(result)) {
        const audit::Finding& finding = result.findings[index];
        if (cancelled && cancelled()) {
            break;
        }
        if (loaded != finding.landblock) {
            loaded = loadForPicture(world, assets, finding.landblock) ? std::optional(finding.landblock) : std::nullopt;
        }
        QBuffer jpeg;
        if (loaded && pictureOfFinding(offscreen, world, finding).save(&jpeg, "JPEG", 82)) {
            pictures.emplace(index, Bytes(jpeg.data().begin(), jpeg.data().end()));
        }
    }
    return pictures;
}

} // namespace ps::panels
