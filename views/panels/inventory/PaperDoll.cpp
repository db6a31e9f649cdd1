#include "views/panels/inventory/PaperDoll.h"

#include "core/client/ClientState.h"
#include "core/client/objects/Containment.h"
#include "core/client/objects/Posing.h"
#include "core/world/Model.h"
#include "views/panels/inventory/ItemHandler.h"
#include "views/panels/play/ObjectActions.h"
#include "views/viewport/Turntable.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/game/IconGrid.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QToolButton>

#include <algorithm>

namespace ps::panels {
namespace {

struct DollSlot {
    std::uint32_t bits = 0; ///< net::equip_slot
    const char* caption = "";
    const char* name = "";
};

constexpr std::size_t slotsASide = 12;
constexpr std::array<std::array<DollSlot, slotsASide>, 2> dollSlots{
    {{{{0x1, "Head", "Head"},
       {0x8000000, "Cloak", "Cloak"},
       {0x200, "Chest", "Chest armour"},
       {0x400, "Waist", "Waist armour"},
       {0x800, "Arms", "Upper arm armour"},
       {0x1000, "Fore-\narms", "Forearm armour"},
       {0x2000, "Thighs", "Thigh armour"},
       {0x4000, "Shins", "Shin armour"},
       {0x20, "Hands", "Hands"},
       {0x100, "Feet", "Feet"},
       {0x1A, "Shirt", "Shirt"},
       {0xC4, "Legs", "Trousers"}}},
     {{{0x3500000, "Main\nhand", "Weapon or caster"},
       {0x200000, "Off\nhand", "Shield or second weapon"},
       {0x800000, "Ammo", "Ammunition"},
       {0x8000, "Neck", "Necklace"},
       {0x10000, "Wrist", "Left wrist"},
       {0x20000, "Wrist", "Right wrist"},
       {0x40000, "Ring", "Left ring"},
       {0x80000, "Ring", "Right ring"},
       {0x4000000, "Trinket", "Trinket"},
       {0x10000000, "Sigil", "Blue sigil"},
       {0x20000000, "Sigil", "Yellow sigil"},
       {0x40000000, "Sigil", "Red sigil"}}}}};

constexpr DropSite anywhereOnTheBody{.slotBits = ~0U};

std::vector<const client::Object*> wieldedObjects(const client::ClientState& state) {
    std::vector<const client::Object*> found;
    for (const auto& [id, kind] : state.slice<client::Containment>().contentsOf(state.player.id)) {
        if (const client::Object* const item =
                kind == client::Containment::Kind::Wielded ? state.object(id) : nullptr) {
            found.push_back(item);
        }
    }
    return found;
}

/// The player at rest on the turntable, with what they hold.
render::Scene standingFigure(const client::ClientState& state, const std::vector<const client::Object*>& held) {
    client::ClientState alone;
    alone.player.id = state.player.id;
    client::Object& figure = alone.objects.put(state.player.id, *state.avatar());
    figure.body.position = viewport::Turntable::place();
    figure.previous = {};
    figure.animator = {};
    for (const client::Object* const item : held) {
        alone.objects.put(item->id(), *item);
    }
    std::vector<client::PosedObject> posed;
    poseObjects(alone, 1, posed);
    render::Scene scene;
    for (const client::PosedObject& each : posed) {
        scene.objects.push_back({each.object->model.shared(), each.position, each.object->scale(), each.partFrames});
    }
    return scene;
}

} // namespace

PaperDoll::PaperDoll(ItemHandler& handler) : m_handler(handler), m_middle(new QVBoxLayout) {
    for (std::size_t side = 0; side < m_sides.size(); ++side) {
        auto* const grid = m_sides.at(side) = new workbench::IconGrid(2);
        grid->setObjectName(side == 0 ? "worn" : "held");
        handler.serve(*grid, [grid, side](int index) {
            const auto cell = static_cast<std::size_t>(index);
            return index < 0 ? anywhereOnTheBody
                             : DropSite{.onto = grid->cells().at(cell).thing.object,
                                        .slotBits = dollSlots.at(side).at(cell).bits};
        });
    }
    auto* const row = new QHBoxLayout(this);
    row->setContentsMargins(4, 4, 4, 0);
    row->setSpacing(2);
    row->addWidget(m_sides[0]);
    row->addLayout(m_middle, 1);
    row->addWidget(m_sides[1]);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setAcceptDrops(true);

    workbench::Workbench& bench = handler.bench();
    connect(&bench, &workbench::Workbench::dataChanged, this, [this] {
        delete std::exchange(m_turntable, nullptr);
        m_shown.clear();
    });
    connect(&bench, &workbench::Workbench::stateChanged, this, [this] {
        if (isVisible()) {
            showFigure(*m_handler.bench().state());
        }
    });
}

void PaperDoll::showSlots(const client::ClientState& state, ObjectId selected) {
    const std::vector<const client::Object*> wielded = wieldedObjects(state);
    for (std::size_t side = 0; side < m_sides.size(); ++side) {
        std::vector<workbench::IconCell> cells;
        for (const DollSlot& slot : dollSlots.at(side)) {
            // A shirt may reach the waist, and boots the shins, which makes neither of them trousers.
            const std::uint32_t telling = slot.bits == 0xC4 ? 0x40 : slot.bits;
            const auto item = std::ranges::find_if(
                wielded, [&](const client::Object* each) { return (each->wieldedSlot & telling) != 0; });
            cells.push_back(item != wielded.end() ? itemCell(m_handler.bench(), (*item)->id(), (*item)->game())
                                                  : workbench::IconCell{.tip = slot.name, .caption = slot.caption});
        }
        m_sides.at(side)->setCells(std::move(cells));
        m_sides.at(side)->setCurrent(m_sides.at(side)->indexOf({selected}));
    }
}

void PaperDoll::showFigure(const client::ClientState& state) {
    const client::Object* const avatar = state.avatar();
    if (avatar == nullptr) {
        return;
    }
    std::vector<const client::Object*> held = wieldedObjects(state);
    std::erase_if(held, [](const client::Object* item) { return !item->parent; });
    std::vector models{avatar->model.shared()};
    for (const client::Object* const item : held) {
        models.push_back(item->model.shared());
    }
    if (models == m_shown) {
        return;
    }
    if (m_turntable == nullptr) {
        makeTurntable();
    }
    m_turntable->setScene(standingFigure(state, held));
    if (m_shown.empty() || m_shown.front() != models.front()) {
        const Box& bounds = avatar->model->bounds;
        const float height = bounds.empty() ? 2 : bounds.max.z * avatar->scale();
        m_turntable->fit(Box{Vec3(0), Vec3(0, 0, height)});
    }
    m_shown = std::move(models);
}

void PaperDoll::makeTurntable() {
    m_turntable = new viewport::Turntable(m_handler.bench().data().assets);
    m_turntable->setObjectName("figure");
    m_turntable->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_turntable->setMinimumSize(80, 100);
    m_turntable->setFittedSide(viewport::Orbit::FittedSide::Height);
    m_turntable->setTurning(false);
    m_turntable->face(195, -4);
    for (QToolButton* const button : m_turntable->findChildren<QToolButton*>()) {
        button->setChecked(false);
        button->hide();
    }
    m_middle->addWidget(m_turntable);
}

void PaperDoll::dragEnterEvent(QDragEnterEvent* event) {
    const std::optional<workbench::Dragged> thing = workbench::draggedIn(event->mimeData());
    event->setAccepted(thing && takesOrders(m_handler.bench()) &&
                       meaningOfDrop(*m_handler.bench().state(), thing->object, anywhereOnTheBody));
}

void PaperDoll::dropEvent(QDropEvent* event) {
    if (const std::optional<workbench::Dragged> thing = workbench::draggedIn(event->mimeData())) {
        m_handler.drop(thing->object, anywhereOnTheBody, event->modifiers());
    }
}

} // namespace ps::panels
