#include "views/panels/connect/CreationForm.h"

#include "core/base/QtText.h"
#include "core/client/login/NewCharacter.h"
#include "views/workbench/widgets/Labels.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRandomGenerator>

namespace ps::panels {
namespace {

/// Keeps the choice if the new list has one of that name.
template <class Option>
void listOptionNames(QComboBox& box, const std::vector<Option>& options) {
    const QSignalBlocker quiet(box);
    const QString before = box.currentText();
    box.clear();
    for (const Option& option : options) {
        box.addItem(qstr(option.name));
    }
    box.setCurrentIndex(std::max(0, box.findText(before)));
}

QString skillNamesAt(net::Training level, const net::CharacterCreate& request, const dat::SkillTable& table) {
    QStringList names;
    for (const dat::Skill& skill : table.skills) {
        if (skill.id < request.skills.size() && request.skills[skill.id] == level) {
            names.append(qstr(skill.name));
        }
    }
    names.sort();
    return names.isEmpty() ? "none" : names.join(", ");
}

} // namespace

CreationForm::CreationForm()
    : m_name(new QLineEdit),
      m_heritage(new QComboBox),
      m_sex(new QComboBox),
      m_profession(new QComboBox),
      m_outcome(workbench::plainLabel({}, workbench::LabelStyle::Muted)) {
    m_name->setObjectName("characterName");
    m_name->setMaxLength(client::longestCharacterName);
    m_heritage->setObjectName("heritage");
    m_sex->setObjectName("sex");
    m_profession->setObjectName("template");
    m_outcome->setWordWrap(true);
    setFocusProxy(m_name);

    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->addRow("&Name", m_name);
    form->addRow("&Heritage", m_heritage);
    form->addRow("&Sex", m_sex);
    form->addRow("&Template", m_profession);
    form->addRow(QString(), m_outcome);

    connect(m_heritage, &QComboBox::currentIndexChanged, this, &CreationForm::listForHeritage);
    connect(m_profession, &QComboBox::currentIndexChanged, this, &CreationForm::showOutcome);
}

CreationForm::~CreationForm() = default;

void CreationForm::offer(const dat::GameData& files) {
    m_tables = std::make_unique<const client::CreationTables>(client::readCreationTables(files));
    m_name->clear();
    listOptionNames(*m_heritage, m_tables->choices.heritages);
    listForHeritage();
}

void CreationForm::listForHeritage() {
    const dat::Heritage& heritage = m_tables->choices.heritages.at(m_heritage->currentIndex());
    listOptionNames(*m_sex, heritage.genders);
    listOptionNames(*m_profession, heritage.professions);
    showOutcome();
}

client::CharacterChoice CreationForm::choice() const {
    const auto place = [](const QComboBox* box) { return static_cast<std::size_t>(box->currentIndex()); };
    return {place(m_heritage), place(m_sex), place(m_profession), m_name->text().toStdString()};
}

void CreationForm::showOutcome() {
    client::CharacterChoice sample = choice();
    sample.name = "Anyone";
    const net::CharacterCreate made = client::newCharacter(*m_tables, sample, 0);
    QString text = qformat("Strength {}, endurance {}, coordination {},\nquickness {}, focus {}, self {}.\n",
                           made.strength, made.endurance, made.coordination, made.quickness, made.focus, made.self);
    if (m_tables->skills) {
        text += qformat("Specialised: {}.\nTrained: {}.\n",
                        skillNamesAt(net::Training::Specialised, made, *m_tables->skills),
                        skillNamesAt(net::Training::Trained, made, *m_tables->skills));
    }
    m_outcome->setText(text + "Looks are chosen at random.");
}

net::CharacterCreate CreationForm::request() const {
    return client::newCharacter(*m_tables, choice(), QRandomGenerator::global()->generate());
}

} // namespace ps::panels
