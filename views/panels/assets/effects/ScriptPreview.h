#pragma once

#include "core/base/BackgroundJob.h"
#include "views/panels/assets/Preview.h"
#include "views/panels/assets/effects/ScriptOwners.h"

class QComboBox;
class QSplitter;

namespace ps::workbench {
class FactSheet;
class RowModel;
} // namespace ps::workbench

namespace ps::panels {

class EffectStage;

/// Plays a physics script on a model with a list of its steps. Of a script table, the script that the user picks.
class ScriptPreview : public Preview {
public:
    explicit ScriptPreview(workbench::Workbench& bench);

    void showRecord(const dat::Entry& entry) override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeChoices();
    QWidget* makeStepList();
    const dat::GameData& data() const;
    void listEffects();
    void listIntensities();
    void listModels();
    void takeModel();
    void play();
    void listSteps(double time);

    workbench::Workbench& m_bench;
    DataId m_record;
    std::optional<dat::PhysicsScriptTable> m_table;
    std::shared_ptr<const dat::PhysicsScript> m_script; ///< The one that plays.
    std::optional<std::size_t> m_stepsTaken;            ///< As listed.
    ScriptOwners m_owners;
    DataId m_model;
    DataId m_typedModel; ///< Kept from one record to the next.

    EffectStage* m_stage;
    QSplitter* m_split;
    QComboBox* m_effects;
    QComboBox* m_intensities;
    QComboBox* m_models;
    workbench::FactSheet* m_link;
    workbench::RowModel* m_steps;
    BackgroundJob m_finder;
};

} // namespace ps::panels
