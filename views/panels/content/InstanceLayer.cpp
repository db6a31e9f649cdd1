#include "views/panels/content/InstanceLayer.h"

#include "core/base/Plausible.h"
#include "core/base/QtText.h"
#include "core/client/ClientState.h"
#include "core/world/Picking.h"
#include "views/workbench/PlayLayout.h"
#include "views/workbench/ViewState.h"
#include "views/workbench/Workbench.h"

#include <QAction>
#include <QPainter>

#include <algorithm>

namespace ps::panels {
namespace {

constexpr float markerRadius = 0.25F;

/// A marker stands on its instance's origin.
Vec3 markerCentre(const Position& position, LandblockId block) {
    return position.originIn(block) + Vec3(0, 0, markerRadius);
}

/// One that is in no cell of the world can only be shown regardless.
bool isCellOnShow(CellId cell, const viewport::FrameContext& frame) {
    return cell.isOutdoor() ? frame.sight.outside : frame.sight.isDrawn(cell) || !frame.world.cell(cell);
}

void addMarkerShape(render::Overlay& overlay, const InstanceMark& mark, bool selected) {
    using Depth = render::Pen::Depth;
    const LandblockId block = mark.position.landblock();
    const workbench::Tone tone = toneOfRole(mark.role);
    const Depth depth = selected ? Depth::OnTop : Depth::Tested;
    const Vec3 centre = markerCentre(mark.position, block);
    const Vec3 ahead = headingVector(mark.position.frame.heading()) * markerRadius;
    const Vec3 aside(ahead.y, -ahead.x, 0);
    const std::array waist{ahead * 1.6F, aside, -ahead, -aside};
    for (std::size_t corner = 0; corner < waist.size(); ++corner) {
        for (const float tip : {markerRadius, -markerRadius}) {
            const std::array face{centre + waist.at(corner), centre + waist.at((corner + 1) % waist.size()),
                                  centre + Vec3(0, 0, tip)};
            overlay.fill({block, viewport::penColour(tone, 0.25F), depth}, face);
            overlay.outline({block, viewport::penColour(tone), depth, selected ? 2.5F : 1.5F}, face);
        }
    }
}

/// From near by and a little above, within the same cell where that can be told.
Position eyeOnInstance(const world::World& world, const Position& position) {
    const Vec3 subject = markerCentre(position, position.landblock());
    const world::EnvCell* room = world.cell(position.cell);
    Vec3 point = room ? room->centre() : subject + Vec3(0, -3, 2);
    if (glm::length(Vec2(point - subject)) < 1) {
        point.y -= 1.5F;
    }
    const Vec3 way = subject - point;
    const Position eye{position.cell,
                       {point, facing(headingOf(way), glm::degrees(std::atan2(way.z, glm::length(Vec2(way)))))}};
    return world.locate(eye).value_or(eye);
}

} // namespace

InstanceLayer::InstanceLayer(workbench::Workbench& bench)
    : m_bench(bench),
      m_marks(bench),
      m_enabled(bench.actions().addToggle(
          {.id = "overlay.content",
           .text = "Server Content's Markers and Links",
           .menu = "View/Markers",
           .group = 30,
           .help = "Mark generators, traps and whatever else a player is not shown, and draw the links."},
          true)) {
    connect(&bench.selection(), &workbench::Selection::visitRequested, this, [this](const workbench::Target& target) {
        if (const auto* guid = std::get_if<ObjectId>(&target)) {
            m_bench.attempt([&] { visit(*guid); });
        }
    });
}

/// The workbench goes to those that the client has.
void InstanceLayer::visit(ObjectId guid) {
    const client::ClientState* state = m_bench.state();
    const auto& content = m_bench.data().content;
    const content::Instance* instance = state && content && !state->object(guid) ? content->instance(guid) : nullptr;
    if (instance && isPlausible(instance->position.frame.origin)) {
        m_bench.lookFrom(eyeOnInstance(state->world, instance->position));
    }
}

bool InstanceLayer::needsMarker(const InstanceMark& mark) const {
    const client::Object* object = m_bench.state()->object(mark.guid);
    const bool drawn = object && !object->hidden() && !object->model->placeholder && !object->model->bounds.empty();
    return !drawn && (mark.role == content::Role::Unknown || !workbench::viewedAsPlayer(m_bench));
}

std::vector<const InstanceMark*> InstanceLayer::nearby(const viewport::FrameContext& frame) const {
    constexpr float range = 80;
    const Position& eye = frame.camera.eye;
    std::vector<const InstanceMark*> marks;
    if (m_enabled->isChecked() && !frame.covered && eye.cell) {
        marks = m_marks.around(eye.landblock());
        std::erase_if(marks, [&](const InstanceMark* mark) {
            const LandblockId block = mark->position.landblock();
            return (block != eye.landblock() && !(frame.sight.outside && frame.world.isFull(block))) ||
                   glm::distance(mark->position.originIn(eye.landblock()), eye.frame.origin) > range;
        });
    }
    return marks;
}

void InstanceLayer::addToScene(render::Scene& scene, const viewport::FrameContext& frame) {
    const auto isSelected = [this](ObjectId guid) { return m_bench.selection().current() == workbench::Target(guid); };
    const auto onShow = [&](CellId cell) { return scene.options.everyCell || isCellOnShow(cell, frame); };
    const bool links = !workbench::viewedAsPlayer(m_bench);
    for (const InstanceMark* mark : nearby(frame)) {
        const bool selected = isSelected(mark->guid);
        if ((selected || onShow(mark->position.cell)) && needsMarker(*mark)) {
            addMarkerShape(scene.overlay, *mark, selected);
        }
        const bool chosen = selected || isSelected(mark->parent);
        if (links && mark->parent && (chosen || onShow(mark->position.cell) || onShow(mark->parentPosition.cell))) {
            const LandblockId block = mark->position.landblock();
            scene.overlay.arrow({block, viewport::penColour(toneOfRole(mark->role)),
                                 chosen ? render::Pen::Depth::OnTop : render::Pen::Depth::Faded, chosen ? 2.5F : 1.5F},
                                markerCentre(mark->position, block), markerCentre(mark->parentPosition, block));
        }
    }
}

std::vector<InstanceLayer::Marker> InstanceLayer::markersInView(const viewport::FrameContext& frame) const {
    constexpr std::size_t most = 12;
    constexpr float range = 30;
    const LandblockId block = frame.camera.eye.landblock();
    const Vec3 eye = frame.camera.eye.frame.origin;
    std::vector<Marker> markers;
    for (const InstanceMark* mark : nearby(frame)) {
        const Vec3 centre = markerCentre(mark->position, block);
        const float distance = glm::distance(centre, eye);
        const std::optional<QPointF> point = frame.projection.toScreen(block, centre);
        if (point && QRectF({}, frame.size).contains(*point) && distance < range &&
            isCellOnShow(mark->position.cell, frame) && needsMarker(*mark)) {
            markers.push_back({mark, *point, distance});
        }
    }
    std::ranges::sort(markers, {}, &Marker::distance);
    markers.resize(std::min(markers.size(), most));
    const world::PickFilter drawn{frame.sight.outside, [&frame](CellId cell) { return frame.sight.isDrawn(cell); }};
    std::erase_if(markers, [&](const Marker& marker) {
        const Vec3 way = (markerCentre(marker.mark->position, block) - eye) / marker.distance;
        return world::pick(frame.world, block, {eye, way, marker.distance - markerRadius}, drawn).has_value();
    });
    return markers;
}

void InstanceLayer::paint(QPainter& painter, const viewport::FrameContext& frame) {
    constexpr int widest = 260;
    const QFontMetrics metrics = painter.fontMetrics();
    std::map<ObjectId, viewport::Caption> captions;
    std::vector<QRect> taken;
    for (const Marker& marker : markersInView(frame)) {
        const LandblockId block = frame.camera.eye.landblock();
        const Vec3 tip = markerCentre(marker.mark->position, block) + Vec3(0, 0, markerRadius);
        const QPoint foot = frame.projection.toScreen(block, tip).value_or(marker.point).toPoint();
        const QString name = qstr(marker.mark->name).simplified();
        const QSize size(std::min(metrics.horizontalAdvance(name) + 26, widest), metrics.height() + 10);
        const QRect area(foot - QPoint(size.width() / 2, size.height() + 4), size);
        if (std::ranges::none_of(taken, [&area](const QRect& nearer) { return nearer.intersects(area); })) {
            taken.push_back(area);
            viewport::Caption& caption = captions[marker.mark->guid] = std::move(m_captions[marker.mark->guid]);
            caption.paint(painter, area, Qt::AlignCenter, name, toneOfRole(marker.mark->role));
        }
    }
    m_captions = std::move(captions);
}

bool InstanceLayer::click(const viewport::Click& click, const viewport::FrameContext& frame) {
    if (click.button != Qt::LeftButton) {
        return false;
    }
    const float pixelsAtOneMetre = static_cast<float>(frame.size.height()) / 2 / frame.projection.halfExtent().y;
    for (const Marker& marker : markersInView(frame)) {
        if (QLineF(marker.point, click.point).length() < 6 + markerRadius * pixelsAtOneMetre / marker.distance) {
            m_bench.selection().select(marker.mark->guid);
            if (click.twice) {
                m_bench.showPanel("inspector");
            }
            return true;
        }
    }
    return false;
}

} // namespace ps::panels
