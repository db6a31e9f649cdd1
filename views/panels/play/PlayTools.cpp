#include "views/panels/play/PlayTools.h"

#include "core/base/QtText.h"
#include "core/client/play/chat/Chat.h"
#include "core/client/play/combat/Combat.h"
#include "core/client/travel/TravelCommands.h"
#include "core/session/Session.h"
#include "views/panels/Extensions.h"
#include "views/panels/play/Nearby.h"
#include "views/panels/play/ObjectActions.h"
#include "views/panels/play/TargetLayer.h"
#include "views/viewport/Viewport.h"
#include "views/workbench/Workbench.h"

#include <QAction>
#include <QMessageBox>
#include <QPushButton>

namespace ps::panels {
namespace {

using workbench::Workbench;

/// In metres. It takes in all that has a blip or a label.
float choosingRange(const client::ClientState& state) {
    return std::max(radarRange(state), 45.0F);
}

/// One that needs a character to command.
void addPlayOrder(Workbench& bench, workbench::ActionSpec spec, std::function<void()> run) {
    spec.scope = workbench::KeyScope::Viewport;
    QAction* action = bench.actions().add(spec, std::move(run));
    const auto follow = [&bench, action] { action->setEnabled(takesOrders(bench)); };
    follow();
    QObject::connect(&bench, &Workbench::sessionChanged, action, follow);
    QObject::connect(&bench, &Workbench::stateChanged, action, follow);
}

void postPlayOrder(Workbench& bench, const client::Command& command) {
    if (takesOrders(bench)) {
        bench.session()->post(command);
    }
}

/// To the chosen object if that makes sense, or else to the nearest at hand for which it does.
void doToChosenOrNearest(Workbench& bench, const client::Verb& verb) {
    const float atHand = verb.word == "attack" ? 12 : 6;
    const client::ClientState& state = *bench.state();
    const auto suits = [&](const client::Object& object) { return isOffered(verb, state, object); };
    const client::Object* chosen = chosenObject(bench);
    if (chosen && suits(*chosen) && distanceFromPlayer(state, *chosen).value_or(0) <= choosingRange(state)) {
        doVerb(bench, verb, chosen->id());
    } else if (const auto nearby = objectsNearby(state, atHand, suits); !nearby.empty()) {
        doVerb(bench, verb, nearby.front()->id());
    } else {
        doVerb(bench, verb, chosen ? chosen->id() : ObjectId()); // so that the client or the server says why not
    }
}

/// An item is picked up, and from the pack it is wielded.
void useChosenOrNearest(Workbench& bench) {
    const client::Object* chosen = chosenObject(bench);
    const client::Verb* usual = chosen ? &usualVerb(*bench.state(), *chosen) : nullptr;
    if (usual && (usual->word == "pickup" || usual->word == "wield")) {
        doVerb(bench, *usual, chosen->id());
    } else {
        doToChosenOrNearest(bench, client::verbNamed("use"));
    }
}

void addVerbActions(Workbench& bench) {
    addPlayOrder(bench,
                 {.id = "play.use",
                  .text = "Use",
                  .menu = "Play",
                  .group = 10,
                  .keys = {"R"},
                  .help = "Open, enter, pick up or wield what is selected, or use the nearest thing."},
                 [&bench] { useChosenOrNearest(bench); });
    const auto add = [&bench](const char* word, const QString& id, int group, const QStringList& keys) {
        const client::Verb& verb = client::verbNamed(word);
        addPlayOrder(bench, {.id = id, .text = qstr(verb.label), .menu = "Play", .group = group, .keys = keys},
                     [&bench, &verb] { doToChosenOrNearest(bench, verb); });
    };
    add("examine", "play.examine", 10, {"E"});
    add("pickup", "play.pick-up", 10, {"F"});
    add("attack", "play.attack", 20, {"T", "End"});
    addPlayOrder(bench,
                 {.id = "play.combat",
                  .text = "Combat Mode On or Off",
                  .menu = "Play",
                  .group = 20,
                  .keys = {"`"},
                  .help = "Leaving combat mode also breaks off an attack."},
                 [&bench] { postPlayOrder(bench, client::command::ToggleCombat{}); });
}

/// A step of 0 is the nearest; the others go round, outwards or inwards.
void selectNearbyObject(Workbench& bench, const ObjectTest& wanted, int step) {
    const client::ClientState* state = bench.state();
    const auto nearby =
        state ? objectsNearby(*state, choosingRange(*state), wanted) : std::vector<const client::Object*>();
    if (nearby.empty()) {
        return;
    }
    const auto now = std::ranges::find(nearby, chosenObject(bench));
    const bool afresh = step == 0 || now == nearby.end();
    bench.selection().select(
        nearby[afresh ? 0 : (now - nearby.begin() + step + std::ssize(nearby)) % std::ssize(nearby)]->id());
}

void addSelectionActions(Workbench& bench) {
    using client::ObjectKind;
    struct Family {
        QString name;
        ObjectTest wanted;
        std::array<QStringList, 3> keys; ///< Nearest, next, previous.
    };
    const auto ofKind = [](ObjectKind kind) {
        return [kind](const client::Object& object) { return kindOf(object) == kind; };
    };
    const auto usable = [&bench](const client::Object& object) {
        return isOffered(client::verbNamed("use"), *bench.state(), object);
    };
    const std::array families{
        Family{"Object", [](const client::Object&) { return true; }, {QStringList(), {"Tab"}, {"Backtab"}}},
        Family{"Creature", client::isMonster, {QStringList{"'"}, {";"}, {"L"}}},
        Family{"Item", ofKind(ObjectKind::Item), {QStringList{"\\"}, {"]"}, {"["}}},
        Family{"Usable Thing", usable, {QStringList{"Backspace"}, {"="}, {"-"}}},
        Family{"Player", ofKind(ObjectKind::Player), {QStringList{"/"}, {"."}, {","}}}};
    constexpr std::array ways{std::pair("Nearest", 0), std::pair("Next", 1), std::pair("Previous", -1)};

    for (int group = 30; const Family& family : families) {
        for (std::size_t way = 0; way < ways.size(); ++way) {
            const QString text = ways[way].first + (' ' + family.name);
            bench.actions().add(
                {.id = "play.select." + text.toLower().replace(' ', '-'),
                 .text = "Select " + text,
                 .menu = "Play/Select",
                 .group = group,
                 .keys = family.keys[way],
                 .scope = workbench::KeyScope::Viewport},
                [&bench, wanted = family.wanted, step = ways[way].second] { selectNearbyObject(bench, wanted, step); });
        }
        ++group;
    }
    bench.actions().add({.id = "play.deselect",
                         .text = "Select Nothing",
                         .menu = "Play/Select",
                         .group = 39,
                         .keys = {"Esc"},
                         .scope = workbench::KeyScope::Viewport},
                        [&bench] {
                            bench.selection().select({});
                            if (bench.session() && bench.session()->present().slice<client::Combat>().target) {
                                postPlayOrder(bench, client::command::Select{});
                            }
                        });
}

void askWhetherToDie(Workbench& bench, QWidget& parent) {
    auto* question =
        new QMessageBox(QMessageBox::Question, "Die", "Kill your character?", QMessageBox::Cancel, &parent);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setInformativeText(
        "You wake at your lifestone. On a real server you also lose vitae, and may drop items.");
    QPushButton* die = question->addButton("Die", QMessageBox::DestructiveRole);
    question->setDefaultButton(QMessageBox::Cancel);
    QObject::connect(die, &QPushButton::clicked, &bench, [&bench] { postPlayOrder(bench, client::command::Die{}); });
    QObject::connect(&bench, &Workbench::sessionEnding, question, &QDialog::reject);
    question->open();
}

void addPoseActions(Workbench& bench) {
    const auto add = [&bench](const QString& name, const QStringList& keys) {
        const std::string typed = '*' + name.toLower().toStdString() + '*';
        addPlayOrder(bench,
                     {.id = "play." + name.toLower(), .text = name, .menu = "Play/Emote", .group = 50, .keys = keys},
                     [&bench, typed] { postPlayOrder(bench, client::command::Say{typed}); });
    };
    add("Wave", {"J"});
    add("Cheer", {"O"});
    add("Bow", {});
}

} // namespace

void addPlayTools(Extensions& extensions) {
    Workbench& bench = extensions.bench;
    extensions.viewport.addLayer<TargetLayer>(bench, extensions.viewport);
    addVerbActions(bench);
    addSelectionActions(bench);
    addPoseActions(bench);
    addPlayOrder(bench, {.id = "play.recall", .text = "Recall to Lifestone", .menu = "Play", .group = 60},
                 [&bench] { postPlayOrder(bench, client::command::Recall{}); });
    addPlayOrder(bench, {.id = "play.die", .text = "Die…", .menu = "Play", .group = 60},
                 [&bench, &viewport = extensions.viewport] { askWhetherToDie(bench, viewport); });
}

} // namespace ps::panels
