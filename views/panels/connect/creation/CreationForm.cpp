#include "views/panels/connect/creation/CreationForm.h"

#include "core/base/QtText.h"
#include "core/client/objects/Dressing.h"
#include "core/client/play/character/CharacterTables.h"
#include "core/server/Dressing.h"
#include "core/world/Assets.h"
#include "views/panels/connect/creation/AttributeEditor.h"
#include "views/panels/connect/creation/LooksEditor.h"
#include "views/panels/connect/creation/SkillEditor.h"
#include "views/viewport/Turntable.h"
#include "views/workbench/widgets/Item.h"
#include "views/workbench/widgets/Labels.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRandomGenerator>
#include <QTabWidget>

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

std::size_t placeChosenIn(const QComboBox* box) {
    return static_cast<std::size_t>(box->currentIndex());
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

/// With the head start that the game gives: 5 ranks in a trained skill, 10 points in a specialised one.
client::Character sheetOfNewCharacter(const net::CharacterCreate& made, const world::Assets& assets) {
    client::Character sheet{.attributes = {{.start = made.strength},
                                           {.start = made.endurance},
                                           {.start = made.quickness},
                                           {.start = made.coordination},
                                           {.start = made.focus},
                                           {.start = made.self}},
                            .tables = assets.shared<client::CharacterTables>()};
    for (std::uint32_t id = 0; const net::Training training : made.skills) {
        sheet.skills.set(id++, {.ranks = static_cast<std::uint16_t>(training == net::Training::Trained ? 5 : 0),
                                .training = training,
                                .start = training == net::Training::Specialised ? 10U : 0U});
    }
    return sheet;
}

} // namespace

CreationForm::CreationForm()
    : m_content(new QWidget),
      m_tabs(new QTabWidget),
      m_pictureColumn(new QVBoxLayout),
      m_name(new QLineEdit),
      m_heritage(new QComboBox),
      m_sex(new QComboBox),
      m_profession(new QComboBox),
      m_town(new QComboBox),
      m_outcome(workbench::plainLabel({}, workbench::LabelStyle::Muted)),
      m_looks(new LooksEditor),
      m_attributes(new AttributeEditor),
      m_skills(new SkillEditor) {
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(makeBasics(), "Basics");
    m_tabs->addTab(m_looks, "Looks");
    m_tabs->addTab(m_attributes, "Attributes");
    m_tabs->addTab(m_skills, "Skills");
    m_tabs->setMinimumSize(440, 380);
    auto* randomise = new QPushButton("&Randomise Looks");
    randomise->setObjectName("randomise");
    randomise->setAutoDefault(false);
    m_pictureColumn->addWidget(randomise);
    auto* row = new QHBoxLayout(m_content);
    row->setContentsMargins({});
    row->addWidget(m_tabs, 3);
    row->addLayout(m_pictureColumn, 2);
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(m_content);
    m_content->hide();
    setFocusProxy(m_name);

    connect(m_heritage, &QComboBox::currentIndexChanged, this, [this] {
        listForHeritage();
        takeLooks(m_looks->looks());
    });
    connect(m_sex, &QComboBox::currentIndexChanged, this, [this] { takeLooks(m_looks->looks()); });
    connect(m_profession, &QComboBox::currentIndexChanged, this, &CreationForm::takeTemplate);
    connect(randomise, &QPushButton::clicked, this,
            [this] { takeLooks(client::randomLooks(gender(), QRandomGenerator::global()->generate())); });
    connect(m_looks, &LooksEditor::changed, this, &CreationForm::showFigure);
    connect(m_attributes, &AttributeEditor::changed, this, &CreationForm::showOutcome);
    connect(m_skills, &SkillEditor::changed, this, &CreationForm::showOutcome);
}

QWidget* CreationForm::makeBasics() {
    m_name->setObjectName("characterName");
    m_name->setMaxLength(client::longestCharacterName);
    m_heritage->setObjectName("heritage");
    m_sex->setObjectName("sex");
    m_profession->setObjectName("template");
    m_town->setObjectName("town");
    m_outcome->setWordWrap(true);
    m_outcome->setAlignment(Qt::AlignTop);
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->addRow("&Name", m_name);
    form->addRow("&Heritage", m_heritage);
    form->addRow("&Sex", m_sex);
    form->addRow("&Template", m_profession);
    form->addRow("Starts &in", m_town);
    form->addRow(QString(), m_outcome);
    return page;
}

