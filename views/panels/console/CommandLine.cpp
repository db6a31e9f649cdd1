#include "views/panels/console/CommandLine.h"

#include "core/base/QtText.h"
#include "core/control/Console.h"
#include "core/net/Passwords.h"
#include "views/workbench/Workbench.h"

#include <QKeyEvent>

namespace ps::panels {

using workbench::RecentKind;

CommandLine::CommandLine(workbench::Workbench& bench) : m_bench(bench) {
    setObjectName("commandLine");
    setFont(workbench::fixedFont());
    setPlaceholderText("Command: try die, where or help. Tab completes.");
    connect(this, &QLineEdit::returnPressed, this, &CommandLine::submit);
}

void CommandLine::submit() {
    const QString line = text().trimmed();
    clear();
    m_recalled = -1;
    if (line.isEmpty()) {
        return;
    }
    // Not even starred out: recalling such a line would change the password to stars.
    if (net::typedWithoutPassword(line.toStdString()) == line.toStdString()) {
        m_bench.recents().add(RecentKind::ConsoleCommand, line);
    }
    m_bench.runCommand(line);
}

void CommandLine::recall(int steps) {
    const QStringList history = m_bench.recents().list(RecentKind::ConsoleCommand);
    if (m_recalled < 0) {
        m_draft = text();
    }
    m_recalled = std::clamp<qsizetype>(m_recalled + steps, -1, history.size() - 1);
    setText(history.value(m_recalled, m_draft));
}

/// Goes as far as all the candidates agree, and lists them if that is no further.
void CommandLine::complete() {
    QStringList candidates;
    if (const control::Console* console = m_bench.console()) {
        for (const std::string& line : console->completions(text().toStdString())) {
            candidates.append(qstr(line));
        }
    }
    if (candidates.isEmpty()) {
        return;
    }
    QString common = candidates.first();
    for (const QString& candidate : std::as_const(candidates)) {
        while (!candidate.startsWith(common)) {
            common.chop(1);
        }
    }
    if (common.size() > text().size()) {
        setText(common);
    } else if (candidates.size() > 1) {
        m_bench.log().add(candidates.mid(0, 40).join("   "), workbench::Tone::Muted);
    }
}

bool CommandLine::event(QEvent* event) {
    switch (event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0) {
    case Qt::Key_Up: recall(1); return true;
    case Qt::Key_Down: recall(-1); return true;
    case Qt::Key_Tab: complete(); return true;
    default: return QLineEdit::event(event);
    }
}

} // namespace ps::panels
