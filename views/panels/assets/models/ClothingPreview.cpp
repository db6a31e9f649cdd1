#include "views/panels/assets/models/ClothingPreview.h"

#include "core/base/QtText.h"
#include "core/dat/records/Textures.h"
#include "core/world/Clothing.h"
#include "core/world/assets/Models.h"
#include "core/world/assets/Records.h"
#include "views/panels/assets/models/GameNames.h"
#include "views/panels/assets/models/PickList.h"

#include <QComboBox>
#include <QSlider>

namespace ps::panels::models {
namespace {

/// A server takes it from the wearer's weenie. Here it is the one that the garment, or else the body, was painted for.
DataId likelyBasePalette(const world::Assets& assets, const dat::ClothingFit& fit) {
    for (const dat::ClothingPart& piece : fit.parts) {
        if (const DataId palette =
                piece.model ? world::basePaletteOf(assets, *assets.partShape(piece.model)) : DataId()) {
            return palette;
        }
    }
    const auto body = assets.model(fit.id);
    for (const world::Part& part : body->parts) {
        if (const DataId palette = world::basePaletteOf(assets, *part.shape)) {
            return palette;
        }
    }
    return {};
}

} // namespace

ClothingPreview::ClothingPreview(workbench::Workbench& bench)
    : ExhibitPreview(bench, "Parts", Lists::Short),
      m_wearer(addChoice("Worn by")),
      m_dye(addChoice("Palette template")),
      m_shade(new QSlider(Qt::Horizontal)),
      m_changes(addList("Changes", {"What", "From", "To"})) {
    m_shade->setPageStep(1);
    m_shade->setMinimumWidth(50);
    addAbove(m_shade, "Shade");
    connect(m_wearer, &QComboBox::activated, this, [this] { rebuild(Change::Subject); });
    connect(m_dye, &QComboBox::activated, this, [this] {
        countShades();
        rebuild(Change::Look);
    });
    connect(m_shade, &QSlider::valueChanged, this, [this] { rebuild(Change::Look); });
}

void ClothingPreview::showRecord(const dat::Entry& entry) {
    m_table = assets().data().read<dat::ClothingTable>(entry.id);
    std::ranges::sort(m_table.fits, {}, &dat::ClothingFit::id);
    std::ranges::sort(m_table.dyes, {}, &dat::ClothingDye::id);

    const QString lastWearer = m_wearer->currentText();
    m_wearer->clear();
    for (const dat::ClothingFit& fit : m_table.fits) {
        m_wearer->addItem(qformat("On {}", fit.id));
    }
    m_wearer->setCurrentText(lastWearer);
    m_dye->clear();
    for (const dat::ClothingDye& dye : m_table.dyes) {
        m_dye->addItem(paletteTemplateName(dye.id));
    }
    m_dye->addItem("Undyed");
    countShades();
    rebuild(Change::Subject);
}

const dat::ClothingDye* ClothingPreview::chosenDye() const {
    return m_dye->currentIndex() < std::ssize(m_table.dyes) ? &m_table.dyes[m_dye->currentIndex()] : nullptr;
}

void ClothingPreview::countShades() {
    std::size_t shades = 1;
    if (const dat::ClothingDye* const dye = chosenDye()) {
        world::Problems toldOnDressing;
        for (const dat::DyedRanges& dyed : dye->palettes) {
            const auto set = world::readRecord<dat::PaletteSet>(assets().data(), dyed.paletteSet, toldOnDressing);
            shades = std::max(shades, set ? set->palettes.size() : 0);
        }
    }
    const QSignalBlocker quiet(m_shade);
    m_shade->setMaximum(static_cast<int>(shades) - 1);
    m_shade->setEnabled(shades > 1);
}

void ClothingPreview::rebuild(Change change) {
    if (m_table.fits.empty()) {
        m_changes->setRows({});
        setExhibit({}, change, "It fits no Setup.");
        return;
    }
    const dat::ClothingFit& fit = m_table.fits[m_wearer->currentIndex()];
    const double shade = m_shade->value() / std::max<double>(m_shade->maximum(), 1);
    world::Problems problems;
    world::Appearance worn = world::garmentOn(fit, chosenDye(), shade, assets().data(), problems);
    std::erase_if(worn.partSwaps, [](const dat::PartSwap& swap) { return !swap.model; });
    std::erase_if(worn.textureSwaps, [](const dat::TextureSwap& swap) { return !swap.from || !swap.to; });
    worn.basePalette = likelyBasePalette(assets(), fit);

    Exhibit dressed = exhibitOfParts(heldAtLevel(*assets().model(fit.id, worn), 0));
    world::mergeProblems(dressed.problems, problems);
    QString remark;
    if (!worn.subPalettes.empty()) {
        remark = worn.basePalette ? qformat("Shade {:.2f}, over its images' own palette {}.", shade, worn.basePalette)
                                  : "None of its images has a palette to dye.";
    }
    setExhibit(std::move(dressed), change, remark);
    listChanges(fit, worn);
}

void ClothingPreview::listChanges(const dat::ClothingFit& fit, const dat::ObjDesc& worn) {
    using workbench::Item;
    using workbench::linkItem;
    const auto body = assets().model(fit.id);
    std::vector<std::vector<Item>> rows{{{"Wearer"}, linkItem(fit.id)}};
    for (const dat::PartSwap& swap : worn.partSwaps) {
        rows.push_back({{qformat("Part {}", swap.part)},
                        swap.part < body->parts.size() ? linkItem(body->parts[swap.part].shape->id)
                                                       : Item{"No such part", workbench::Tone::Muted},
                        linkItem(swap.model)});
    }
    for (const dat::TextureSwap& swap : worn.textureSwaps) {
        rows.push_back({{qformat("Texture of part {}", swap.part)}, linkItem(swap.from), linkItem(swap.to)});
    }
    for (const dat::SubPalette& range : worn.subPalettes) {
        rows.push_back({{qformat("Colours {} to {}", range.first, range.first + range.count - 1)},
                        worn.basePalette ? linkItem(worn.basePalette) : Item(),
                        linkItem(range.palette)});
    }
    if (const dat::ClothingDye* const dye = chosenDye(); dye != nullptr && dye->icon) {
        rows.push_back({{"Icon"}, {}, linkItem(dye->icon)});
    }
    m_changes->setRows(rows);
}

} // namespace ps::panels::models
