#pragma once

#include "views/panels/map/MapLayer.h"
#include "views/workbench/widgets/Labels.h"

namespace ps::workbench {
class Workbench;
}

namespace ps::panels {

/// What a player's map has on it: the player, and the ways out and the people that the client knows of.
class PlayerMarks : public MapLayer {
public:
    enum class Kind { Fellow, Portal, Lifestone, Townsfolk, Door }; ///< The first has first call on room for a name.

    struct Mark {
        Kind kind = Kind::Door;
        ObjectId id;
        QString name;
        QPointF point; ///< As mapPointOf() gives it.
    };

    explicit PlayerMarks(workbench::Workbench& bench) : m_bench(bench) {}

    static std::vector<workbench::Legend::Entry> legend();

    /// Those on the level or the land that is on show.
    std::vector<Mark> marks(const MapContent& content) const;

    void paint(QPainter& painter, const QTransform& toPixels, const MapContent& content) const override;
    QStringList describe(const QPointF& pixel, const QTransform& toPixels, const MapContent& content) const override;
    workbench::Target targetAt(const QPointF& pixel, const QTransform& toPixels,
                               const MapContent& content) const override;

private:
    std::optional<Mark> markAt(const QPointF& pixel, const QTransform& toPixels, const MapContent& content) const;

    workbench::Workbench& m_bench;
};

} // namespace ps::panels
