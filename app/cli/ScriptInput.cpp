#include "app/cli/ScriptInput.h"

#include "app/Interrupt.h"
#include "core/base/Files.h"
#include "core/base/QtText.h"
#include "core/control/Console.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>
#include <cstdio>
#include <utility>

namespace ps::app {
namespace {

/// A spreadsheet saves an empty row as its separators.
std::string withoutEmptyRow(const std::string& line) {
    return qstr(line).remove(',').remove(';').trimmed().isEmpty() ? std::string() : line;
}

} // namespace

ScriptInput::ScriptInput(const QString& path) {
    if (path != "-") {
        m_whole = textLines(readFile(path));
    } else if (m_live.emplace().comesWhole()) {
        m_whole.emplace();
        while (std::optional<std::string> line = m_live->nextLine({})) {
            m_whole->push_back(std::move(*line));
        }
        m_live.reset();
    }
}

bool ScriptInput::feed(control::Console& console) {
    if (std::optional<std::vector<std::string>> lines = std::exchange(m_whole, std::nullopt)) {
        std::ranges::transform(*lines, lines->begin(), withoutEmptyRow);
        console.runScript(*lines);
        return true;
    }
    while (m_live && !m_live->finished() && !interrupted()) {
        std::fflush(stdout);
        if (const std::optional<std::string> line = m_live->nextLine(std::chrono::milliseconds(10))) {
            console.runScript(std::array{withoutEmptyRow(*line)}, ++m_linesRead);
            return true;
        }
        QCoreApplication::processEvents();
    }
    return false;
}

} // namespace ps::app
