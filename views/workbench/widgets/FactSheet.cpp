#include "views/workbench/widgets/FactSheet.h"

#include "views/workbench/Selection.h"
#include "views/workbench/widgets/ItemView.h"
#include "views/workbench/widgets/Labels.h"

#include <QContextMenuEvent>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QScrollArea>

namespace ps::workbench {

FactSheet::FactSheet(Selection& selection) : m_selection(selection), m_grid(new QGridLayout(this)) {
    m_grid->setContentsMargins(10, 8, 10, 8);
    m_grid->setHorizontalSpacing(12);
    m_grid->setVerticalSpacing(3);
    m_grid->setColumnStretch(1, 1);
    m_grid->setAlignment(Qt::AlignTop);
}

void FactSheet::setFacts(std::vector<Fact> facts) {
    const std::vector<Fact> before = std::exchange(m_facts, std::move(facts));
    while (m_lines.size() < m_facts.size()) {
        addLine();
    }
    for (std::size_t index = 0; index < std::max(before.size(), m_facts.size()); ++index) {
        const bool same = index < std::min(before.size(), m_facts.size()) &&
                          before[index].name == m_facts[index].name && before[index].value == m_facts[index].value;
        if (!same) {
            showFact(index);
        }
    }
}

QString FactSheet::value(const QString& name) const {
    const auto found = std::ranges::find_if(m_facts, [&](const Fact& fact) { return fact.value && fact.name == name; });
    return found == m_facts.end() ? QString() : found->value->text;
}

void FactSheet::addLine() {
    const int row = static_cast<int>(m_lines.size());
    const Line line{plainLabel({}, LabelStyle::Heading), plainLabel({}, LabelStyle::Muted), plainLabel()};
    line.heading->setContentsMargins(0, row == 0 ? 0 : 8, 0, 1);
    line.value->setWordWrap(true);
    line.value->setMinimumWidth(40);
    line.value->installEventFilter(this);
    m_grid->addWidget(line.heading, row, 0, 1, 2);
    m_grid->addWidget(line.name, row, 0, Qt::AlignTop);
    m_grid->addWidget(line.value, row, 1);
    m_lines.push_back(line);
}

void FactSheet::showFact(std::size_t index) {
    const Line& line = m_lines[index];
    const Fact* fact = index < m_facts.size() ? &m_facts[index] : nullptr;
    line.heading->setVisible(fact && !fact->value);
    line.name->setVisible(fact && fact->value);
    line.value->setVisible(fact && fact->value);
    if (!fact) {
        return;
    }
    (fact->value ? line.name : line.heading)->setText(fact->name);
    if (!fact->value) {
        return;
    }
    const Item& item = *fact->value;
    line.value->setText(item.style == Item::Style::Status ? "● " + item.text : item.text);
    line.value->setToolTip(plainToolTip(item.toolTip));
    line.value->setFont(item.style == Item::Style::Code ? fixedFont() : font());
    line.value->setCursor(isNothing(item.target) ? Qt::ArrowCursor : Qt::PointingHandCursor);
    setTone(*line.value, item.tone);
}

bool FactSheet::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type != QEvent::ContextMenu && type != QEvent::MouseButtonPress && type != QEvent::MouseButtonDblClick) {
        return false;
    }
    const auto index = std::ranges::find(m_lines, watched, &Line::value) - m_lines.begin();
    if (index >= std::ssize(m_facts) || !m_facts[index].value) {
        return false;
    }
    const Item item = *m_facts[index].value;
    if (type == QEvent::ContextMenu) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        addItemActions(*menu, m_selection, item.text, item.target);
        menu->popup(static_cast<QContextMenuEvent*>(event)->globalPos());
    } else if (isNothing(item.target)) {
        return false;
    } else if (type == QEvent::MouseButtonPress) {
        m_selection.select(item.target);
    } else {
        m_selection.visit(item.target);
    }
    return true;
}

void FactSheet::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        for (std::size_t index = 0; index < m_facts.size(); ++index) {
            showFact(index);
        }
    }
}

QWidget* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidgetResizable(true);
    area->setWidget(content);
    return area;
}

} // namespace ps::workbench
