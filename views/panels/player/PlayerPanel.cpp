#include "views/panels/player/PlayerPanel.h"

#include "core/base/Location.h"
#include "core/base/QtText.h"
#include "core/session/Session.h"
#include "views/panels/Extensions.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/FactSheet.h"

#include <QBoxLayout>

namespace ps::panels {
namespace {

using workbench::codeItem;
using workbench::Fact;
using workbench::Item;
using workbench::linkItem;
using workbench::statusItem;
using workbench::Tone;
using workbench::vectorItem;

Item footingOf(const client::ClientState& state, const physics::Body& body) {
    if (body.waitingFor) {
        return statusItem(qformat("held until {} has loaded", body.waitingFor), Tone::Warning);
    }
    if (state.player.stranded) {
        return statusItem("held: there was nowhere to place it", Tone::Bad);
    }
    if (!body.contact) {
        return statusItem("in the air", Tone::Special);
    }
    if (!body.grounded) {
        return statusItem("sliding", Tone::Warning);
    }
    return statusItem(body.contact->kind == physics::Contact::Kind::Water ? "wading" : "on the ground", Tone::Good);
}

Item touchItem(const std::optional<physics::Touch>& touch) {
    if (!touch) {
        return {"nothing", Tone::Muted};
    }
    Item item{.text = qstr(*touch), .tone = Tone::Link, .target = touch->record};
    if (touch->owner == physics::Touch::Owner::Object) {
        item.target = touch->object;
    } else if (touch->owner == physics::Touch::Owner::Cell || touch->owner == physics::Touch::Owner::Terrain) {
        item.target = touch->cell;
    }
    return item;
}

std::vector<Fact> bodyFacts(const client::ClientState& state, const physics::Body& body) {
    const Frame& frame = body.position.frame;
    const Vec3 velocity = state.player.lastTick.moved / physics::tickSeconds;
    const std::optional<std::string> coordinates = mapCoordinates(body.position);
    const Item none{"none", Tone::Muted};
    const auto slope = [](const Vec3& normal) { return std::acos(std::min(1.0F, normal.z)) * 57.29578F; };
    return {
        {"Position"},
        {"Cell", linkItem(body.position.cell)},
        {"Origin", vectorItem(frame.origin)},
        {"Heading", codeItem(qformat("{:.1f}°", frame.heading()))},
        {"Map", coordinates ? codeItem(qstr(*coordinates)) : Item{"indoors", Tone::Muted}},
        {"Motion"},
        {"Velocity", vectorItem(velocity)},
        {"Speed", codeItem(qformat("{:.2f} m/s", glm::length(velocity)))},
        {"Contact"},
        {"Footing", footingOf(state, body)},
        {"Normal", body.contact ? vectorItem(body.contact->plane.normal) : none},
        {"Slope", body.contact ? codeItem(qformat("{:.1f}°", slope(body.contact->plane.normal))) : none},
        {"Floor", body.grounded && !state.player.lastTick.floor ? Item{"at rest", Tone::Muted}
                                                                : touchItem(state.player.lastTick.floor)},
        {"Last hit", touchItem(state.player.lastHit)},
    };
}

} // namespace

PlayerPanel::PlayerPanel(workbench::Workbench& bench)
    : Panel(bench), m_facts(new workbench::FactSheet(bench.selection())) {
    body().addWidget(workbench::scrolling(m_facts));
    watchState(session::Session::Motion | session::Session::Teleporting);
}

void PlayerPanel::refresh() {
    const client::ClientState* state = bench().state();
    const client::Object* avatar = state ? state->avatar() : nullptr;
    if (!avatar || !avatar->inWorld()) {
        showEmpty("No player in the world", "Cell, velocity and contact appear here once the player has been placed.");
        return;
    }
    m_facts->setFacts(bodyFacts(*state, avatar->body));
}

void addPlayer(Extensions& extensions) {
    using workbench::Layout;
    using workbench::Side;
    extensions.panels.push_back({.id = "player",
                                 .title = "Player",
                                 .make = workbench::makerOf<PlayerPanel>(extensions.bench),
                                 .seats = {{Layout::Teleport, Side::Left, 0, 60}}});
}

} // namespace ps::panels
