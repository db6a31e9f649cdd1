#include "views/panels/play/Deeds.h"

#include "core/base/QtText.h"
#include "core/client/Session.h"
#include "views/workbench/Workbench.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace ps::panels {
namespace {

bool hasSomeUse(const client::Object& object) {
    return object.game().usable.value_or(net::usable_flag::no) > net::usable_flag::no;
}

std::vector<Deed> deedsForBelonging(const client::Object& item) {
    if (item.wielder) {
        return {Deed::Unwield, Deed::Examine, Deed::Drop};
    }
    if (item.game().validSlots.value_or(0) != 0) {
        return {Deed::Wield, Deed::Examine, Deed::Drop};
    }
    return hasSomeUse(item) ? std::vector{Deed::Use, Deed::Examine, Deed::Drop}
                            : std::vector{Deed::Examine, Deed::Drop};
}

QString wordForUsing(const client::Object& object) {
    using client::ObjectKind;
    switch (kindOf(object)) {
    case ObjectKind::Door: return (object.physicsState & net::physics_state::ethereal) != 0 ? "Close" : "Open";
    case ObjectKind::Portal: return "Enter";
    case ObjectKind::Lifestone: return "Attune";
    default: return "Use";
    }
}

} // namespace

std::vector<Deed> deedsFor(const client::ClientState& state, const client::Object& object) {
    if (!object.inWorld()) {
        const std::vector<const client::Object*> owned = state.belongings();
        return std::ranges::find(owned, &object) != owned.end() ? deedsForBelonging(object)
                                                                : std::vector{Deed::Examine};
    }
    if (object.canBePickedUp()) {
        return {Deed::PickUp, Deed::Examine};
    }
    if (object.has(net::object_flag::player)) {
        const bool fair = object.has(net::object_flag::playerKiller) && object.id() != state.player.id;
        return fair ? std::vector{Deed::Examine, Deed::Attack} : std::vector{Deed::Examine};
    }
    if (object.isCreature() && object.has(net::object_flag::attackable)) {
        return object.health == 0.0F ? std::vector{Deed::Examine} : std::vector{Deed::Attack, Deed::Examine};
    }
    return hasSomeUse(object) ? std::vector{Deed::Use, Deed::Examine} : std::vector{Deed::Examine};
}

bool allowsDeed(const client::ClientState& state, const client::Object& object, Deed deed) {
    const std::vector<Deed> deeds = deedsFor(state, object);
    return std::ranges::find(deeds, deed) != deeds.end();
}

QString deedText(Deed deed, const client::Object& object) {
    switch (deed) {
    case Deed::Select: return "Select";
    case Deed::Use: return wordForUsing(object);
    case Deed::Examine: return "Examine";
    case Deed::PickUp: return "Pick Up";
    case Deed::Drop: return "Drop";
    case Deed::Wield: return "Wield";
    case Deed::Unwield: return "Unwield";
    case Deed::Attack: return "Attack";
    }
    return {};
}

bool takesOrders(const workbench::Workbench& bench) {
    const client::Session* session = bench.session();
    return session && !session->source().isReplay() && session->present().login.phase == client::Login::Phase::InWorld;
}

const client::Object* chosenObject(workbench::Workbench& bench) {
    const client::ClientState* state = bench.state();
    const auto* selected = bench.selection().as<ObjectId>();
    return state ? state->object(selected ? *selected : state->player.target) : nullptr;
}

void doDeed(workbench::Workbench& bench, Deed deed, ObjectId object) {
    if (object) {
        bench.selection().select(object);
    }
    if (takesOrders(bench)) {
        bench.session()->post(client::command::Act{deed, object});
    }
}

void popUpDeeds(workbench::Workbench& bench, const client::Object& object, QWidget& parent, const QPoint& point) {
    auto* menu = new QMenu(&parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const ObjectId id = object.id();
    for (const Deed deed : deedsFor(*bench.state(), object)) {
        menu->addAction(deedText(deed, object), &bench, [&bench, deed, id] { doDeed(bench, deed, id); })
            ->setEnabled(takesOrders(bench));
    }
    menu->addSeparator();
    menu->addAction("Show Fields", &bench, [&bench] { bench.showPanel("objects"); });
    if (object.inWorld()) {
        menu->addAction("Go There", &bench, [&bench, id] { bench.selection().visit(id); });
    }
    menu->addAction("Copy Name", [name = qstr(object.name())] { QGuiApplication::clipboard()->setText(name); });
    menu->addAction("Copy Id", [id] { QGuiApplication::clipboard()->setText(qstr(id)); });
    bench.selection().select(id);
    menu->popup(point);
}

} // namespace ps::panels
