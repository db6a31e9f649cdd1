#include "views/panels/assets/effects/ScriptPreview.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/dat/GameData.h"
#include "core/effects/EffectNames.h"
#include "core/world/Assets.h"
#include "views/panels/assets/effects/EffectStage.h"
#include "views/panels/assets/effects/StepRows.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/FactSheet.h"
#include "views/workbench/widgets/Labels.h"
#include "views/workbench/widgets/LinkView.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSplitter>

namespace ps::panels {
namespace {

constexpr auto noModelText = "No model";

QComboBox* narrowComboBox(const QString& name) {
    auto* const box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(name);
    box->setToolTip(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(4);
    box->setMaxVisibleItems(20);
    return box;
}

} // namespace

ScriptPreview::ScriptPreview(workbench::Workbench& bench)
    : m_bench(bench),
      m_stage(new EffectStage(bench)),
      m_split(new QSplitter),
      m_effects(narrowComboBox("Effect")),
      m_intensities(narrowComboBox("Intensity")),
      m_models(narrowComboBox("Model")),
      m_link(new workbench::FactSheet(bench.selection())),
      m_steps(new workbench::RowModel(stepColumns(), this)) {
    m_split->setHandleWidth(1);
    m_split->addWidget(m_stage);
    m_split->addWidget(makeStepList());
    m_split->setSizes({7000, 3000});
    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(makeChoices());
    column->addWidget(m_split, 1);

    connect(m_stage, &EffectStage::timeChanged, this, &ScriptPreview::listSteps);
    connect(m_effects, &QComboBox::activated, this, [this] {
        listIntensities();
        play();
    });
    connect(m_intensities, &QComboBox::activated, this, &ScriptPreview::play);
    connect(m_models, &QComboBox::activated, this, &ScriptPreview::takeModel);
    connect(m_models->lineEdit(), &QLineEdit::returnPressed, this, &ScriptPreview::takeModel);

    // Without the owners a script still plays, at a point, so a failure needs no word.
    m_finder.start(
        [files = bench.data().assets->sharedData()](const JobContext& job) { return findScriptOwners(*files, job); },
        [this](ScriptOwners owners) {
            m_owners = std::move(owners);
            if (m_record && m_owners.contains(m_record)) {
                listModels();
                play();
            }
        },
        [](const QString&) {});
}

QLayout* ScriptPreview::makeChoices() {
    m_models->setEditable(true);
    m_models->setInsertPolicy(QComboBox::NoInsert);
    m_models->setCompleter(nullptr);
    m_models->setToolTip("Setups that play this. Type an id to play it on any other.");
    m_link->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Maximum);

