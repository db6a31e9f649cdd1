#include "core/client/motion/HouseBarriers.h"

#include "core/client/Features.h"
#include "core/dat/records/Cells.h"
#include "core/net/messages/Housing.h"
#include "core/world/Assets.h"
#include "core/world/assets/Records.h"

#include <algorithm>

namespace ps::client {
namespace {

constexpr std::uint32_t monarchProperty = 26;
constexpr std::uint32_t houseOwnerProperty = 32;
constexpr std::uint32_t passesBarriers = net::object_flag::admin | 0x400000; // and ImmuneCellRestrictions

template <class Value>
void setDescribed(Object* object, std::optional<Value> net::GameDescription::* field, const Value& value) {
    if (object != nullptr) {
        auto changed = std::make_shared<net::CreateObject>(*object->description);
        changed->game.*field = value;
        object->description = std::move(changed);
    }
}

void onHouseRestrictions(Step& step, const net::HouseRestrictionsChanged& change) {
    setDescribed(step.object(change.house), &net::GameDescription::houseRestrictions, change.restrictions);
}

void onOwnerOrMonarch(Step& step, const net::ObjectProperty<ObjectId>& update) {
    if (update.key == houseOwnerProperty) {
        setDescribed(step.object(update.object), &net::GameDescription::houseOwner, update.value);
    } else if (update.key == monarchProperty) {
        setDescribed(step.object(update.object), &net::GameDescription::monarch, update.value);
    }
}

void onPlayersMonarch(Step& step, const net::PlayerProperty<ObjectId>& update) {
    if (update.key == monarchProperty) {
        setDescribed(step.avatar(), &net::GameDescription::monarch, update.value);
    }
}

bool shutsOut(const Object& house, const Object& visitor) {
    const std::optional<net::HouseRestrictions>& rules = house.game().houseRestrictions;
    const ObjectId owner = house.game().houseOwner.value_or(ObjectId());
    if (!rules || rules->open || !owner || owner == visitor.id()) {
        return false;
    }
    const bool allied = rules->monarch && visitor.game().monarch == rules->monarch;
    return !allied && rules->guests.find(visitor.id().value) == nullptr;
}

/// Reads a landblock's list of yards when first asked about it.
class HouseFinder {
public:
    explicit HouseFinder(const Step& step) : m_step(step) {}

    ObjectId operator()(CellId cell) {
        const Object* const house = m_step.state.object(houseOf(cell));
        return house != nullptr && shutsOut(*house, *m_step.state.avatar()) ? house->id() : ObjectId();
    }

private:
    ObjectId houseOf(CellId cell) {
        if (!cell.isOutdoor()) {
            const world::EnvCell* const room = m_step.state.world.cell(cell);
            return room != nullptr ? room->restriction : ObjectId();
        }
        const auto [yards, unread] = m_yards.try_emplace(cell.landblock());
        if (unread) {
            world::Problems told; // by the landblock's build
            auto info =
                world::readRecord<dat::LandBlockInfo>(m_step.assets.data(), cell.landblock().infoRecord(), told);
            yards->second = std::move(info).value_or(dat::LandBlockInfo()).restrictions;
        }
        const auto found = std::ranges::find(yards->second, cell, &dat::CellRestriction::cell);
        return found != yards->second.end() ? found->house : ObjectId();
    }

    const Step& m_step;
    std::map<LandblockId, std::vector<dat::CellRestriction>> m_yards;
};

} // namespace

void addHouseBarriers(Features& features) {
    features.onMessage(onHouseRestrictions, onOwnerOrMonarch, onPlayersMonarch);
}

physics::Barriers houseBarriers(const Step& step) {
    const Object* const player = step.state.avatar();
    if (player == nullptr || (player->game().flags & passesBarriers) == passesBarriers ||
        std::ranges::none_of(step.state.objects,
                             [player](const auto& each) { return shutsOut(each.second, *player); })) {
        return {};
    }
    return HouseFinder(step);
}

} // namespace ps::client
