#include "views/panels/export/AssetExport.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/QtText.h"
#include "core/client/ClientState.h"
#include "core/dat/GameData.h"
#include "core/world/Assets.h"
#include "views/panels/Extensions.h"
#include "views/panels/assets/RecordTargets.h"
#include "views/viewport/Viewport.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/SaveDialog.h"

#include <QAction>
#include <QDir>

namespace ps::panels {
namespace {

using formats::ExportSubject;

ExportChoice namedChoice(const ExportSubject& subject) {
    QString text = qstr(subject);
    text[0] = text[0].toUpper();
    return {text, subject};
}

std::optional<ExportChoice> choiceOfStatic(const client::ClientState& state, const workbench::StaticId& id) {
    const world::LandblockSnapshot* const block = state.world.landblock(id.landblock);
    if (block == nullptr || id.index >= (id.building ? block->buildings.size() : block->statics.size())) {
        return std::nullopt;
    }
    const auto& model = id.building ? block->buildings[id.index].model : block->statics[id.index].model;
    return namedChoice({.id = model->id, .dressed = model});
}

ExportChoice choiceOfObject(const client::Object& object) {
    return {qformat("{}, as it is dressed", object.name()),
            {.id = object.model->id, .dressed = object.model.shared(), .scale = object.scale()},
            object.description->physics.motionTable.value_or(DataId())};
}

std::optional<ExportChoice> choiceOfRecord(const workbench::Workbench& bench, const workbench::Target& target) {
    const auto& assets = bench.data().assets;
    const auto entry = assets ? recordOfTarget(target, assets->data(), bench.state()) : std::nullopt;
    if (entry && entry->type() == dat::RecordType::LandBlockInfo) {
        return namedChoice(ExportSubject::of(CellId(entry->id.value).landblock()));
    }
    return entry && formats::exportFormatOf(entry->type()) ? std::optional(namedChoice({entry->id, entry->file}))
                                                           : std::nullopt;
}

std::optional<ExportChoice> choiceOfSelection(workbench::Workbench& bench) {
    const workbench::Selection& selection = bench.selection();
    const client::ClientState* const state = bench.state();
    if (const auto* const fixed = selection.as<workbench::StaticId>(); fixed != nullptr && state != nullptr) {
        return choiceOfStatic(*state, *fixed);
    }
    const auto* const guid = selection.as<ObjectId>();
    const client::Object* const object = guid != nullptr && state != nullptr ? state->object(*guid) : nullptr;
    return object != nullptr ? choiceOfObject(*object) : choiceOfRecord(bench, selection.current());
}

} // namespace

std::vector<ExportChoice> exportChoices(workbench::Workbench& bench) {
    std::vector<ExportChoice> choices;
    if (const auto selected = choiceOfSelection(bench); selected && formats::exportFormatOf(selected->subject.type())) {
        choices.push_back(*selected);
    }
    if (const auto clicked = choices.empty() ? std::nullopt : choiceOfRecord(bench, bench.selection().surface())) {
        choices.push_back(*clicked);
    }
    if (const CellId here = bench.state() != nullptr ? bench.state()->position().cell : CellId()) {
        const ExportSubject block = ExportSubject::of(here.landblock());
        if (choices.empty() || choices.front().subject.id != block.id) {
            choices.push_back({qformat("Landblock {}, where you are", here.landblock()), block});
        }
    }
    return choices;
}

AssetExport::AssetExport(workbench::Workbench& bench, QWidget& parent)
    : QObject(&parent), m_bench(bench), m_parent(parent) {}

void AssetExport::ask() {
    if (m_job.running()) {
        throw Error("The last export is still being written. Try again when it is done.");
    }
    const auto assets = m_bench.data().assets;
    std::vector<ExportChoice> choices = assets ? exportChoices(m_bench) : std::vector<ExportChoice>();
    if (choices.empty()) {
        throw Error("There is nothing to export: select a model, cell, landblock, image or sound first.");
    }
    ExportSubject subject = choices.front().subject;
    formats::ExportOptions options;
    if (formats::exportFormatOf(subject.type()) == formats::ExportFormat::Glb) {
        AssetDialog dialog(assets->sharedData(), std::move(choices), &m_parent);
        if (dialog.exec() != QDialog::Accepted) {
            return;
        }
        subject = dialog.subject();
        options = dialog.options();
    }
    const QString suffix = qstr(suffixOf(formats::exportFormatOf(subject.type()).value()));
    const QString path = askWhereToSave(
        m_bench, m_parent, {qformat("Export {}", subject), suffix.toUpper(), qformat("{}.{}", subject.id, suffix)});
    if (!path.isEmpty()) {
        start(subject, options, path);
    }
}

void AssetExport::start(const ExportSubject& subject, const formats::ExportOptions& options, const QString& path) {
    using Warnings = std::optional<std::vector<std::string>>;
    m_bench.setActivity("export", {{qformat("Exporting {}", subject), -1, [this] { m_job.cancel(); }}});
    m_job.start(
        [assets = m_bench.data().assets, subject, options, path](const JobContext& job) -> Warnings {
            formats::Exported exported = formats::exportFile(assets, subject, options);
            if (job.cancelled()) {
                return std::nullopt;
            }
            writeFile(path, exported.file);
            return std::move(exported.warnings);
        },
        [this, path](const Warnings& warnings) { finish(path, warnings); },
        [this](const QString& message) {
            m_bench.setActivity("export", {});
            m_bench.announce({message, workbench::Tone::Bad});
        });
}

/// Without warnings, not even an empty list, it was cancelled.
void AssetExport::finish(const QString& path, const std::optional<std::vector<std::string>>& warnings) {
    m_bench.setActivity("export", {});
    if (!warnings) {
        m_bench.log().add("The export was cancelled, and nothing was written.");
    } else if (warnings->empty()) {
        announceSaved(m_bench, path);
    } else {
        for (const std::string& warning : std::span(*warnings).subspan(1)) {
            m_bench.log().add("Export: " + qstr(warning));
        }
        const std::string others =
            warnings->size() > 1 ? fmt::format(" The log has {} more.", warnings->size() - 1) : std::string();
        m_bench.announce({qformat("Saved {}, but {}.{}", QDir::toNativeSeparators(path), warnings->front(), others),
                          workbench::Tone::Warning});
    }
}

void addAssetExport(Extensions& extensions) {
    workbench::Workbench& bench = extensions.bench;
    auto* exporter = new AssetExport(bench, extensions.viewport);
    QAction* action = bench.actions().add(
        {.id = "file.export",
         .text = "Export Selection…",
         .menu = "File/Export",
         .group = 62,
         .icon = {"M 12 4 L 12 15 M 8 11 L 12 15 16 11 M 5 16 L 5 20 19 20 19 16"},
         .help = "The selected model, cell, image or sound, or the landblock that you are in, as glTF, PNG or WAV."},
        [exporter] { exporter->ask(); });
    action->setIconText("Export…");
    // Beside a record that has no export, its button must not offer the landblock instead.
    QObject::connect(&bench.selection(), &workbench::Selection::changed, exporter, [&bench, action] {
        try {
            action->setEnabled(bench.selection().as<DataId>() == nullptr || choiceOfSelection(bench).has_value());
        } catch (const Error&) {
            action->setEnabled(true); // the directory is damaged, which an attempt will tell
        }
    });
}

} // namespace ps::panels