    auto* const row = new QHBoxLayout;
    row->setContentsMargins(8, 0, 6, 2);
    row->setSpacing(6);
    row->addWidget(m_effects, 5);
    row->addWidget(m_intensities, 3);
    row->addWidget(m_link);
    row->addWidget(workbench::plainLabel("On", workbench::LabelStyle::Muted));
    row->addWidget(m_models, 4);
    row->addStretch();
    m_models->setMaximumWidth(fontMetrics().horizontalAdvance("0x00000000") * 2);
    return row;
}

QWidget* ScriptPreview::makeStepList() {
    // Only a click on its id follows a step's link. One elsewhere in the row goes to its time.
    auto* const list = new workbench::LinkView(m_steps, m_bench.selection(), workbench::ItemView::Shape::Table);
    list->setAccessibleName("Steps");
    list->setMinimumHeight(48);
    disconnect(list, &QTreeView::clicked, list, nullptr);
    connect(list, &QTreeView::clicked, this, [this](const QModelIndex& index) {
        const auto target = index.data(workbench::targetRole).value<workbench::Target>();
        if (workbench::isNothing(target)) {
            const double due = m_script->steps.at(static_cast<std::size_t>(index.row())).startTime;
            m_stage->seek(std::ceil(due / effects::updateInterval - 1e-5) * effects::updateInterval);
        } else {
            m_bench.selection().select(target);
        }
    });
    return list;
}

const dat::GameData& ScriptPreview::data() const {
    return m_stage->library().assets().data();
}

void ScriptPreview::showRecord(const dat::Entry& entry) {
    m_record = {};
    m_table = data().find<dat::PhysicsScriptTable>(entry.id);
    if (!m_table) {
        data().read<dat::PhysicsScript>(entry.id); // throws if it is damaged
    }
    m_record = entry.id;
    m_effects->setVisible(m_table.has_value());
    m_intensities->setVisible(m_table.has_value());
    listEffects();
    listIntensities();
    listModels();
    play();
}

void ScriptPreview::resizeEvent(QResizeEvent* event) {
    Preview::resizeEvent(event);
    m_split->setOrientation(width() > 2 * height() ? Qt::Horizontal : Qt::Vertical);
}

void ScriptPreview::listEffects() {
    std::map<std::string, std::uint32_t> byName;
    for (const dat::ScriptCue& cue : m_table ? std::span(m_table->cues) : std::span<dat::ScriptCue>()) {
        byName.emplace(effects::effectName(cue.id), cue.id);
    }
    m_effects->clear();
    for (const auto& [name, effect] : byName) {
        m_effects->addItem(qstr(name), effect);
    }
}

void ScriptPreview::listIntensities() {
    m_intensities->clear();
    const dat::ScriptCue* cue = m_table ? dat::findById(m_table->cues, m_effects->currentData().toUInt()) : nullptr;
    if (cue != nullptr) {
        for (const dat::ScriptChoice& choice : cue->choices) {
            m_intensities->addItem(qformat("Up to {:g}", choice.intensity), choice.intensity);
        }
    }
    m_intensities->setCurrentIndex(m_intensities->count() - 1);
}

void ScriptPreview::listModels() {
    std::vector<DataId> models;
    if (const auto owners = m_owners.find(m_record); owners != m_owners.end()) {
        models = owners->second;
    }
    if (m_typedModel && std::ranges::count(models, m_typedModel) == 0) {
        models.push_back(m_typedModel);
    }
    m_models->clear();
    for (const DataId model : models) {
        m_models->addItem(qstr(model));
    }
    m_models->addItem(noModelText);
    m_model = models.empty() ? DataId() : models.front();
}

void ScriptPreview::takeModel() {
    m_bench.attempt([this] {
        const QString text = m_models->currentText().trimmed();
        const DataId model = text.isEmpty() || text == noModelText ? DataId() : parseDataId(text.toStdString());
        if (model && !data().locate(dat::RecordType::Setup, model) && !data().locate(dat::RecordType::GfxObj, model)) {
            throw Error("{} is no Setup or GfxObj of this data", model);
        }
        if (!model || m_models->findText(text) < 0) {
            m_typedModel = model;
        }
        m_model = model;
        play();
    });
}

void ScriptPreview::play() {
    EffectStage::Subject subject{.script = m_record, .model = m_model, .owner = ownerOf(data(), m_model)};
    if (m_table) {
        subject.script =
            effects::chooseScript(*m_table, m_effects->currentData().toUInt(), m_intensities->currentData().toFloat());
        subject.owner.scriptTable = m_record;
        subject.note = subject.script ? "" : "The table has no script to play.";
    }
    m_link->setFacts({{"Script", workbench::linkItem(subject.script)}});
    m_link->setVisible(m_table && subject.script);

    world::Problems namedByStage;
    m_script = m_stage->library().script(subject.script, namedByStage);
    if (m_script) {
        std::ranges::transform(m_script->steps, std::back_inserter(subject.marks), &dat::ScriptStep::startTime);
        const auto needsTable = [](const dat::ScriptStep& step) { return step.hook.kind == dat::HookKind::SoundTable; };
        if (!subject.owner.soundTable && std::ranges::any_of(m_script->steps, needsTable)) {
            subject.note = "SoundTable steps are silent, as no Setup here names a table.";
        }
    }
    m_stepsTaken.reset();
    m_stage->play(std::move(subject));
}

void ScriptPreview::listSteps(double time) {
    const auto steps = m_script ? std::span(m_script->steps) : std::span<const dat::ScriptStep>();
    const auto isTaken = [time](const dat::ScriptStep& step) { return effects::hasCome(step.startTime, time); };
    const auto taken = static_cast<std::size_t>(std::ranges::partition_point(steps, isTaken) - steps.begin());
    if (std::exchange(m_stepsTaken, taken) == taken) {
        return;
    }
    std::vector<workbench::Row> rows;
    rows.reserve(steps.size());
    for (const dat::ScriptStep& step : steps) {
        rows.push_back(stepRow(step, isTaken(step)));
    }
    m_steps->setRows(std::move(rows));
}

} // namespace ps::panels
