#include "views/panels/assets/sounds/SoundTablePreview.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/dat/GameData.h"
#include "core/dat/sound/SoundNames.h"
#include "core/world/Assets.h"
#include "views/panels/assets/sounds/WavePlayer.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/ItemView.h"
#include "views/workbench/widgets/Models.h"

#include <QBoxLayout>
#include <QHeaderView>

#include <algorithm>

namespace ps::panels {
namespace {

workbench::Item waveItem(const dat::GameData& data, DataId wave) {
    if (wave == DataId()) {
        return {.text = "none", .tone = workbench::Tone::Muted};
    }
    if (!data.contains<dat::Wave>(wave)) {
        return {.text = qstr(wave),
                .tone = workbench::Tone::Bad,
                .style = workbench::Item::Style::Code,
                .toolTip = "The data has no such wave."};
    }
    return workbench::linkItem(wave);
}

workbench::Row soundChoiceRow(const dat::GameData& data, const workbench::Item& cue, const dat::SoundChoice& choice) {
    return {.items = {cue, waveItem(data, choice.wave), workbench::numberItem(qformat("{:.2f}", choice.volume)),
                      workbench::numberItem(qformat("{:.0f}%", choice.probability * 100)),
                      workbench::numberItem(qformat("{:.2f}", choice.priority))}};
}

} // namespace

SoundTablePreview::SoundTablePreview(workbench::Workbench& bench)
    : m_bench(bench),
      m_model(new workbench::RowModel({{"Sound", 16},
                                       {"Wave", 11},
                                       {"Volume", 5, Qt::AlignRight},
                                       {"Chance", 5, Qt::AlignRight},
                                       {"Priority", 5, Qt::AlignRight}},
                                      this)),
      m_list(new workbench::ItemView(m_model, m_listSelection)),
      m_player(new WavePlayer(bench)) {
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(m_list, 3);
    column->addWidget(m_player, 1);

    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &SoundTablePreview::loadRow);
    connect(m_list, &QTreeView::clicked, this, &SoundTablePreview::rowClicked);
    connect(&m_listSelection, &workbench::Selection::visitRequested, m_player, &WavePlayer::play);
}

void SoundTablePreview::showRecord(const dat::Entry& entry) {
    m_list->selectionModel()->clear();
    m_model->setRows({});
    m_choices.clear();
    const dat::GameData& files = m_bench.data().assets->data();
    dat::SoundTable table;
    files.readInto(entry, table);
    std::ranges::stable_sort(table.cues, {}, &dat::SoundCue::id);

    std::vector<workbench::Row> rows;
    const auto add = [&](const workbench::Item& cue, const dat::SoundChoice& choice) {
        rows.push_back(soundChoiceRow(files, cue, choice));
        m_choices.push_back(choice);
    };
    for (const dat::SoundChoice& choice : table.defaults) {
        if (choice.wave != DataId()) {
            add({.text = "Default", .tone = workbench::Tone::Muted}, choice);
        }
    }
    for (const dat::SoundCue& cue : table.cues) {
        const workbench::Item name{.text = qstr(dat::soundName(cue.id)),
                                   .toolTip = qformat("Sound 0x{:X}. Click to play it.", cue.id)};
        if (cue.choices.empty()) {
            add(name, {.priority = 0, .probability = 0, .volume = 0});
        }
        for (const dat::SoundChoice& choice : cue.choices) {
            add(name, choice);
        }
    }
    m_model->setRows(std::move(rows));
    m_player->clear("This table has no sounds.");
    m_list->setCurrentIndex(m_model->index(0, 0));
}

void SoundTablePreview::loadRow(const QModelIndex& index) {
    if (!index.isValid()) {
        return;
    }
    const dat::SoundChoice& choice = m_choices.at(static_cast<std::size_t>(index.row()));
    if (choice.wave == DataId()) {
        m_player->clear("This sound has no wave.");
        return;
    }
    try {
        m_player->load(choice.wave, choice.volume);
    } catch (const Error& error) {
        m_player->clear(qstr(error.what()));
    }
}

void SoundTablePreview::rowClicked(const QModelIndex& index) {
    if (const auto link = index.data(workbench::targetRole).value<workbench::Target>(); !workbench::isNothing(link)) {
        m_bench.selection().select(link);
    } else {
        m_player->play();
    }
}

} // namespace ps::panels
