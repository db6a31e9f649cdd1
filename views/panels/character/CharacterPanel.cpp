#include "views/panels/character/CharacterPanel.h"

#include "core/base/QtText.h"
#include "core/client/play/character/CharacterTables.h"
#include "core/client/play/character/Growth.h"
#include "core/client/play/character/Titles.h"
#include "core/session/Session.h"
#include "core/world/Assets.h"
#include "views/panels/Extensions.h"
#include "views/panels/character/TraitList.h"
#include "views/panels/play/ObjectActions.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/Labels.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QProgressBar>
#include <QScrollArea>
#include <QTabWidget>

namespace ps::panels {
namespace {

constexpr int levelBarSteps = 1000;

/// Those that change what a server does.
constexpr auto optionsOnSheet = [] {
    using enum client::CharacterOption;
    return std::array{std::pair(RepeatAttacks, "Repeat attacks"),
                      std::pair(LeadTargets, "Lead moving targets"),
                      std::pair(AskBeforeCrafting, "Ask before crafting"),
                      std::pair(AcceptGifts, "Let players give me items"),
                      std::pair(IgnoreTradeRequests, "Ignore trade requests"),
                      std::pair(IgnoreFellowshipRequests, "Ignore fellowship requests"),
                      std::pair(AcceptFellowshipRequests, "Join fellowships without being asked"),
                      std::pair(ShareLoot, "Share loot with fellows"),
                      std::pair(IgnoreAllegianceRequests, "Ignore oaths of allegiance"),
                      std::pair(AllegianceLogins, "Tell me when allies log in"),
                      std::pair(AppearOffline, "Appear offline"),
                      std::pair(ShowHelm, "Show my helm"),
                      std::pair(ShowCloak, "Show my cloak")};
}();

} // namespace

CharacterPanel::CharacterPanel(workbench::Workbench& bench)
    : Panel(bench),
      m_name(workbench::plainLabel({}, workbench::LabelStyle::Strong)),
      m_level(workbench::plainLabel({}, workbench::LabelStyle::Strong)),
      m_titles(new QComboBox),
      m_progress(new QProgressBar),
      m_facts(new QFormLayout),
      m_toNextLevel(workbench::plainLabel()),
      m_total(workbench::plainLabel()),
      m_unassigned(workbench::plainLabel()),
      m_credits(workbench::plainLabel()),
      m_burden(workbench::plainLabel()),
      m_vitae(workbench::plainLabel()),
      m_attributes(new TraitList(bench, "attributes")),
      m_skills(new TraitList(bench, "skills")) {
    addHead();
    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    tabs->addTab(m_attributes, "Attributes");
    tabs->addTab(m_skills, "Skills");
    tabs->addTab(makeOptionsPage(), "Options");
    body().addWidget(tabs, 1);
    setFocusProxy(tabs);

    watchState(session::Session::LoggingIn);
    watchSlice<client::Character>();
    watchSlice<client::CharacterTitles>();
    watchSlice<client::CharacterOptions>();
}

void CharacterPanel::addHead() {
    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_titles->setObjectName("titles");
    m_titles->setToolTip("The title that others see");
    m_titles->setPlaceholderText("No title");
    m_titles->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_progress->setRange(0, levelBarSteps);
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(6);
    m_unassigned->setObjectName("unassigned");
    m_burden->setToolTip("Above 100% you run slower and jump lower.");
    m_vitae->setToolTip("The penalty for dying, on vitals and skills. Experience works it off.");
    m_facts->setVerticalSpacing(1);
    for (const auto& [title, value] :
         {std::pair("To the next level", m_toNextLevel), std::pair("Total experience", m_total),
          std::pair("Unassigned", m_unassigned), std::pair("Skill credits", m_credits), std::pair("Burden", m_burden),
          std::pair("Vitae", m_vitae)}) {
        value->setAlignment(Qt::AlignRight);
        m_facts->addRow(workbench::plainLabel(title, workbench::LabelStyle::Muted), value);
    }

    auto* names = new QHBoxLayout;
    names->addWidget(m_name, 1);
    names->addWidget(m_level);
    auto* head = new QVBoxLayout;
    head->setContentsMargins(8, 8, 8, 8);
    head->setSpacing(6);
    head->addLayout(names);
    head->addWidget(m_titles);
    head->addWidget(m_progress);
    head->addLayout(m_facts);
    body().addLayout(head);

    connect(m_titles, &QComboBox::activated, this, [this] {
        if (takesOrders(bench())) {
            bench().session()->post(client::command::ShowTitle{m_titles->currentData().toUInt()});
        }
        invalidate();
    });
}

QWidget* CharacterPanel::makeOptionsPage() {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    for (const auto& [option, text] : optionsOnSheet) {
        auto* box = new QCheckBox(text);
        box->setObjectName(qstr(option));
        column->addWidget(box);
        m_options.emplace_back(box, option);
        connect(box, &QCheckBox::clicked, this, [this, changed = option](bool on) {
            if (takesOrders(bench())) {
                bench().session()->post(client::command::SetOption{changed, on});
            }
        });
    }
    column->addStretch();
    auto* scroll = new QScrollArea;
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setWidgetResizable(true);
    scroll->setWidget(page);
    return scroll;
}

void CharacterPanel::refresh() {
    const client::ClientState* const state = bench().state();
    if (state == nullptr || state->slice<client::Character>().attributes == net::Attributes()) {
        showEmpty("No character", "A server describes the character as it enters the world.");
        return;
    }
    const client::Character& character = state->slice<client::Character>();
    showStanding(character);
    showTitles(*state);
    showTraits(character);
    for (const auto& [box, option] : m_options) {
        box->setChecked(state->slice<client::CharacterOptions>().isOn(option));
        box->setEnabled(takesOrders(bench()));
    }
}

void CharacterPanel::showStanding(const client::Character& character) {
    using workbench::Tone;
    m_name->setText(qstr(character.properties.strings.valueOr(net::property::stringName, {})));
    m_level->setText(qformat("Level {}", character.level()));
    const std::optional<client::LevelProgress> progress = progressToNextLevel(character);
    m_progress->setVisible(progress.has_value());
    m_facts->setRowVisible(m_toNextLevel, progress.has_value());
    if (progress) {
        workbench::showValue(*m_progress, qRound(levelBarSteps * static_cast<double>(progress->gained) /
                                                 static_cast<double>(progress->span)));
        m_toNextLevel->setText(qstr(withThousands(static_cast<long long>(progress->span - progress->gained))));
    }
    m_total->setText(qstr(withThousands(character.totalExperience())));
    m_unassigned->setText(qstr(withThousands(character.unassignedExperience())));
    m_credits->setText(QString::number(character.skillCredits()));
    m_burden->setText(qformat("{} of {} ({:.0f}%)", withThousands(character.load()),
                              withThousands(character.capacity()), 100 * character.athletics().burden));
    workbench::setTone(*m_burden, character.load() > character.capacity() ? Tone::Warning : Tone::Plain);
    m_facts->setRowVisible(m_vitae, character.vitae() < 1);
    m_vitae->setText(qformat("−{:.0f}%", 100 * (1 - character.vitae())));
    workbench::setTone(*m_vitae, Tone::Bad);
}

void CharacterPanel::showTitles(const client::ClientState& state) {
    const client::CharacterTitles& titles = state.slice<client::CharacterTitles>();
    const auto names = bench().session()->assets()->shared<client::TitleNames>();
    std::vector<std::pair<QString, std::uint32_t>> earned;
    earned.reserve(titles.earned.size());
    for (const std::uint32_t title : titles.earned) {
        earned.emplace_back(qstr((*names)[title]), title);
    }
    std::ranges::sort(earned);
    if (earned != m_listedTitles) {
        m_titles->clear();
        for (const auto& [name, title] : earned) {
            m_titles->addItem(name, title);
        }
        m_listedTitles = std::move(earned);
    }
    m_titles->setCurrentIndex(m_titles->findData(titles.shown));
    m_titles->setVisible(!titles.earned.empty());
    m_titles->setEnabled(takesOrders(bench()));
}

void CharacterPanel::showTraits(const client::Character& character) {
    m_attributes->display(character, {{"Attributes", {client::attributeTraits.begin(), client::attributeTraits.end()}},
                                      {"Vitals", {client::vitalTraits.begin(), client::vitalTraits.end()}}});
    std::vector<TraitList::Group> groups{{"Specialised"}, {"Trained"}, {"Untrained"}, {"Unusable until trained"}};
    for (const client::Trait trait : traitsOf(character)) {
        if (trait.kind != client::Trait::Kind::Skill) {
            continue;
        }
        const dat::Skill* const listed = character.rules().skill(trait.key);
        std::size_t group = 3;
        switch (character.trainingOf(trait.key)) {
        case net::Training::Specialised: group = 0; break;
        case net::Training::Trained: group = 1; break;
        case net::Training::Untrained: group = listed == nullptr || listed->leastTraining == 1 ? 2 : 3; break;
        case net::Training::Unusable: break;
        }
        groups[group].traits.push_back(trait);
    }
    m_skills->display(character, std::move(groups));
}

void addCharacterSheet(Extensions& extensions) {
    extensions.panels.push_back({.id = "character",
                                 .title = "Character",
                                 .make = workbench::makerOf<CharacterPanel>(extensions.bench),
                                 .seats = {{workbench::Layout::Play, workbench::Side::Right, 1, 20, false}}});
}

} // namespace ps::panels
