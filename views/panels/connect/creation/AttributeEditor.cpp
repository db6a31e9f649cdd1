#include "views/panels/connect/creation/AttributeEditor.h"

#include "core/base/QtText.h"
#include "core/client/play/character/CharacterTables.h"
#include "views/workbench/widgets/Labels.h"

#include <QGridLayout>
#include <QLabel>
#include <QSlider>
#include <QSpinBox>

#include <numeric>

namespace ps::panels {

AttributeEditor::AttributeEditor()
    : m_creditsLeft(workbench::plainLabel()), m_vitals(workbench::plainLabel({}, workbench::LabelStyle::Muted)) {
    auto* grid = new QGridLayout(this);
    grid->setVerticalSpacing(10);
    grid->addWidget(m_creditsLeft, 0, 0, 1, 3);
    const client::CharacterTables names;
    for (std::size_t place = 0; place < m_controls.size(); ++place) {
        const QString name = qstr(names.nameOf(client::attributeTraits[place]));
        auto* slider = new QSlider(Qt::Horizontal);
        auto* number = new QSpinBox;
        slider->setRange(client::leastStartingAttribute, client::mostStartingAttribute);
        slider->setAccessibleName(name);
        number->setRange(client::leastStartingAttribute, client::mostStartingAttribute);
        number->setKeyboardTracking(false);
        number->setObjectName(name);
        number->setAccessibleName(name);
        const int line = grid->rowCount();
        grid->addWidget(workbench::plainLabel(name), line, 0);
        grid->addWidget(slider, line, 1);
        grid->addWidget(number, line, 2);
        const auto set = [this, place](int wanted) { setValue(place, wanted); };
        connect(slider, &QSlider::valueChanged, this, set);
        connect(number, &QSpinBox::valueChanged, this, set);
        m_controls[place] = {slider, number};
    }
    grid->addWidget(m_vitals, grid->rowCount(), 0, 1, 3);
    grid->setRowStretch(grid->rowCount(), 1);
}

void AttributeEditor::offer(const client::StartingAttributes& values, std::uint32_t credits) {
    m_values = values;
    m_credits = std::min(credits, 6U * client::mostStartingAttribute);
    showValues();
}

int AttributeEditor::creditsLeft() const {
    return static_cast<int>(m_credits) - static_cast<int>(std::accumulate(m_values.begin(), m_values.end(), 0U));
}

void AttributeEditor::setValue(std::size_t place, int wanted) {
    const int most = static_cast<int>(m_values[place]) + std::max(creditsLeft(), 0);
    m_values[place] = static_cast<std::uint32_t>(std::min(wanted, most));
    showValues();
    emit changed();
}

void AttributeEditor::showValues() {
    for (std::size_t place = 0; place < m_controls.size(); ++place) {
        const auto [slider, number] = m_controls[place];
        const QSignalBlocker quietSlider(slider);
        const QSignalBlocker quietNumber(number);
        slider->setValue(static_cast<int>(m_values[place]));
        number->setValue(static_cast<int>(m_values[place]));
    }
    m_creditsLeft->setText(qformat("{} of {} credits left{}", creditsLeft(), m_credits,
                                   creditsLeft() == 0 ? ". Lower one attribute to raise another." : ""));
}

void AttributeEditor::showVitals(const client::Character& character) {
    m_vitals->setText(qformat("Health {}, stamina {}, mana {}", character.health().maximum, character.stamina().maximum,
                              character.mana().maximum));
}

} // namespace ps::panels
