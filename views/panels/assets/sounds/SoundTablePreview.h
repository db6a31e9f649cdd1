#pragma once

#include "core/dat/records/Effects.h"
#include "views/panels/assets/Preview.h"
#include "views/workbench/Selection.h"

class QModelIndex;

namespace ps::workbench {
class ItemView;
class RowModel;
} // namespace ps::workbench

namespace ps::panels {

class WavePlayer;

/// A row for each wave of each cue, over a player. A click on a wave's id goes to it, and one elsewhere plays the row.
class SoundTablePreview : public Preview {
public:
    explicit SoundTablePreview(workbench::Workbench& bench);

    void showRecord(const dat::Entry& entry) override;

private:
    void loadRow(const QModelIndex& index);
    void rowClicked(const QModelIndex& index);

    workbench::Workbench& m_bench;
    std::vector<dat::SoundChoice> m_choices; ///< By row.

    /// What the list selects. The window's selection would leave the table at every click and arrow key.
    workbench::Selection m_listSelection;

    workbench::RowModel* m_model;
    workbench::ItemView* m_list;
    WavePlayer* m_player;
};

} // namespace ps::panels
