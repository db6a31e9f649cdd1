#include "views/panels/inventory/ItemHandler.h"

#include "core/base/QtText.h"
#include "core/client/play/items/Books.h"
#include "core/client/play/items/Items.h"
#include "core/client/play/items/Shortcuts.h"
#include "core/session/Session.h"
#include "views/panels/play/ObjectActions.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/game/IconGrid.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QInputDialog>
#include <QMenu>

namespace ps::panels {
namespace {

QInputDialog* newItemDialog(workbench::Workbench& bench, QWidget& parent, const QString& title, const QString& label) {
    auto* const dialog = new QInputDialog(&parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLabelText("<p>" + label.toHtmlEscaped());
    QObject::connect(&bench, &workbench::Workbench::sessionEnding, dialog, &QDialog::reject);
    return dialog;
}

} // namespace

ItemHandler::ItemHandler(workbench::Workbench& bench, QWidget& viewport)
    : QObject(&viewport), m_bench(bench), m_viewport(viewport) {
    connect(&bench, &workbench::Workbench::sessionEnding, this, &ItemHandler::stopAiming);
    connect(&bench, &workbench::Workbench::stateChanged, this, [this] {
        if (m_aimed && objectOf(m_aimed) == nullptr) {
            stopAiming();
        }
    });
    connect(bench.actions().find("play.deselect"), &QAction::triggered, this, &ItemHandler::stopAiming);
}

void ItemHandler::serve(workbench::IconGrid& grid, const std::function<DropSite(int)>& siteOf) {
    using workbench::IconGrid;
    const auto itemAt = [&grid](int index) { return grid.cells().at(static_cast<std::size_t>(index)).thing.object; };
    connect(&grid, &IconGrid::clicked, this, [this, itemAt](int index) { click(itemAt(index)); });
    connect(&grid, &IconGrid::chosen, this, [this, &grid, itemAt](int index) {
        if (grid.hasFocus() && QGuiApplication::mouseButtons() == Qt::NoButton && itemAt(index)) {
            m_bench.selection().select(itemAt(index));
        }
    });
    connect(&grid, &IconGrid::activated, this, [this, itemAt](int index) { activate(itemAt(index)); });
    connect(&grid, &IconGrid::menuRequested, this, [this, itemAt](int index, const QPoint& point) {
        if (const client::Object* const item = objectOf(itemAt(index));
            item && item->id() != m_bench.state()->player.id) {
            popUpMenu(*item, point);
        }
    });
    grid.setDropTest([this, siteOf](int index, const workbench::Dragged& thing) {
        return takesOrders(m_bench) && meaningOfDrop(*m_bench.state(), thing.object, siteOf(index)).has_value();
    });
    connect(&grid, &IconGrid::dropped, this,
            [this, siteOf](int index, const workbench::Dragged& thing, Qt::KeyboardModifiers modifiers) {
                drop(thing.object, siteOf(index), modifiers);
            });
}

void ItemHandler::click(ObjectId object) {
    if (object && m_aimed) {
        post(m_aim == Aim::Give ? client::Command(client::command::Give{m_aimed, object})
                                : client::command::Apply{m_aimed, object});
        stopAiming();
    } else if (object) {
        m_bench.selection().select(object);
    }
}

bool ItemHandler::asksForTarget(const client::Object& item) const {
    const client::ClientState& state = *m_bench.state();
    return needsTarget(item) && state.owns(item) && usualVerb(state, item).word == "use" &&
           !item.has(net::object_flag::healer);
}

void ItemHandler::activate(ObjectId item) {
    const client::Object* const object = objectOf(item);
    if (object == nullptr || item == m_bench.state()->player.id) {
        return;
    }
    if (asksForTarget(*object)) {
        startAiming(item, Aim::Use);
    } else {
        post(usualVerb(*m_bench.state(), *object).command(item));
    }
}

QString ItemHandler::activationLabel(const client::Object& item) const {
    const client::OfferedVerb usual = verbsFor(*m_bench.state(), item).front();
    if (usual.verb->word == "examine") {
        return {};
    }
    return asksForTarget(item) ? "Use On…" : qstr(usual.label);
}

void ItemHandler::drop(ObjectId item, const DropSite& site, Qt::KeyboardModifiers modifiers) {
    const client::Object* const object = objectOf(item);
    const std::optional<DropMeaning> whole = object ? meaningOfDrop(*m_bench.state(), item, site) : std::nullopt;
    if (!whole) {
        return;
    }
    if (!modifiers.testFlag(Qt::ShiftModifier) || !whole->takesAmount || object->stackSize() <= 1) {
        post(whole->command);
        return;
    }
    askHowMany(*object, object->stackSize(), [this, item, site](std::uint16_t amount) {
        if (const std::optional<DropMeaning> part = meaningOfDrop(*m_bench.state(), item, site, amount)) {
            post(part->command);
        }
    });
}

void ItemHandler::askToSplit(ObjectId item) {
    if (const client::Object* const stack = objectOf(item); stack && stack->stackSize() > 1) {
        askHowMany(*stack, stack->stackSize() - 1,
                   [this, item](std::uint16_t amount) { post(client::command::Put{item, {}, amount}); });
    }
}

void ItemHandler::post(const client::Command& command) const {
    if (takesOrders(m_bench)) {
        m_bench.session()->post(command);
    }
}

QString ItemHandler::targetPrompt() const {
    const client::Object* const item = objectOf(m_aimed);
    if (item == nullptr) {
        return {};
    }
    return m_aim == Aim::Give ? qformat("Click whom to give {} to. Esc cancels.", item->name())
                              : qformat("Click what to use {} on. Esc cancels.", item->name());
}

void ItemHandler::startAiming(ObjectId item, Aim aim) {
    if (takesOrders(m_bench)) {
        m_aimed = item;
        m_aim = aim;
        m_viewport.setFocus();
        emit aimChanged();
    }
}

void ItemHandler::stopAiming() {
    m_aimed = {};
    emit aimChanged();
}

const client::Object* ItemHandler::objectOf(ObjectId id) const {
    return m_bench.state() ? m_bench.state()->object(id) : nullptr;
}

void ItemHandler::popUpMenu(const client::Object& item, const QPoint& point) {
    const client::ClientState& state = *m_bench.state();
    const ObjectId id = item.id();
    const bool owned = state.owns(item);
    auto* const menu = new QMenu(&m_viewport);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto add = [&](bool offered, const QString& text, const std::function<void()>& run) {
        if (offered) {
            menu->addAction(text, this, run)->setEnabled(takesOrders(m_bench));
        }
    };
    add(owned && needsTarget(item), "Use On…", [this, id] { startAiming(id, Aim::Use); });
    for (const client::OfferedVerb& offered : verbsFor(state, item)) {
        add(offered.verb->word != "use" || !asksForTarget(item), qstr(offered.label),
            [this, command = offered.verb->command(id)] { post(command); });
    }
    menu->addSeparator();
    add(item.stackSize() > 1, "Split…", [this, id] { askToSplit(id); });
    add(owned, "Give To…", [this, id] { startAiming(id, Aim::Give); });
    add(owned && item.has(net::object_flag::inscribable), "Inscribe…", [this, id] {
        if (const client::Object* const still = objectOf(id)) {
            askForInscription(*still);
        }
    });
    std::uint32_t vacant = 0;
    while (state.object(state.slice<client::Shortcuts>().at(vacant)) != nullptr) {
        ++vacant;
    }
    add(owned && vacant < client::Shortcuts::count, "Add to Shortcuts",
        [this, id, vacant] { post(client::command::SetShortcut{vacant, id}); });
    menu->addAction("Copy Name", this, [name = qstr(item.name())] { QGuiApplication::clipboard()->setText(name); });
    menu->popup(point);
}

void ItemHandler::askHowMany(const client::Object& stack, int most, const std::function<void(std::uint16_t)>& then) {
    QInputDialog* const dialog =
        newItemDialog(m_bench, m_viewport, "Split Stack",
                      qformat("{}: how many of the {}?", stack.name(), withThousands(stack.stackSize())));
    dialog->setIntRange(1, most);
    dialog->setIntValue(stack.stackSize() / 2);
    connect(dialog, &QInputDialog::intValueSelected, this,
            [then](int amount) { then(static_cast<std::uint16_t>(amount)); });
    dialog->open();
}

void ItemHandler::askForInscription(const client::Object& item) {
    QInputDialog* const dialog = newItemDialog(m_bench, m_viewport, "Inscribe", qformat("Write on {}:", item.name()));
    dialog->setOption(QInputDialog::UsePlainTextEditForTextInput);
    dialog->setTextValue(qstr(item.properties->strings.valueOr(net::property::stringInscription, "")));
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this, id = item.id()](const QString& text) { post(client::command::Inscribe{id, text.toStdString()}); });
    dialog->open();
}

} // namespace ps::panels
