#pragma once

#include "core/audit/cost/RoomCost.h"
#include "core/base/BackgroundJob.h"
#include "views/workbench/Panel.h"

#include <QPointer>

class QCheckBox;

namespace ps::workbench {
class ItemView;
}

namespace ps::panels {

class CostLayer;
class CostTable;
class MapPanel;
class MapView;
struct Extensions;

/// The rooms of the camera's landblock, by what can be drawn from them.
class CostPanel : public workbench::Panel {
public:
    CostPanel(workbench::Workbench& bench, MapPanel& map);

    const CostTable& rows() const { return *m_model; }
    const CostLayer& layer() const { return *m_layer; }

protected:
    void refresh() override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void followCamera();
    void forget();
    void measure();
    void tintMap();

    QPointer<MapView> m_mapView; ///< It may be destroyed first.
    std::shared_ptr<CostLayer> m_layer;
    CostTable* m_model;
    workbench::ItemView* m_view;
    QCheckBox* m_tint;
    QLabel* m_total;
    std::optional<LandblockId> m_landblock;
    std::optional<std::vector<audit::RoomCost>> m_rooms;
    QString m_failure;
    BackgroundJob m_job;
};

void addCost(Extensions& extensions, MapPanel& map);

} // namespace ps::panels
