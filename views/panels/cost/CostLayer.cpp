#include "views/panels/cost/CostLayer.h"

#include "core/base/QtText.h"

namespace ps::panels {

void CostLayer::setRooms(std::span<const audit::RoomCost> rooms, const audit::CostMeasure& measure) {
    m_rooms.assign(rooms.begin(), rooms.end());
    m_measure = measure;
    m_tints.reset();
    if (rooms.empty()) {
        return;
    }
    const std::int64_t most = std::max<std::int64_t>(std::ranges::max(rooms, {}, measure.value).*measure.value, 1);
    FloorTints tints;
    for (const audit::RoomCost& room : rooms) {
        tints[room.cell] = static_cast<float>(room.*measure.value) / static_cast<float>(most);
    }
    m_tints = std::make_shared<const FloorTints>(std::move(tints));
}

QStringList CostLayer::describe(const QPointF& pixel, const QTransform& toPixels, const MapContent& content) const {
    if (content.level() == nullptr) {
        return {};
    }
    const QPointF point = toPixels.inverted().map(pixel) - mapPointOf(content.plan->landblock, Vec2(0));
    const visibility::PlanCell* const cell =
        content.level()->cellAt({static_cast<float>(point.x()), static_cast<float>(point.y())});
    const auto room = cell != nullptr ? std::ranges::find(m_rooms, cell->id, &audit::RoomCost::cell) : m_rooms.end();
    if (room == m_rooms.end()) {
        return {};
    }
    return {qformat("Most {} in sight: {}", m_measure.name, withThousands((*room).*m_measure.value))};
}

} // namespace ps::panels
