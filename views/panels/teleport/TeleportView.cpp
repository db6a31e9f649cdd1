#include "views/panels/teleport/TeleportView.h"

#include "core/base/QtText.h"
#include "core/session/Session.h"
#include "views/panels/Extensions.h"
#include "views/panels/landblocks/LandblockRows.h"
#include "views/viewport/CachedPicture.h"
#include "views/viewport/Viewport.h"
#include "views/workbench/ViewState.h"
#include "views/workbench/Workbench.h"

#include <QAction>

namespace ps::panels {
namespace {

using render::Pen;
using workbench::Tone;

constexpr float teleportMarkerHeight = 1.8F;

std::optional<Position> teleportSource(const client::ClientState* state) {
    return state && state->teleport && state->teleport->source.cell ? std::optional(state->teleport->source)
                                                                    : std::nullopt;
}

std::optional<Position> teleportDestination(const client::ClientState* state) {
    return state && state->teleport ? state->teleport->destination : std::nullopt;
}

/// Behind and above, as far as the room allows. Where nothing is loaded there is only the overlay to see.
Position eyeOnTeleportEnd(const Position& end, const world::World& world) {
    const float heading = end.frame.heading();
    const auto backedOff = [&](float distance) {
        const Vec3 offset = Vec3(0, 0, 1.3F + 0.25F * distance) - headingVector(heading) * distance;
        return Position{end.cell, {end.frame.origin + offset, facing(heading, -16)}};
    };
    const float farthest = end.cell.isIndoor() ? 4 : 16;
    for (int eighths = 8; eighths > 0; --eighths) {
        const auto eye = world.locate(backedOff(farthest * static_cast<float>(eighths) / 8));
        if (eye && (end.cell.isOutdoor() ? eye->cell.isOutdoor() : eye->cell == end.cell)) {
            return *eye;
        }
    }
    return backedOff(world.isFull(end.landblock()) ? 0 : farthest);
}

/// The edge of a square on the map, laid on the ground where there is any and at `level` elsewhere.
void outlineOnGround(render::Overlay& overlay, const Pen& pen, const world::World& world, Vec3 corner, float side) {
    constexpr int stepsAlongSide = 8;
    std::vector<Vec3> points;
    for (const Vec3& way : {Vec3(1, 0, 0), Vec3(0, 1, 0), Vec3(-1, 0, 0), Vec3(0, -1, 0)}) {
        for (int step = 0; step < stepsAlongSide; ++step) {
            const auto ground = world.ground(pen.block, corner);
            points.emplace_back(corner.x, corner.y, ground ? ground->z + 0.15F : corner.z);
            corner += way * (side / stepsAlongSide);
        }
    }
    overlay.outline(pen, points);
}

/// Without it, a label in another landblock would seem to stand in the room.
std::string distanceSuffix(const Position& end, const Position& eye) {
    const float metres = glm::distance(end.originIn(eye.landblock()), eye.frame.origin);
    if (metres >= 1000) {
        return fmt::format(" · {:.1f} km", metres / 1000);
    }
    return metres < 30 ? std::string() : fmt::format(" · {:.0f} m", metres);
}

class TeleportOverlay : public viewport::ViewportLayer {
public:
    TeleportOverlay(workbench::Workbench& bench, const QAction& toggle) : m_bench(bench), m_toggle(toggle) {}

    void addToScene(render::Scene& scene, const viewport::FrameContext& frame) override {
        if (!shown(frame)) {
            return;
        }
        const client::ClientState* state = m_bench.state();
        const std::optional<Position> destination = teleportDestination(state);
        addBounds(scene.overlay, *state, destination.value_or(state->position()).frame.origin.z);
        if (const auto source = teleportSource(state)) {
            addMarker(scene.overlay, *source, Tone::Info, 0.4F);
        }
        if (destination) {
            addMarker(scene.overlay, *destination, Tone::Pending, 0.55F);
        }
        if (destination && state->inPortalSpace() && !state->teleport->reached(client::Stage::Placed)) {
            addPendingCell(scene, *destination, frame.world);
        }
    }

    void paint(QPainter& painter, const viewport::FrameContext& frame) override {
        const auto label = [&](viewport::Caption& caption, const std::optional<Position>& end, const char* name,
                               Tone tone, bool above) {
            const Vec3 lift(0, 0, above ? teleportMarkerHeight : 0);
            const auto point =
                end ? frame.projection.toScreen(end->landblock(), end->frame.origin + lift) : std::nullopt;
            if (point && QRectF({}, frame.size).contains(*point)) {
                const QRect around(point->toPoint() - QPoint(200, 34), QSize(400, 68));
                caption.paint(painter, around, Qt::AlignHCenter | (above ? Qt::AlignTop : Qt::AlignBottom),
                              qformat("{} {}{}", name, end->cell, distanceSuffix(*end, frame.camera.eye)), tone);
            }
        };
        if (shown(frame)) { // one above and one below, since the ends may be the same spot
            label(m_source, teleportSource(m_bench.state()), "Source", Tone::Info, false);
            label(m_destination, teleportDestination(m_bench.state()), "Destination", Tone::Pending, true);
        }
    }

