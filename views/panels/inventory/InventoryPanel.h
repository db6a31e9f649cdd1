#pragma once

#include "core/base/Ids.h"
#include "views/workbench/Panel.h"

class QProgressBar;
class QPushButton;

namespace ps::client {
struct ClientState;
struct Object;
} // namespace ps::client

namespace ps::workbench {
class IconGrid;
}

namespace ps::panels {

struct Extensions;
class ItemHandler;
class PaperDoll;

/// What the player wears and carries, one pack at a time, and how heavy it is.
class InventoryPanel : public workbench::Panel {
public:
    explicit InventoryPanel(ItemHandler& handler);

protected:
    void refresh() override;

private:
    void addButtons();
    void serveGrids();
    void showPacks(const client::ClientState& state);
    void showItems(const client::ClientState& state);
    void showLoad(const client::ClientState& state);
    void showSelected(const client::Object* item);

    /// Null unless something that the player has is selected.
    const client::Object* selectedItem() const;

    ItemHandler& m_handler;
    PaperDoll* m_doll;
    workbench::IconGrid* m_packs;
    workbench::IconGrid* m_items;
    QProgressBar* m_burden;
    QLabel* m_coins;
    QLabel* m_name;
    QPushButton* m_usual = nullptr;
    QPushButton* m_examine = nullptr;
    QPushButton* m_split = nullptr;
    QPushButton* m_drop = nullptr;
    ObjectId m_pack;     ///< The one on show.
    ObjectId m_revealed; ///< The selection whose pack was last turned to.
};

/// The inventory, container and book panels, the shortcut bar, and dropping on the viewport. After the play tools,
/// whose clicks it must see first.
void addInventory(Extensions& extensions);

} // namespace ps::panels
