#include "views/shell/ShortcutList.h"

#include "core/base/QtText.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/ItemView.h"
#include "views/workbench/widgets/Labels.h"
#include "views/workbench/widgets/Models.h"

#include <QAction>
#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSortFilterProxyModel>

#include <algorithm>

namespace ps::shell {

ShortcutList::ShortcutList(workbench::Workbench& bench, QWidget* window)
    : QDialog(window),
      m_bench(bench),
      m_model(new workbench::RowModel({{"Command", 34}, {"Keys", 22}, {"Where", 18}}, this)),
      m_list(new workbench::ItemView(m_model, bench.selection())),
      m_newKey(new QKeySequenceEdit),
      m_note(workbench::plainLabel("Double-click a command, then press its new key.", workbench::LabelStyle::Muted)) {
    setWindowTitle("Keyboard Shortcuts");
    setAttribute(Qt::WA_DeleteOnClose);
    resize(680, 560);
    m_list->setSelectionMode(QAbstractItemView::SingleSelection);

    auto* clear = new QPushButton("No Key");
    auto* edit = new QHBoxLayout;
    edit->addWidget(workbench::plainLabel("New key"));
    edit->addWidget(m_newKey, 1);
    edit->addWidget(clear);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::RestoreDefaults | QDialogButtonBox::Close);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_list->addFilterBox());
    column->addWidget(m_list, 1);
    column->addLayout(edit);
    column->addWidget(m_note);
    column->addWidget(buttons);
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->setAutoDefault(false);
    }

    m_newKey->installEventFilter(this);
    connect(m_list, &QTreeView::activated, m_newKey, qOverload<>(&QWidget::setFocus));
    connect(clear, &QPushButton::clicked, this, [this] { rebindCurrent({}); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this, [this] {
        m_bench.actions().restoreDefaultKeys();
        m_note->setText("Every command has its default keys.");
        refresh();
    });
    refresh();
}

/// The box takes one key and gives the focus back, or every later key, Esc included, would be bound in its turn.
bool ShortcutList::eventFilter(QObject* watched, QEvent* event) {
    if (watched != m_newKey) {
        return QDialog::eventFilter(watched, event);
    }
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        m_list->setFocus();
        return true;
    }
    if (event->type() == QEvent::KeyRelease && !m_newKey->keySequence().isEmpty()) {
        takeTypedKey();
        return true;
    }
    return false;
}

void ShortcutList::takeTypedKey() {
    const QKeySequence typed(m_newKey->keySequence()[0]);
    m_newKey->clear();
    m_list->setFocus();
    rebindCurrent(typed);
}

void ShortcutList::refresh() {
    std::vector<workbench::Row> rows;
    for (std::uint64_t index = 0; const auto& [spec, action, fillMenu] : m_bench.actions().entries()) {
        const QString where = spec.scope == workbench::KeyScope::Window ? spec.menu.section('/', 0, 0) : "Viewport";
        if (!fillMenu) {
            rows.push_back({{{.text = spec.text, .toolTip = spec.help},
                             {QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText)},
                             {where, workbench::Tone::Muted}},
                            index});
        }
        ++index;
    }
    std::ranges::stable_sort(rows, {}, [](const workbench::Row& row) {
        return std::pair(row.items[2].text != "Viewport", row.items[2].text);
    });
    m_model->setRows(std::move(rows));
}

void ShortcutList::rebindCurrent(const QKeySequence& key) {
    const QModelIndex index = static_cast<QSortFilterProxyModel*>(m_list->model())->mapToSource(m_list->currentIndex());
    if (!index.isValid()) {
        m_note->setText("Choose a command first.");
        return;
    }
    workbench::ActionRegistry& actions = m_bench.actions();
    const workbench::ActionSpec& spec = actions.entries()[*m_model->rowAt(index).key].spec;
    const auto* rival = actions.boundTo(key);
    m_note->setText(rival && rival->spec.id != spec.id
                        ? qformat("{} was taken from “{}”.", key.toString(QKeySequence::NativeText), rival->spec.text)
                        : "Saved.");
    actions.rebind(spec.id, key.isEmpty() ? QList<QKeySequence>() : QList<QKeySequence>{key});
    refresh();
}

} // namespace ps::shell
