#include "views/panels/connect/creation/LooksEditor.h"

#include "core/base/QtText.h"
#include "core/dat/records/CharGen.h"
#include "core/world/assets/Records.h"
#include "views/panels/assets/models/GameNames.h"
#include "views/workbench/widgets/Labels.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QRegularExpression>
#include <QSlider>

namespace ps::panels {
namespace {

using NewLooks = net::CharacterLooks;

constexpr int shadeSteps = 100;

void listNumbered(QComboBox& box, std::string_view noun, std::size_t count) {
    for (std::uint32_t place = 0; place < count; ++place) {
        box.addItem(qformat("{} {}", noun, place + 1), place);
    }
}

/// One that is not listed picks another by its number, so that random looks stay random.
void chooseValue(QComboBox& box, std::uint32_t wanted) {
    const int found = box.findData(wanted);
    box.setCurrentIndex(found >= 0 ? found
                                   : static_cast<int>(wanted % static_cast<unsigned>(std::max(box.count(), 1))));
    box.setVisible(box.count() > 1);
}

/// "Dark Blue".
QString dyeName(std::uint32_t dye) {
    static const QRegularExpression wordBreak("(?<=[a-z])(?=[A-Z])");
    return models::paletteTemplateName(dye).section(" (", 0, 0).replace(wordBreak, " ");
}

} // namespace

LooksEditor::LooksEditor()
    : m_noChoice(workbench::plainLabel("The open data offers no choice of looks.", workbench::LabelStyle::Muted)) {
    auto* grid = new QGridLayout(this);
    addRow(*grid, {.title = "Skin", .shade = &NewLooks::skinShade});
    addRow(*grid, {"Hair", &NewLooks::hairStyle, &NewLooks::hairColour, &NewLooks::hairShade});
    addRow(*grid, {"Eyes", &NewLooks::eyes, &NewLooks::eyeColour});
    addRow(*grid, {"Nose", &NewLooks::nose});
    addRow(*grid, {"Mouth", &NewLooks::mouth});
    addRow(*grid, {"Headgear", &NewLooks::headgearStyle, &NewLooks::headgearColour, &NewLooks::headgearShade,
                   &dat::Gender::headgear});
    addRow(*grid,
           {"Shirt", &NewLooks::shirtStyle, &NewLooks::shirtColour, &NewLooks::shirtShade, &dat::Gender::shirts});
    addRow(*grid, {"Trousers", &NewLooks::trousersStyle, &NewLooks::trousersColour, &NewLooks::trousersShade,
                   &dat::Gender::trousers});
    addRow(*grid, {"Footwear", &NewLooks::footwearStyle, &NewLooks::footwearColour, &NewLooks::footwearShade,
                   &dat::Gender::footwear});
    grid->addWidget(m_noChoice, grid->rowCount(), 0, 1, -1);
    grid->setRowStretch(grid->rowCount(), 1);
    for (const int column : {1, 2, 3}) {
        grid->setColumnStretch(column, 1);
    }
}

void LooksEditor::addRow(QGridLayout& grid, Row row) {
    const int line = static_cast<int>(m_rows.size());
    row.label = workbench::plainLabel(row.title);
    row.styles = new QComboBox;
    row.colours = new QComboBox;
    row.shades = new QSlider(Qt::Horizontal);
    row.shades->setMaximum(shadeSteps);
    row.shades->setToolTip("Shade");
    int column = 0;
    grid.addWidget(row.label, line, column);
    for (const auto& [control, role] : {std::pair<QWidget*, const char*>(row.styles, "style"),
                                        std::pair<QWidget*, const char*>(row.colours, "colour"),
                                        std::pair<QWidget*, const char*>(row.shades, "shade")}) {
        control->setAccessibleName(qformat("{} {}", row.title, role));
        control->setObjectName(control->accessibleName());
        control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid.addWidget(control, line, ++column);
    }
    connect(row.styles, &QComboBox::currentIndexChanged, this, [this, row] {
        listColours(row, row.colours->currentData().toUInt());
        emit changed();
    });
    connect(row.colours, &QComboBox::currentIndexChanged, this, &LooksEditor::changed);
    connect(row.shades, &QSlider::valueChanged, this, &LooksEditor::changed);
    m_rows.push_back(row);
}

void LooksEditor::offer(const dat::Gender& gender, const dat::GameData& files, const NewLooks& looks) {
    m_gender = &gender;
    m_data = &files;
    bool anyChoice = false;
    for (const Row& row : m_rows) {
        const QSignalBlocker quiet(row.shades);
        row.shades->setValue(row.shade != nullptr ? qRound(looks.*row.shade * shadeSteps) : 0);
        listStyles(row, row.style != nullptr ? looks.*row.style : 0);
        listColours(row, row.colour != nullptr ? looks.*row.colour : 0);
        const bool hasChoice = !row.styles->isHidden() || !row.colours->isHidden() || !row.shades->isHidden();
        row.label->setVisible(hasChoice);
        anyChoice = anyChoice || hasChoice;
    }
    m_noChoice->setVisible(!anyChoice);
}

void LooksEditor::listStyles(const Row& row, std::uint32_t wanted) {
    const QSignalBlocker quiet(row.styles);
    row.styles->clear();
    if (row.style == &NewLooks::headgearStyle) {
        row.styles->addItem("None", NewLooks::noHeadgear);
    }
    if (row.garments != nullptr) {
        for (std::uint32_t place = 0; const dat::Garment& garment : m_gender->*row.garments) {
            row.styles->addItem(qstr(garment.name), place++);
        }
    }
    for (const auto& [style, count] :
         {std::pair(&NewLooks::hairStyle, m_gender->hairStyles.size()),
          std::pair(&NewLooks::eyes, m_gender->eyes.size()), std::pair(&NewLooks::nose, m_gender->noses.size()),
          std::pair(&NewLooks::mouth, m_gender->mouths.size())}) {
        listNumbered(*row.styles, "Style", style == row.style ? count : 0);
    }
    chooseValue(*row.styles, wanted);
}

void LooksEditor::listColours(const Row& row, std::uint32_t wanted) {
    const QSignalBlocker quiet(row.colours);
    row.colours->clear();
    for (const std::uint32_t dye : dyesOf(row)) {
        row.colours->addItem(dyeName(dye), dye);
    }
    listNumbered(*row.colours, "Colour", row.colour == &NewLooks::hairColour ? m_gender->hairColours.size() : 0);
    listNumbered(*row.colours, "Colour", row.colour == &NewLooks::eyeColour ? m_gender->eyeColours.size() : 0);
    chooseValue(*row.colours, wanted);
    const bool isSkin = row.shade == &NewLooks::skinShade && m_gender->skinPaletteSet;
    row.shades->setVisible(isSkin || (row.shade != nullptr && row.colours->count() != 0));
}

/// Those of the sex's dyes that the chosen garment comes in.
std::vector<std::uint32_t> LooksEditor::dyesOf(const Row& row) const {
    const std::uint32_t style = row.styles->currentData().toUInt();
    if (row.garments == nullptr || style >= (m_gender->*row.garments).size()) {
        return {};
    }
    world::Problems shownByThePreview;
    const auto table = world::readRecord<dat::ClothingTable>(*m_data, (m_gender->*row.garments)[style].clothingTable,
                                                             shownByThePreview);
    std::vector<std::uint32_t> dyes = m_gender->clothingDyes;
    std::erase_if(dyes, [&table](std::uint32_t dye) { return table && dat::findById(table->dyes, dye) == nullptr; });
    return dyes;
}

NewLooks LooksEditor::looks() const {
    NewLooks chosen;
    for (const Row& row : m_rows) {
        if (row.style != nullptr) {
            chosen.*row.style = row.styles->currentData().toUInt();
        }
        if (row.colour != nullptr) {
            chosen.*row.colour = row.colours->currentData().toUInt();
        }
        if (row.shade != nullptr) {
            chosen.*row.shade = static_cast<double>(row.shades->value()) / shadeSteps;
        }
    }
    return chosen;
}

} // namespace ps::panels
