#include "views/panels/assets/effects/ScriptOwners.h"

#include "core/base/BackgroundJob.h"
#include "core/dat/records/Setup.h"
#include "core/world/assets/Records.h"

#include <algorithm>

namespace ps::panels {
namespace {

effects::Owner tablesOf(const dat::Setup& setup) {
    // Spell effects are made for the human, whose tables only a server names.
    constexpr DataId human(0x02000001);
    const bool bareHuman = setup.id == human && !setup.defaultScriptTable;
    return {.scriptTable = bareHuman ? DataId(0x34000004) : setup.defaultScriptTable,
            .soundTable = bareHuman && !setup.defaultSoundTable ? DataId(0x20000001) : setup.defaultSoundTable};
}

std::vector<DataId> scriptsNamedBy(const dat::GameData& data, DataId id) {
    std::vector<DataId> named;
    world::Problems ignored;
    if (const auto table = world::readRecord<dat::PhysicsScriptTable>(data, id, ignored)) {
        for (const dat::ScriptCue& cue : table->cues) {
            for (const dat::ScriptChoice& choice : cue.choices) {
                named.push_back(choice.script);
            }
        }
    } else if (const auto script = world::readRecord<dat::PhysicsScript>(data, id, ignored)) {
        for (const dat::ScriptStep& step : script->steps) {
            if (const auto* call = std::get_if<dat::CallScriptHook>(&step.hook.detail)) {
                named.push_back(call->script);
            }
        }
    }
    return named;
}

void addOwner(ScriptOwners& owners, const dat::GameData& data, const dat::Setup& setup) {
    constexpr std::size_t mostOwners = 12;
    std::vector<DataId> pending{setup.defaultScript, tablesOf(setup).scriptTable};
    while (!pending.empty()) {
        const DataId id = pending.back();
        pending.pop_back();
        std::vector<DataId>& known = owners[id];
        if (id && known.size() < mostOwners && (known.empty() || known.back() != setup.id)) {
            known.push_back(setup.id);
            std::ranges::copy(scriptsNamedBy(data, id), std::back_inserter(pending));
        }
    }
}

} // namespace

ScriptOwners findScriptOwners(const dat::GameData& data, const JobContext& job) {
    ScriptOwners owners;
    data.forEach(dat::FileKind::Portal, {DataId(0x02000000), DataId(0x02FFFFFF)}, [&](const dat::Entry& entry) {
        world::Problems ignored;
        if (const auto setup =
                job.cancelled() ? std::nullopt : world::readRecord<dat::Setup>(data, entry.id, ignored)) {
            addOwner(owners, data, *setup);
        }
    });
    return owners;
}

effects::Owner ownerOf(const dat::GameData& data, DataId setup) {
    world::Problems ignored;
    const std::optional<dat::Setup> record = world::readRecord<dat::Setup>(data, setup, ignored);
    effects::Owner owner = record ? tablesOf(*record) : effects::Owner{};
    if (record && !record->defaultSoundTable && !data.contains<dat::SoundTable>(owner.soundTable)) {
        owner.soundTable = {}; // a guess that this data lacks is no fault of it
    }
    return owner;
}

} // namespace ps::panels
