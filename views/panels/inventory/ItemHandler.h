#pragma once

#include "views/panels/inventory/Drops.h"

#include <QObject>

#include <functional>

class QPoint;
class QWidget;

namespace ps::client {
struct Object;
}

namespace ps::workbench {
class IconGrid;
class Workbench;
} // namespace ps::workbench

namespace ps::panels {

/// What clicks, menus and drops do to an item, in whichever widget shows it.
class ItemHandler : public QObject {
    Q_OBJECT

public:
    /// Dialogs open over `viewport`, which owns this.
    ItemHandler(workbench::Workbench& bench, QWidget& viewport);

    workbench::Workbench& bench() const { return m_bench; }

    /// Gives a grid of items the usual behaviour. `siteOf` says what a cell is as a place to drop on.
    void serve(workbench::IconGrid& grid, const std::function<DropSite(int index)>& siteOf);

    /// Selects it, unless it is the target that is being asked for.
    void click(ObjectId object);

    /// What a double click does. For a key or the like, that is to ask for a target.
    void activate(ObjectId item);
    QString activationLabel(const client::Object& item) const;

    /// With Shift, it first asks how many.
    void drop(ObjectId item, const DropSite& site, Qt::KeyboardModifiers modifiers = {});
    void askToSplit(ObjectId item);
    void post(const client::Command& command) const;

    /// Empty unless a target is being asked for.
    QString targetPrompt() const;
    void stopAiming();

signals:
    void aimChanged();

private:
    enum class Aim { Use, Give };

    const client::Object* objectOf(ObjectId id) const;
    bool asksForTarget(const client::Object& item) const;
    void startAiming(ObjectId item, Aim aim);
    void popUpMenu(const client::Object& item, const QPoint& point);
    void askHowMany(const client::Object& stack, int most, const std::function<void(std::uint16_t)>& then);
    void askForInscription(const client::Object& item);

    workbench::Workbench& m_bench;
    QWidget& m_viewport;
    ObjectId m_aimed;
    Aim m_aim = Aim::Use;
};

} // namespace ps::panels
