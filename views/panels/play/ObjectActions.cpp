#include "views/panels/play/ObjectActions.h"

#include "core/base/QtText.h"
#include "core/client/play/combat/Combat.h"
#include "core/session/Session.h"
#include "views/workbench/PlayLayout.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace ps::panels {

bool takesOrders(const workbench::Workbench& bench) {
    const session::Session* session = bench.session();
    return session && session->source().takesCommands() &&
           session->present().login.phase == client::Login::Phase::InWorld;
}

const client::Object* chosenObject(workbench::Workbench& bench) {
    const client::ClientState* state = bench.state();
    const auto* selected = bench.selection().as<ObjectId>();
    return state ? state->object(selected ? *selected : state->slice<client::Combat>().target) : nullptr;
}

void doVerb(workbench::Workbench& bench, const client::Verb& verb, ObjectId object) {
    if (object) {
        bench.selection().select(object);
    }
    if (takesOrders(bench)) {
        bench.session()->post(verb.command(object));
    }
}

const client::Verb& usualVerb(const client::ClientState& state, const client::Object& object) {
    return *verbsFor(state, object).front().verb;
}

void popUpVerbs(workbench::Workbench& bench, const client::Object& object, QWidget& parent, const QPoint& point) {
    auto* menu = new QMenu(&parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const ObjectId id = object.id();
    for (const client::OfferedVerb& offered : verbsFor(*bench.state(), object)) {
        menu->addAction(qstr(offered.label), &bench, [&bench, verb = offered.verb, id] { doVerb(bench, *verb, id); })
            ->setEnabled(takesOrders(bench));
    }
    menu->addSeparator();
    menu->addAction("Copy Name", [name = qstr(object.name())] { QGuiApplication::clipboard()->setText(name); });
    if (!viewedAsPlayer(bench)) {
        menu->addAction("Copy Id", [id] { QGuiApplication::clipboard()->setText(qstr(id)); });
        menu->addAction("Show Fields", &bench, [&bench] { bench.showPanel("objects"); });
        if (object.inWorld()) {
            menu->addAction("Go There", &bench, [&bench, id] { bench.selection().visit(id); });
        }
    }
    bench.selection().select(id);
    menu->popup(point);
}

} // namespace ps::panels
