#include "views/panels/console/ConsolePanel.h"

#include "core/session/Session.h"
#include "views/panels/Extensions.h"
#include "views/panels/console/CommandLine.h"
#include "views/workbench/Workbench.h"

#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QScrollBar>

#include <algorithm>
#include <utility>

namespace ps::panels {

ConsolePanel::ConsolePanel(workbench::Workbench& bench) : Panel(bench), m_output(new QPlainTextEdit) {
    m_output->setReadOnly(true);
    m_output->setUndoRedoEnabled(false);
    m_output->setFrameShape(QFrame::NoFrame);
    m_output->setFont(workbench::fixedFont());
    m_output->setFocusPolicy(Qt::ClickFocus);
    m_output->setMaximumBlockCount(workbench::Log::capacity);
    m_output->setPlaceholderText("Answers to commands, chat and warnings appear here.");
    body().addWidget(m_output, 1);

    auto* input = new CommandLine(bench);
    addBar().addWidget(input);
    setFocusProxy(input);
    watch(bench.log(), &workbench::Log::grew);
    const auto followPlayhead = [this] {
        if (linesAhead() != m_linesAhead) {
            invalidate();
        }
    };
    connect(&bench, &workbench::Workbench::stateChanged, this, followPlayhead);
    connect(&bench, &workbench::Workbench::sessionChanged, this, followPlayhead);

    QScrollBar* scroll = m_output->verticalScrollBar();
    connect(scroll, &QScrollBar::rangeChanged, this, &ConsolePanel::follow, Qt::QueuedConnection);
    connect(scroll, &QScrollBar::actionTriggered, this,
            [this, scroll] { m_following = scroll->sliderPosition() == scroll->maximum(); });
    connect(input, &QLineEdit::returnPressed, this, [this] { m_following = true; });
}

bool ConsolePanel::isAhead(const workbench::Log::Line& line) const {
    const session::Session* const session = bench().session();
    return session != nullptr && session->source().hasEnd() && line.event > session->state().event;
}

std::ptrdiff_t ConsolePanel::linesAhead() const {
    return std::ranges::count_if(bench().log().lines(), [this](const auto& line) { return isAhead(line); });
}

void ConsolePanel::refresh() {
    if (const std::ptrdiff_t ahead = linesAhead(); std::exchange(m_linesAhead, ahead) != ahead) {
        m_output->clear();
        m_shownLines = 0;
    }
    QTextCursor end(m_output->document());
    end.movePosition(QTextCursor::End);
    end.beginEditBlock();
    for (const workbench::Log::Line& line : bench().log().lines()) {
        if (line.number <= m_shownLines || isAhead(line)) {
            continue;
        }
        QTextCharFormat format;
        format.setForeground(workbench::colourOf(line.tone));
        end.insertText(m_shownLines == 0 ? line.text : '\n' + line.text, format);
        m_shownLines = line.number;
    }
    end.endEditBlock();
    follow();
}

void ConsolePanel::follow() {
    if (m_following) {
        m_output->verticalScrollBar()->setValue(m_output->verticalScrollBar()->maximum());
    }
}

void ConsolePanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) { // the lines carry the old theme's colours
        m_output->clear();
        m_shownLines = 0;
        invalidate();
    }
}

void addConsole(Extensions& extensions) {
    using workbench::Layout;
    using workbench::Side;
    extensions.panels.push_back({.id = "console",
                                 .title = "Console",
                                 .panel = new ConsolePanel(extensions.bench),
                                 .seats = {{Layout::Teleport, Side::Bottom}, {Layout::Visibility, Side::Bottom}},
                                 .keys = {"Ctrl+K", "Ctrl+`"}});
}

} // namespace ps::panels
