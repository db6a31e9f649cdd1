#pragma once

#include "views/panels/play/ObjectActions.h"
#include "views/workbench/Panel.h"

class QProgressBar;
class QPushButton;

namespace ps::client {
struct Character;
}

namespace ps::workbench {
class ItemView;
class RowModel;
} // namespace ps::workbench

namespace ps::panels {

struct Extensions;

/// What the player wields and carries, and how heavy it is.
class InventoryPanel : public workbench::Panel {
public:
    explicit InventoryPanel(workbench::Workbench& bench);

    workbench::ItemView& list() const { return *m_list; }

protected:
    void refresh() override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addButtons();
    void showBurden(const client::Character& character);
    void offerVerbs();
    const client::Object* itemAt(const QModelIndex& index) const;

    /// Without a verb, the item's usual one.
    void doToCurrent(const client::Verb* verb = nullptr);

    workbench::RowModel* m_model;
    workbench::ItemView* m_list;
    QLabel* m_burdenText;
    QProgressBar* m_burden;
    QPushButton* m_usual;
    QPushButton* m_examine;
    QPushButton* m_drop;
};

void addInventory(Extensions& extensions);

} // namespace ps::panels
