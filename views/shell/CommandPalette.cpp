#include "views/shell/CommandPalette.h"

#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/ItemView.h"
#include "views/workbench/widgets/Models.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QStyledItemDelegate>

#include <qdrawutil.h>

#include <algorithm>

namespace ps::shell {
namespace {

class RoomyRows : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(0, 4);
    }
};

} // namespace

using workbench::Tone;

CommandPalette::CommandPalette(workbench::Workbench& bench, QWidget* window)
    : QFrame(window, Qt::Popup),
      m_bench(bench),
      m_query(workbench::filterBox("Type a command or a bookmark")),
      m_model(new workbench::RowModel({{"Command", 38}, {"Menu", 19}, {"Keys", 12}}, this)),
      m_list(new workbench::ItemView(m_model, bench.selection())) {
    setObjectName("palette");
    m_list->setHeaderHidden(true);
    m_list->setAlternatingRowColors(false);
    m_list->setSelectionMode(QAbstractItemView::SingleSelection);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setContextMenuPolicy(Qt::NoContextMenu);
    m_list->setItemDelegate(new RoomyRows(m_list));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 8, 8, 8);
    column->addWidget(m_query);
    column->addWidget(m_list);
    m_query->installEventFilter(this);
    connect(m_query, &QLineEdit::textChanged, this, &CommandPalette::search);
    connect(m_query, &QLineEdit::returnPressed, this, &CommandPalette::runCurrent);
    connect(m_list, &QTreeView::clicked, this, &CommandPalette::runCurrent);
}

void CommandPalette::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    qDrawPlainRect(&painter, rect(), workbench::colourOf(workbench::Tone::Link));
}

void CommandPalette::open() {
    m_query->clear();
    search();
    resize(QFontMetrics(workbench::fixedFont()).horizontalAdvance('0') * 80, fontMetrics().height() * 25);
    move(parentWidget()->mapToGlobal(QPoint((parentWidget()->width() - width()) / 2, 70)));
    show();
    m_query->setFocus();
}

std::vector<CommandPalette::Choice> CommandPalette::allChoices() const {
    std::vector<Choice> choices;
    for (const auto& [spec, action, fillMenu] : m_bench.actions().entries()) {
        if (!fillMenu && spec.scope != workbench::KeyScope::Held && action->isEnabled()) {
            choices.push_back({action->text() + (action->isChecked() ? "  ✓" : ""),
                               QString(spec.menu).replace("/", " › "),
                               action->shortcut().toString(QKeySequence::NativeText), spec.help,
                               [chosen = action] { chosen->trigger(); }});
        }
    }
    std::ranges::stable_sort(choices, {},
                             [](const Choice& choice) { return std::pair(choice.place.isEmpty(), choice.place); });
    for (const workbench::Bookmark& bookmark : m_bench.places()) {
        choices.push_back(
            {"Go to " + bookmark.name, "Bookmark", {}, {}, [this, bookmark] { m_bench.goTo(bookmark.location); }});
    }
    return choices;
}

void CommandPalette::search() {
    const QStringList words = m_query->text().split(' ', Qt::SkipEmptyParts);
    const auto matches = [&words](const QString& text) {
        return std::ranges::all_of(words,
                                   [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    m_matches = allChoices();
    std::erase_if(m_matches,
                  [&](const Choice& choice) { return !matches(choice.text + ' ' + choice.place + ' ' + choice.help); });
    std::ranges::stable_sort(m_matches, {}, [&](const Choice& choice) {
        const bool whole = choice.text.compare(words.join(' '), Qt::CaseInsensitive) == 0;
        return std::tuple(!whole, !matches(choice.text), !matches(choice.text + ' ' + choice.place));
    });

    std::vector<workbench::Row> rows;
    rows.reserve(m_matches.size());
    for (const Choice& choice : m_matches) {
        rows.push_back({{{.text = choice.text, .toolTip = choice.help},
                         {choice.place, Tone::Muted},
                         {choice.keys, Tone::Muted, workbench::Item::Style::Number}}});
    }
    m_model->setRows(std::move(rows));
    m_list->setCurrentIndex(m_model->index(0, 0));
}

void CommandPalette::runCurrent() {
    if (const QModelIndex index = m_list->currentIndex(); index.isValid()) {
        const auto run = m_matches[index.row()].run;
        hide();
        run();
    }
}

bool CommandPalette::eventFilter(QObject* /*watched*/, QEvent* event) {
    constexpr std::array listKeys{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown};
    if (event->type() == QEvent::KeyPress && std::ranges::count(listKeys, static_cast<QKeyEvent*>(event)->key()) > 0) {
        QApplication::sendEvent(m_list, event);
        return true;
    }
    return false;
}

} // namespace ps::shell