void CreationForm::offer(std::shared_ptr<const world::Assets> assets) {
    m_tables = client::readCreationTables(assets->data());
    m_assets = std::move(assets);
    delete m_turntable;
    m_turntable = new viewport::Turntable(m_assets);
    m_turntable->setMinimumWidth(260);
    m_pictureColumn->insertWidget(0, m_turntable, 1);
    m_bodyInView = {};
    m_name->clear();
    m_tabs->setCurrentIndex(0);
    listOptionNames(*m_heritage, m_tables.choices.heritages);
    listForHeritage();
    takeLooks(client::randomLooks(gender(), QRandomGenerator::global()->generate()));
    m_content->show();
}

void CreationForm::withdraw() {
    m_content->hide();
    delete std::exchange(m_turntable, nullptr);
    m_assets.reset();
}

const dat::Heritage& CreationForm::heritage() const {
    return m_tables.choices.heritages.at(placeChosenIn(m_heritage));
}

const dat::Gender& CreationForm::gender() const {
    return heritage().genders.at(placeChosenIn(m_sex));
}

void CreationForm::listForHeritage() {
    listOptionNames(*m_sex, heritage().genders);
    listOptionNames(*m_profession, heritage().professions);
    m_town->clear();
    for (const std::uint32_t area : client::startingAreasOf(m_tables, heritage())) {
        m_town->addItem(qstr(m_tables.choices.startingAreas[area].name), area);
    }
    m_town->setEnabled(m_town->count() > 1);
    takeTemplate();
}

client::CharacterChoice CreationForm::templateChoice() const {
    return {placeChosenIn(m_heritage), placeChosenIn(m_sex), placeChosenIn(m_profession), "Anyone"};
}

void CreationForm::takeTemplate() {
    const net::CharacterCreate made = client::newCharacter(m_tables, templateChoice(), 0);
    m_attributes->offer({made.strength, made.endurance, made.coordination, made.quickness, made.focus, made.self},
                        heritage().attributeCredits);
    m_skills->offer(m_tables, heritage(), made.skills);
    showOutcome();
}

void CreationForm::takeLooks(const net::CharacterLooks& looks) {
    m_looks->offer(gender(), m_assets->data(), looks);
    showFigure();
}

net::CharacterCreate CreationForm::sample() const {
    client::CharacterChoice choice = templateChoice();
    choice.attributes = m_attributes->values();
    choice.skills = m_skills->skills();
    choice.looks = m_looks->looks();
    if (m_town->count() != 0) {
        choice.startArea = m_town->currentData().toUInt();
    }
    return client::newCharacter(m_tables, choice, 0);
}

net::CharacterCreate CreationForm::request() const {
    net::CharacterCreate made = sample();
    made.name = client::tidyCharacterName(m_name->text().toStdString());
    return made;
}

void CreationForm::showOutcome() {
    const net::CharacterCreate made = sample();
    const client::Character sheet = sheetOfNewCharacter(made, *m_assets);
    m_attributes->showVitals(sheet);
    m_skills->showLevels(sheet);
    QStringList lines{qformat("Strength {}, endurance {}, coordination {}, quickness {}, focus {}, self {}.",
                              made.strength, made.endurance, made.coordination, made.quickness, made.focus, made.self)};
    if (const int left = m_attributes->creditsLeft(); left > 0) {
        lines.append(qformat("{} would be lost.", counted(left, "attribute credit")));
    }
    if (m_tables.skills) {
        lines.append(qformat("Specialised: {}.", skillNamesAt(net::Training::Specialised, made, *m_tables.skills)));
        lines.append(qformat("Trained: {}.", skillNamesAt(net::Training::Trained, made, *m_tables.skills)));
        lines.append(qformat("{} kept for later.", counted(m_skills->creditsLeft(), "skill credit")));
    }
    m_outcome->setText(lines.join('\n'));
}

void CreationForm::showFigure() {
    net::CreateObject figure;
    const world::Problems problems = server::dress(figure, m_assets->data(), sample());
    const auto model = client::dressedModel(*m_assets, figure.physics, figure.appearance);
    render::Scene scene;
    scene.objects.push_back({.model = model, .position = viewport::Turntable::place()});
    m_turntable->setScene(std::move(scene));
    m_turntable->setToolTip(problems.empty() ? "Drag to turn, scroll to zoom"
                                             : workbench::plainToolTip(qformat("Part of this look is left out: {}",
                                                                               problems.front().message)));
    if (std::exchange(m_bodyInView, model->id) != model->id) {
        m_turntable->fit(model->bounds);
    }
}

} // namespace ps::panels
