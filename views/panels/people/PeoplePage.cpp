#include "views/panels/people/PeoplePage.h"

#include "core/base/QtText.h"
#include "core/session/Session.h"
#include "views/panels/play/Nearby.h"
#include "views/panels/play/ObjectActions.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/ItemView.h"
#include "views/workbench/widgets/Labels.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

namespace ps::panels {

PeoplePage::PeoplePage(workbench::Workbench& bench, std::vector<workbench::Column> columns)
    : m_bench(bench),
      m_heading(workbench::plainLabel()),
      m_model(new workbench::RowModel(std::move(columns), this)),
      m_list(new workbench::ItemView(m_model, bench.selection())),
      m_controls(new QWidget) {
    m_heading->setWordWrap(true);
    m_heading->setMargin(8);
    m_heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); // a long word cannot widen the dock
    m_list->setSelectionMode(QAbstractItemView::SingleSelection);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    auto* const rows = new QVBoxLayout(m_controls);
    rows->setContentsMargins(8, 8, 8, 8);
    rows->setSpacing(5);

    auto* const whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->setSpacing(0);
    whole->addWidget(m_heading);
    whole->addWidget(m_list, 1);
    whole->addWidget(m_controls);
    connect(
        m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
        [this] {
            if (const client::ClientState* const state = m_bench.state()) {
                refresh(*state);
            }
        },
        Qt::QueuedConnection); // it is also signalled while the rows change
}

void PeoplePage::refresh(const client::ClientState& state) {
    m_controls->setEnabled(takesOrders(m_bench));
    for (const OptionBox& each : m_options) {
        each.box->setChecked(state.slice<client::CharacterOptions>().isOn(each.option) == each.ticked);
    }
    present(state);
}

void PeoplePage::setContents(const QString& heading, std::vector<workbench::Row> rows) {
    constexpr qsizetype longestHeading = 400;
    m_heading->setText(heading.left(longestHeading));
    m_model->setRows(std::move(rows));
}

std::uint64_t PeoplePage::chosenKey() const {
    const QModelIndexList chosen = m_list->selectionModel()->selectedRows();
    return chosen.isEmpty() ? 0 : m_model->rowAt(chosen.front()).key.value_or(0);
}

void PeoplePage::post(const client::Command& command) const {
    if (takesOrders(m_bench)) {
        m_bench.session()->post(command);
    }
}

QWidget* PeoplePage::addRow() {
    auto* const row = new QWidget;
    m_row = new QHBoxLayout(row);
    m_row->setContentsMargins({});
    m_row->setSpacing(5);
    m_controls->layout()->addWidget(row);
    return row;
}

QPushButton* PeoplePage::addButton(const QString& text, const std::function<void()>& press) {
    auto* const button = new QPushButton(text);
    button->setObjectName(text);
    m_row->addWidget(button);
    if (press) {
        connect(button, &QPushButton::clicked, this, press);
    }
    return button;
}

QPushButton* PeoplePage::addVerbButton(const QString& text, std::string_view verb) {
    QPushButton* const button = addButton(text, {});
    auto* const menu = new QMenu(button);
    button->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu, meant = &client::verbNamed(verb)] {
        menu->clear();
        const client::ClientState& state = *m_bench.state();
        const auto suits = [&](const client::Object& object) { return isOffered(*meant, state, object); };
        for (const client::Object* const object : objectsNearby(state, radarRange(state), suits)) {
            menu->addAction(qstr(object->name()).replace('&', "&&"), this,
                            [this, meant, id = object->id()] { doVerb(m_bench, *meant, id); });
        }
        if (menu->isEmpty()) {
            menu->addAction("Nobody suitable is near")->setEnabled(false);
        }
    });
    return button;
}

void PeoplePage::addEntry(const QString& placeholder, const QString& button,
                          const std::function<void(const std::string&)>& submit) {
    auto* const line = new QLineEdit;
    line->setObjectName(placeholder);
    line->setPlaceholderText(placeholder);
    line->setAccessibleName(placeholder);
    line->setMaxLength(255);
    m_row->addWidget(line, 1);
    const auto send = [line, submit] {
        if (const QString typed = line->text().simplified(); !typed.isEmpty()) {
            submit(typed.toStdString());
            line->clear();
        }
    };
    connect(line, &QLineEdit::returnPressed, this, send);
    addButton(button, send);
}

QCheckBox* PeoplePage::addCheckBox(const QString& text, const std::function<void(bool)>& toggled) {
    auto* const box = new QCheckBox(text);
    box->setObjectName(text);
    m_row->addWidget(box, 1);
    connect(box, &QCheckBox::clicked, this, toggled);
    return box;
}

void PeoplePage::addOption(const QString& text, client::CharacterOption option, bool ticked) {
    const auto toggled = [this, option, ticked](bool on) { post(client::command::SetOption{option, on == ticked}); };
    m_options.push_back({addCheckBox(text, toggled), option, ticked});
}

} // namespace ps::panels