    void paintSigns(QPainter& painter, const viewport::FrameContext& frame, viewport::SignColumn& /*column*/) override {
        const client::ClientState& state = *m_bench.state();
        if (!frame.covered && state.teleport && state.teleport->outsideData && state.position().cell) {
            m_otherData.paint(painter, QRect({}, frame.size).adjusted(0, 0, 0, -frame.size.height() / 4),
                              Qt::AlignHCenter | Qt::AlignBottom,
                              qformat("The open data does not match the capture at {}", state.position().cell),
                              Tone::Warning);
        }
    }

private:
    bool shown(const viewport::FrameContext& frame) const {
        return m_toggle.isChecked() && m_bench.session()->paused() && !frame.covered;
    }

    static void addMarker(render::Overlay& overlay, const Position& end, Tone tone, float radius) {
        const Pen pen{end.landblock(), viewport::penColour(tone), Pen::Depth::Faded, 2};
        const Vec3 waist = end.frame.origin + Vec3(0, 0, teleportMarkerHeight / 2);
        overlay.cylinder(pen, end.frame.origin, radius, teleportMarkerHeight);
        overlay.arrow(pen, waist, waist + end.frame.forward() * 1.2F);
    }

    static void addPendingCell(render::Scene& scene, const Position& destination, const world::World& world) {
        const Pen pen{destination.landblock(), viewport::penColour(Tone::Pending), Pen::Depth::Faded, 2.5F};
        if (const world::EnvCell* cell = world.cell(destination.cell)) {
            scene.overlay.box(pen, cell->bounds);
            scene.cellTints[cell->id] = viewport::penColour(Tone::Pending, 0.12F);
        } else if (destination.cell.isOutdoor()) {
            const auto [east, north] = std::div(destination.cell.number() - 1, CellId::landCellsPerSide);
            const Vec3 corner(Vec2(east, north) * landCellSide, destination.frame.origin.z);
            outlineOnGround(scene.overlay, pen, world, corner, landCellSide);
        }
    }

    static void addBounds(render::Overlay& overlay, const client::ClientState& state, float level) {
        constexpr float inset = 1; // so that neighbours' edges lie side by side
        for (const auto& [id, slot] : state.window.blocks()) {
            const workbench::Legend::Entry look = lookOf(slot);
            const Pen pen{id, viewport::penColour(look.tone, look.strength),
                          id == state.window.centre() ? Pen::Depth::Faded : Pen::Depth::Tested};
            const world::LandblockSnapshot* block = state.world.landblock(id);
            if (block && block->sealed && !block->bounds.empty()) {
                overlay.box(pen, block->bounds);
            } else {
                outlineOnGround(overlay, pen, state.world, {inset, inset, level}, landblockSide - 2 * inset);
            }
        }
    }

    workbench::Workbench& m_bench;
    const QAction& m_toggle;
    viewport::Caption m_source;
    viewport::Caption m_destination;
    viewport::Caption m_otherData;
};

void addLookAtEnd(workbench::Workbench& bench, workbench::ActionSpec spec,
                  std::optional<Position> (*endOf)(const client::ClientState*)) {
    spec.menu = "Debug/While Paused";
    spec.group = 40;
    QAction* action = bench.actions().add(spec, [&bench, endOf] {
        if (const auto end = endOf(bench.state())) {
            lookAtSpot(bench, *end);
        }
    });
    const auto follow = [&bench, action, endOf] { action->setEnabled(endOf(bench.state()).has_value()); };
    follow();
    QObject::connect(&bench, &workbench::Workbench::stateChanged, action, follow);
    QObject::connect(&bench, &workbench::Workbench::sessionChanged, action, follow);
}

} // namespace

void lookAtSpot(workbench::Workbench& bench, const Position& spot) {
    bench.view().lookFrom(eyeOnTeleportEnd(spot, bench.state()->world));
}

void addTeleportView(Extensions& extensions) {
    workbench::Workbench& bench = extensions.bench;
    workbench::ViewState& view = bench.view();
    QAction* lift = bench.actions().addToggle({.id = "teleport.lift-cover",
                                               .text = "Lift the Portal-Space Cover",
                                               .menu = "Debug/While Paused",
                                               .group = 40,
                                               .icon = {"O 12 12 9 O 12 12 4.5 M 4 20 L 20 4"},
                                               .keys = {"Shift+F6"},
                                               .help = "Show the world as it stands during a teleport."},
                                              false, [&view](bool lifted) { view.setCoverLifted(lifted); });
    QObject::connect(&view, &workbench::ViewState::changed, lift,
                     [&view, lift] { lift->setChecked(view.coverLifted()); });

    addLookAtEnd(bench,
                 {.id = "teleport.source",
                  .text = "Look at the Source",
                  .icon = {"O 7 12 4 M 11 12 L 21 12 M 17.5 8.5 L 21 12 17.5 15.5"},
                  .keys = {"Shift+F7"},
                  .help = "Put the free camera where the teleport began."},
                 teleportSource);
    addLookAtEnd(bench,
                 {.id = "teleport.destination",
                  .text = "Look at the Destination",
                  .icon = {"M 2 12 L 11 12 M 7.5 8.5 L 11 12 7.5 15.5", "O 17.5 12 4.5"},
                  .keys = {"Shift+F8"},
                  .help = "Put the free camera where the teleport leads."},
                 teleportDestination);

    const QAction* overlays = bench.actions().addToggle(
        {.id = "teleport.overlays",
         .text = "Teleport Overlays While Paused",
         .menu = "Debug/While Paused",
         .group = 40,
         .help = "Mark both ends, the pending cell, and each landblock's bounds in the colour of its state."},
        true);
    extensions.viewport.addLayer<TeleportOverlay>(bench, *overlays);
}

} // namespace ps::panels
