#pragma once

#include "core/base/BackgroundJob.h"
#include "core/formats/map/MapSheet.h"
#include "views/panels/map/MapPainter.h"
#include "views/workbench/Panel.h"

class QBoxLayout;
class QComboBox;

namespace ps::panels {

class Audits;
class MapView;
struct Extensions;

/// A dungeon level by level, or the world's terrain. It follows the eye and the selection, whichever moved last.
/// In the Play layout it is a player's map, which follows the player.
class MapPanel : public workbench::Panel {
public:
    MapPanel(workbench::Workbench& bench, const Audits& audits);

    MapView& view() const { return *m_view; }

    /// Call view().update() when what it draws has changed.
    void addLayer(std::shared_ptr<const MapLayer> layer);

    /// The part that is on show, with its legend, as PNG. Throws an Error if it cannot be written.
    void exportPicture(const QString& path) const;

    /// All levels of the landblock on show, as the `map` command draws them. It works in the background, and
    /// announces how it ended.
    void exportSheet(const QString& path, formats::MapFormat format);

protected:
    void refresh() override;

private:
    void announceFailure(const QString& message);
    void addExportButton(QBoxLayout& bar);
    void askToExportSheet(const QString& kind, formats::MapFormat format);
    void forgetData();
    void setForPlayer(bool forPlayer);
    void followPlayer();
    void followEyeAndSelection();
    void readPlan(LandblockId block);
    void readTerrain();
    void listLevels();
    void showFocus();
    void showLevel(std::optional<std::size_t> level);

    const Audits& m_audits;
    MapView* m_view;
    QComboBox* m_levels;
    QWidget* m_tools;
    QWidget* m_legend;
    QWidget* m_playersLegend;
    std::vector<std::shared_ptr<const MapLayer>> m_layers;
    std::shared_ptr<const MapLayer> m_playerMarks;

    MapContent m_content;
    CellId m_followedEye;
    QPointF m_followedPlayer;
    CellId m_focus; ///< What to show. Its number is 0xFFFF for a whole landblock.
    bool m_focusShown = true;
    std::optional<LandblockId> m_planWanted;
    std::optional<LandblockId> m_planFramed;
    bool m_terrainWanted = false;
    bool m_terrainFramed = false;
    BackgroundJob m_planReader;
    BackgroundJob m_terrainReader;
    BackgroundJob m_sheetWriter;
};

MapPanel& addMap(Extensions& extensions, const Audits& audits);

} // namespace ps::panels
